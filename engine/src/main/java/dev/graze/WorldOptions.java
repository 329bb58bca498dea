package dev.graze;

import dev.graze.internal.support.Limits;

/**
 * What is fixed when a {@link World} is created. None of it changes which contacts are found, or
 * their bits.
 *
 * @param threads how many threads share a tick, the caller's included: from 1 to 256
 * @param manifolds whether each contact also gets up to four points that span the touching area
 * @param warmUp whether to have the JIT compile the vector kernels first, once in a JVM and in
 *     about two seconds at most. Until they are compiled, they allocate and are about 100 times
 *     slower.
 */
public record WorldOptions(int threads, boolean manifolds, boolean warmUp) {
  /** One thread, no manifolds, and the warm-up. */
  public static final WorldOptions DEFAULT = new WorldOptions(1, false, true);

  /**
   * Creates options.
   *
   * @throws IllegalArgumentException if the number of threads is out of range
   */
  public WorldOptions {
    if (threads < 1 || threads > Limits.MAX_THREADS) {
      throw new IllegalArgumentException(
          "threads must be from 1 to " + Limits.MAX_THREADS + ", but is " + threads);
    }
  }

  /** Returns these options with another number of threads. */
  public WorldOptions withThreads(int threads) {
    return new WorldOptions(threads, manifolds, warmUp);
  }

  /** Returns these options with or without manifolds. */
  public WorldOptions withManifolds(boolean manifolds) {
    return new WorldOptions(threads, manifolds, warmUp);
  }

  /** Returns these options with or without the warm-up. */
  public WorldOptions withWarmUp(boolean warmUp) {
    return new WorldOptions(threads, manifolds, warmUp);
  }
}
