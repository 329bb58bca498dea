package dev.graze.arena.load;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Times the arena with a given number of players, or searches for the most that it carries. */
public final class LoadTest {
  private final Watcher watcher;
  private final BooleanSupplier stopped;

  /** Creates a test that ends early, with what it has, once {@code stopped} gives true. */
  public LoadTest(Watcher watcher, BooleanSupplier stopped) {
    this.watcher = watcher;
    this.stopped = stopped;
  }

  /** Runs one trial to its end, however it goes. */
  public Findings run(Settings settings) {
    Trial trial = trial(settings, Long.MAX_VALUE);
    return new Findings(trial, List.of(), trial.interrupted());
  }

  /**
   * Runs trials with other numbers of players than the settings', each until it is sure to fail.
   */
  public Findings search(Settings settings) {
    var search = new CapacitySearch();
    List<Figures> tried = new ArrayList<>();
    Trial best = null;
    while (true) {
      Trial trial =
          trial(settings.withPlayers(search.next()), Figures.allowedMisses(settings.ticks()));
      Figures figures = trial.figures();
      if (!trial.interrupted()) {
        tried.add(figures);
        search.record(figures.heldRate(), figures.workMedianMs() / figures.deadlineMs());
        best = figures.heldRate() ? trial : best;
      }
      if (search.isDone() || stopped.getAsBoolean()) {
        return new Findings(best == null ? trial : best, List.copyOf(tried), !search.isDone());
      }
    }
  }

  private Trial trial(Settings settings, long mostLate) {
    var run = new TrialRun(settings, watcher, stopped);
    run.warmUp();
    return run.measure(mostLate);
  }
}
