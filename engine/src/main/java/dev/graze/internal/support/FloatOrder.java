package dev.graze.internal.support;

/** Floats as ints that order the same way. Their minima and maxima are several times cheaper. */
public final class FloatOrder {
  private FloatOrder() {}

  public static int toInt(float value) {
    return flipNegative(Float.floatToRawIntBits(value));
  }

  public static float toFloat(int ordered) {
    return Float.intBitsToFloat(flipNegative(ordered));
  }

  private static int flipNegative(int bits) {
    return bits ^ (bits >> 31 >>> 1);
  }
}
