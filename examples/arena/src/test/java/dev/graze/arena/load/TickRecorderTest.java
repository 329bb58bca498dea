package dev.graze.arena.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.arena.load.Timeline.Span;
import dev.graze.arena.loop.Schedule;
import dev.graze.arena.loop.TickLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.agrona.concurrent.CachedNanoClock;
import org.junit.jupiter.api.Test;

/** Runs the loop at 100 Hz on a clock that only the test moves, and that overflows on the way. */
class TickRecorderTest {
  private static final long MILLISECOND = 1_000_000;

  private final CachedNanoClock clock = new CachedNanoClock();
  private final Schedule schedule = new Schedule(Long.MAX_VALUE - 15 * MILLISECOND, 100);
  private final List<byte[]> garbage = new ArrayList<>();
  private int ran;

  @Test
  void aStallShowsInEveryTickThatItDelays() {
    TickRecorder recorder = run(8, tick -> tick == 1 ? 35 : 2);
    assertThat(recorder.timeline.spans())
        .extracting(Span::worstMs)
        .containsExactly(2.0, 35.0, 27.0, 19.0, 11.0, 3.0, 2.0, 2.0);
    assertThat(recorder.late()).isEqualTo(4);
    assertThat(recorder.neverRun()).isZero();
    assertThat(recorder.tickNanos.getValueAtPercentile(75) / 1e6).isCloseTo(19, within(0.02));
    assertThat(recorder.workNanos.getValueAtPercentile(75) / 1e6).isCloseTo(2, within(0.002));
  }

  @Test
  void anOverloadedTrialEndsOnTimeAndCountsWhatNeverRan() {
    TickRecorder recorder = run(100, _ -> 40);
    assertThat(recorder.elapsedSeconds()).isEqualTo(1);
    assertThat(recorder.late()).isEqualTo(25);
    assertThat(recorder.neverRun()).isEqualTo(75);
  }

  @Test
  void aLongTrialKeepsFewSpansAndItsWorstTick() {
    List<Span> spans = run(1_501, tick -> tick == 1_500 ? 9 : 1).timeline.spans();
    assertThat(spans).hasSize(137);
    assertThat(spans.getLast().worstMs()).isEqualTo(9);
    assertThat(spans.getLast().meanMs()).isEqualTo(13 / 5.0);
  }

  @Test
  void countsTheBytesOfTicks() {
    TickRecorder recorder = run(3, _ -> garbage.add(new byte[1 << 20]) ? 1 : 0);
    assertThat(recorder.allocatedBytes >> 20).isEqualTo(garbage.size()).isEqualTo(3);
  }

  @Test
  void aScheduleDoesNotDriftInAWeek() {
    assertThat(new Schedule(5, 999).due(999L * Settings.MAX_SECONDS))
        .isEqualTo(5 + 1_000_000_000L * Settings.MAX_SECONDS);
  }

  private TickRecorder run(int ticks, IntUnaryOperator millisOfTick) {
    clock.update(schedule.start());
    Runnable game = () -> clock.advance(millisOfTick.applyAsInt(ran++) * MILLISECOND);
    var recorder = new TickRecorder(game, schedule, ticks, clock);
    var loop = new TickLoop(schedule, clock, recorder);
    while (!recorder.isFinished()) {
      long due = schedule.due(ran);
      if (due - clock.nanoTime() > 0) {
        clock.update(due - 1);
        assertThat(loop.doWork()).as("ticks run early").isZero();
        clock.update(due);
      }
      assertThat(loop.doWork()).isOne();
    }
    return recorder;
  }
}
