package dev.graze.internal.support;

/** Two indices packed in a long, so that the order of the longs is that of the pairs. */
public final class Pair {
  private Pair() {}

  public static long of(int first, int second) {
    return (long) first << 32 | Integer.toUnsignedLong(second);
  }

  /** Packs two non-negative indices with the lower one first. */
  public static long ordered(int a, int b) {
    int excess = (a - b) & ((b - a) >> 31);
    return of(a - excess, b + excess);
  }

  public static int first(long pair) {
    return (int) (pair >>> 32);
  }

  public static int second(long pair) {
    return (int) pair;
  }
}
