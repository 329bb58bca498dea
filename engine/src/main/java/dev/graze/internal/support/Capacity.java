package dev.graze.internal.support;

/**
 * Grows scratch arrays, with enough headroom that a steady scene never grows them again. The
 * contents of an array that is replaced are lost.
 */
public final class Capacity {
  /** Small counts swing widely from tick to tick, so they get a fixed margin as well. */
  private static final int MARGIN = 256;

  private Capacity() {}

  /** Returns the capacity to allocate for a need. */
  public static int withHeadroom(int needed) {
    return (int) Math.min(Integer.MAX_VALUE - 8, (long) needed + needed / 3 + MARGIN);
  }

  public static int[] atLeast(int[] array, int needed) {
    return array.length >= needed ? array : new int[withHeadroom(needed)];
  }

  public static long[] atLeast(long[] array, int needed) {
    return array.length >= needed ? array : new long[withHeadroom(needed)];
  }

  public static float[] atLeast(float[] array, int needed) {
    return array.length >= needed ? array : new float[withHeadroom(needed)];
  }

  public static double[] atLeast(double[] array, int needed) {
    return array.length >= needed ? array : new double[withHeadroom(needed)];
  }

  /**
   * Copies a whole array into another, or if that is shorter into a new one, and returns the copy.
   */
  public static float[] copy(float[] source, float[] target) {
    float[] copy = target.length >= source.length ? target : new float[source.length];
    System.arraycopy(source, 0, copy, 0, source.length);
    return copy;
  }

  public static long[] copy(long[] source, long[] target) {
    long[] copy = target.length >= source.length ? target : new long[source.length];
    System.arraycopy(source, 0, copy, 0, source.length);
    return copy;
  }
}
