package dev.graze.bench.suite;

import dev.graze.bench.trial.Comparison;
import dev.graze.bench.trial.Trial;
import dev.graze.bench.trial.UnavailableException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A peer's short run before the race, which checks its answer and shows whether it is worth racing.
 *
 * @param nanos the time of an operation in its best step
 */
record Heat(Side peer, Comparison comparison, double nanos) {
  private static final int STEPS_BEFORE_COMPARING = 4;

  /** Quick peers go on for this long, which lets the JIT compile their drivers. */
  private static final long LEAST_NANOS = 500_000_000;

  /** Runs every peer that can run here, one after another. */
  static List<Heat> runAll(Side graze, List<Side> peers, Consumer<String> notices) {
    List<Heat> heats = new ArrayList<>();
    try (Trial reference = graze.open()) {
      bestStep(reference, STEPS_BEFORE_COMPARING, System.nanoTime());
      for (Side peer : peers) {
        try (Trial trial = peer.open()) {
          heats.add(run(peer, trial, reference));
        } catch (UnavailableException e) {
          notices.accept(peer.name() + " skipped: " + e.getMessage());
        }
      }
    }
    return heats;
  }

  private static Heat run(Side peer, Trial trial, Trial reference) {
    long start = System.nanoTime();
    double best = bestStep(trial, STEPS_BEFORE_COMPARING, start);
    long left = LEAST_NANOS - (System.nanoTime() - start);
    var comparison = Comparison.of(reference, trial.answer());
    if (left > 0) {
      best = Math.min(best, bestStep(trial, 2, System.nanoTime() + left));
    }
    return new Heat(peer, comparison, best);
  }

  /** Takes a number of steps, and then more until a deadline. */
  private static double bestStep(Trial trial, int steps, long deadline) {
    // The first step is no guide: a peer that is a tick late sees no motion in it.
    timeStep(trial);
    double best = Double.POSITIVE_INFINITY;
    for (int step = 1; step < steps || System.nanoTime() - deadline < 0; step++) {
      best = Math.min(best, timeStep(trial));
    }
    return best;
  }

  private static double timeStep(Trial trial) {
    var watch = new Stopwatch();
    watch.step(trial);
    return watch.nanosPerOperation();
  }
}
