package dev.graze.arena.load;

import dev.graze.arena.game.Arena;
import dev.graze.arena.game.Event;
import dev.graze.arena.game.Stage;
import dev.graze.arena.loop.CommandQueue;
import dev.graze.arena.loop.Schedule;
import dev.graze.arena.loop.TickLoop;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.HdrHistogram.Histogram;
import org.agrona.concurrent.BusySpinIdleStrategy;
import org.agrona.concurrent.NanoClock;
import org.agrona.concurrent.SleepingIdleStrategy;
import org.agrona.concurrent.SystemNanoClock;

/** One arena and its players: warmed up on the caller's thread, then timed on two of their own. */
final class TrialRun {
  private static final NanoClock CLOCK = SystemNanoClock.INSTANCE;
  private static final long MILLISECOND = 1_000_000;
  private static final int QUEUED_ROUNDS = 4;

  /** Long enough for the threads to have started before the first tick is due. */
  private static final long LEAD_NANOS = 100 * MILLISECOND;

  private static final long WATCH_NANOS = 50 * MILLISECOND;

  private final Settings settings;
  private final Watcher watcher;
  private final BooleanSupplier stopped;
  private final CommandQueue queue;
  private final Arena arena;
  private final Bots bots;

  TrialRun(Settings settings, Watcher watcher, BooleanSupplier stopped) {
    this.settings = settings;
    this.watcher = watcher;
    this.stopped = stopped;
    queue = new CommandQueue(QUEUED_ROUNDS * settings.players());
    arena = new Arena(settings.players(), settings.rate(), settings.seed(), queue);
    bots = new Bots(settings, queue, arena::lastTick);
  }

  /**
   * Ticks with no pauses, for the JIT and for the buffers to reach their sizes. That takes two
   * seconds of play at least: each kept tick builds its index when a shot first asks about it, and
   * the rockets must fill the air. Some ticks get a full queue, as they do after a stall.
   */
  void warmUp() {
    int ticks =
        Math.max(2 * settings.rate(), Math.clamp(1_000_000 / settings.players(), 10, 5_000));
    watcher.begin(task("warming up"), ticks);
    // Loading the classes of the threads and the recorder would make the first timed tick late.
    play(1, 0, _ -> {});
    for (int tick = 0; tick < ticks && !stopped.getAsBoolean(); tick++) {
      bots.send(tick < ticks / 2 ? queue.capacity() : settings.players());
      arena.tick();
      watcher.advance(tick + 1, 0);
    }
    arena.events().clear();
    arena.stageNanos().clear();
  }

  /** Runs the timed ticks, and gives up once more than some number of them have been late. */
  Trial measure(long mostLate) {
    watcher.begin(task("timing"), settings.seconds());
    // The garbage of building the map is not the server's, and would hide a leak.
    System.gc();
    long pushedBackBefore = bots.pushedBack();
    GcPauses before = GcPauses.soFar();
    TickRecorder recorder =
        play(
            settings.ticks(),
            mostLate,
            running -> watcher.advance((long) running.elapsedSeconds(), running.late()));
    GcPauses pauses = GcPauses.soFar().since(before);
    List<Timeline.Span> spans = recorder.timeline.spans();
    boolean interrupted = stopped.getAsBoolean() && !recorder.isFinished();
    return new Trial(
        figures(recorder, pauses, spans, bots.pushedBack() - pushedBackBefore),
        recorder.tickNanos,
        spans,
        arena.snapshot(),
        interrupted);
  }

  /** Runs the server and the players in real time, and looks in on them now and then. */
  private TickRecorder play(long ticks, long mostLate, Consumer<TickRecorder> look) {
    var schedule = new Schedule(CLOCK.nanoTime() + LEAD_NANOS, settings.rate());
    var recorder = new TickRecorder(arena::tick, schedule, ticks, CLOCK);
    try (var agents = new Agents()) {
      agents.start(new TickLoop(schedule, CLOCK, recorder), BusySpinIdleStrategy.INSTANCE);
      agents.start(
          new Traffic(bots, settings.players(), schedule, CLOCK),
          new SleepingIdleStrategy(MILLISECOND));
      while (!recorder.isFinished()
          && recorder.late() <= mostLate
          && !stopped.getAsBoolean()
          && !agents.haveFailed()) {
        LockSupport.parkNanos(WATCH_NANOS);
        look.accept(recorder);
      }
    }
    return recorder;
  }

  private String task(String verb) {
    return String.format(Locale.ROOT, "%s %,d", verb, settings.players());
  }

  private Figures figures(
      TickRecorder recorder, GcPauses pauses, List<Timeline.Span> spans, long pushedBack) {
    Histogram times = recorder.tickNanos;
    double ticks = (double) Math.max(1, times.getTotalCount());
    return new Figures(
        settings.players(),
        settings.rate(),
        settings.seed(),
        recorder.elapsedSeconds(),
        times.getTotalCount(),
        recorder.late() + recorder.neverRun(),
        recorder.neverRun(),
        millisAt(times, 50),
        millisAt(times, 99),
        millisAt(times, 99.9),
        millisAt(times, 100),
        millisAt(recorder.workNanos, 50),
        byName(Stage.values(), stage -> arena.stageNanos().get(stage) / ticks / MILLISECOND),
        recorder.allocatedBytes / ticks,
        pauses.count(),
        pauses.millis(),
        spans.isEmpty() ? 0 : spans.getFirst().heapBytes(),
        spans.isEmpty() ? 0 : spans.getLast().heapBytes(),
        pushedBack,
        byName(Event.values(), arena.events()::get));
  }

  private static double millisAt(Histogram nanos, double percentile) {
    return (double) nanos.getValueAtPercentile(percentile) / MILLISECOND;
  }

  private static <K extends Enum<K>, V> Map<String, V> byName(K[] keys, Function<K, V> value) {
    Map<String, V> map = new LinkedHashMap<>();
    for (K key : keys) {
      map.put(key.name().toLowerCase(Locale.ROOT), value.apply(key));
    }
    return map;
  }
}
