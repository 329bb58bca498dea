package dev.graze.internal.support;

/**
 * Reads arrays in order just before they are read at random, which is several times cheaper than
 * waiting for each line in turn. The caller must keep each result, or the JIT drops the loads.
 */
public final class Preload {
  /** Fewer bodies stay in the cache from one stage to the next. */
  private static final int FEWEST_BODIES = 50_000;

  /** With more, the first would have left the shared cache before they were wanted. */
  private static final int MOST_BODIES = 300_000;

  /** A cache line holds about this many bodies' share of an array. */
  private static final int BODIES_PER_LINE = 4;

  private static final int LINE_BYTES = 64;

  private Preload() {}

  /** Says whether it pays for the arrays of some bodies, before some reads among them. */
  public static boolean pays(int bodies, int reads) {
    return bodies >= FEWEST_BODIES && bodies <= MOST_BODIES && reads >= bodies / BODIES_PER_LINE;
  }

  public static int first(double[] values, int count) {
    int bits = 0;
    for (int i = 0; i < count; i += LINE_BYTES / Double.BYTES) {
      bits ^= (int) Double.doubleToRawLongBits(values[i]);
    }
    return bits;
  }

  public static int first(float[] values, int count) {
    return range(values, 0, count);
  }

  public static int range(float[] values, int from, int to) {
    int bits = 0;
    for (int i = from; i < to; i += LINE_BYTES / Float.BYTES) {
      bits ^= Float.floatToRawIntBits(values[i]);
    }
    return bits;
  }

  public static int first(int[] values, int count) {
    int bits = 0;
    for (int i = 0; i < count; i += LINE_BYTES / Integer.BYTES) {
      bits ^= values[i];
    }
    return bits;
  }
}
