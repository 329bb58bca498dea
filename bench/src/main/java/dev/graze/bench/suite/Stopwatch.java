package dev.graze.bench.suite;

import dev.graze.bench.trial.Trial;

/**
 * Times the steps of a trial, and leaves out their preparation. It costs two readings of the clock
 * a step, far less than JMH's set-up for each invocation, so it is fair to tiny scenes too.
 */
final class Stopwatch {
  private long nanos;
  private long operations;

  /** Takes one step, and returns the trial's number for the caller to consume. */
  double step(Trial trial) {
    trial.prepare();
    long start = System.nanoTime();
    double result = trial.run();
    nanos += trial.countedNanos(System.nanoTime() - start);
    operations += trial.operations();
    return result;
  }

  double nanosPerOperation() {
    return (double) nanos / operations;
  }
}
