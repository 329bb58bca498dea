package dev.graze.bench.trial;

/** One engine's way to do a row's work, a step at a time. Every side sees the same steps. */
public interface Trial extends AutoCloseable {
  /** Computes the next step's input. This is not timed. */
  default void prepare() {}

  /** Does the timed work, and returns a number that depends on it, to keep the JIT honest. */
  double run();

  /** Returns what the last step found. */
  Answer answer();

  /** Returns how many operations a step holds. Times are reported for one. */
  default int operations() {
    return 1;
  }

  /** Returns the part of the last step's time that the row is about. */
  default long countedNanos(long elapsedNanos) {
    return elapsedNanos;
  }

  /**
   * Returns how far an item of an answer is from the edge between found and not found, in units of
   * length. Only Graze's side is asked. By default no difference is put down to rounding.
   */
  default double margin(long item) {
    return Double.POSITIVE_INFINITY;
  }

  /** Says whether the work has shapes whose contacts the peers only approximate. */
  default boolean isApproximated() {
    return false;
  }

  @Override
  default void close() {}
}
