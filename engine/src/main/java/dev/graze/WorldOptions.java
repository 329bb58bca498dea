package dev.graze;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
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
 * @param history how many of the latest ticks a query can be {@linkplain Query#at asked about}:
 *     from 0 to 4,096
 * @param fastBodies whether bodies may be {@linkplain World#setFast fast}. The world then remembers
 *     where every body began each tick, which costs about 5% of a tick.
 */
public record WorldOptions(
    int threads, boolean manifolds, boolean warmUp, int history, boolean fastBodies) {
  /** One thread, no manifolds, the warm-up, no history and no fast bodies. */
  public static final WorldOptions DEFAULT = new WorldOptions(1, false, true, 0, false);

  /**
   * Creates options.
   *
   * @throws IllegalArgumentException if the number of threads or ticks is out of range
   */
  public WorldOptions {
    Checks.between(Argument.THREADS, threads, 1, Limits.MAX_THREADS);
    Checks.between(Argument.HISTORY, history, 0, Limits.MAX_KEPT_TICKS);
  }

  /** Returns these options with another number of threads. */
  public WorldOptions withThreads(int threads) {
    return new WorldOptions(threads, manifolds, warmUp, history, fastBodies);
  }

  /** Returns these options with or without manifolds. */
  public WorldOptions withManifolds(boolean manifolds) {
    return new WorldOptions(threads, manifolds, warmUp, history, fastBodies);
  }

  /** Returns these options with or without the warm-up. */
  public WorldOptions withWarmUp(boolean warmUp) {
    return new WorldOptions(threads, manifolds, warmUp, history, fastBodies);
  }

  /** Returns these options with another number of past ticks to keep. */
  public WorldOptions withHistory(int history) {
    return new WorldOptions(threads, manifolds, warmUp, history, fastBodies);
  }

  /** Returns these options with or without fast bodies. */
  public WorldOptions withFastBodies(boolean fastBodies) {
    return new WorldOptions(threads, manifolds, warmUp, history, fastBodies);
  }
}
