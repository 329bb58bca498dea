package dev.graze.arena.load;

import dev.graze.arena.loop.Schedule;
import dev.graze.scenes.AllocationMeter;
import java.util.function.LongConsumer;
import org.HdrHistogram.Histogram;
import org.agrona.concurrent.NanoClock;

/**
 * Runs and measures a trial's ticks. A tick's time counts from when it was due, so a stall shows in
 * every tick that it delays, as it would for the players. Its work counts from when it began.
 */
final class TickRecorder implements LongConsumer {
  private static final long LONGEST_NANOS = 2_000_000_000L * Settings.MAX_SECONDS;
  private static final int DIGITS = 3;

  final Histogram tickNanos = new Histogram(LONGEST_NANOS, DIGITS);
  final Histogram workNanos = new Histogram(LONGEST_NANOS, DIGITS);
  final Timeline timeline;
  long allocatedBytes;

  private final Runnable game;
  private final Schedule schedule;
  private final long plannedTicks;
  private final NanoClock clock;
  private final AllocationMeter meter = new AllocationMeter(AllocationMeter.liveThreads());

  /** Written by the server's thread alone, and read by the one that shows progress. */
  private volatile long late;

  private volatile long lastEnd;
  private volatile boolean finished;

  TickRecorder(Runnable game, Schedule schedule, long plannedTicks, NanoClock clock) {
    this.game = game;
    this.schedule = schedule;
    this.plannedTicks = plannedTicks;
    this.clock = clock;
    timeline = new Timeline(plannedTicks);
    lastEnd = schedule.start();
  }

  @Override
  public void accept(long tick) {
    if (finished) {
      return;
    }
    long bytes = meter.bytes();
    long start = clock.nanoTime();
    game.run();
    long end = clock.nanoTime();
    allocatedBytes += meter.bytes() - bytes;

    long sinceDue = end - schedule.due(tick);
    tickNanos.recordValue(sinceDue);
    workNanos.recordValue(end - start);
    timeline.record(tick, end - schedule.start(), sinceDue);
    long lateBefore = late;
    late = end - schedule.due(tick + 1) > 0 ? lateBefore + 1 : lateBefore;
    lastEnd = end;
    finished = tick + 1 == plannedTicks || end - schedule.due(plannedTicks) >= 0;
  }

  /** Says whether the ticks or the time have run out. */
  boolean isFinished() {
    return finished;
  }

  /** Returns how many ticks ended after the next was due. */
  long late() {
    return late;
  }

  /**
   * Returns how many ticks have passed their deadlines and not run. Ask once the loop has ended.
   */
  long neverRun() {
    long overdue = Math.min(plannedTicks, (long) schedule.ticksAt(lastEnd));
    return Math.max(0, overdue - tickNanos.getTotalCount());
  }

  double elapsedSeconds() {
    return (lastEnd - schedule.start()) / 1e9;
  }
}
