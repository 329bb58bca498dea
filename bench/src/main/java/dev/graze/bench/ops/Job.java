package dev.graze.bench.ops;

import java.util.function.IntConsumer;

/**
 * An operation with its data in place.
 *
 * @param units how many bodies, elements or calls one run of the work covers
 * @param before comes before each run, untimed
 * @param work must change a world or a buffer, or build a shape, so that the JIT cannot drop it
 * @param after frees what is native
 */
public record Job(int units, Runnable before, Runnable work, Runnable after) {
  private static final int LEAST_RUNS = 2;

  static Job of(int units, Runnable work) {
    return of(units, () -> {}, work);
  }

  static Job of(int units, Runnable before, Runnable work) {
    return new Job(units, before, work, () -> {});
  }

  /** Returns the job of making a call for each number below a count. */
  static Job each(int count, Runnable before, IntConsumer call) {
    return of(
        count,
        before,
        () -> {
          for (int i = 0; i < count; i++) {
            call.accept(i);
          }
        });
  }

  /**
   * Repeats the work for about so long, ends the job, and returns a unit's time in the best run.
   */
  public double bestNanos(long nanos) {
    long began = System.nanoTime();
    long best = Long.MAX_VALUE;
    for (int run = 0; run < LEAST_RUNS || System.nanoTime() - began < nanos; run++) {
      before.run();
      long start = System.nanoTime();
      work.run();
      best = Math.min(best, System.nanoTime() - start);
    }
    after.run();
    return (double) best / units;
  }
}
