package dev.graze.internal.tree;

/** Floats as ints that order the same way. Their minima and maxima are several times cheaper. */
final class FloatOrder {
  private FloatOrder() {}

  static int toInt(float value) {
    return flipNegative(Float.floatToRawIntBits(value));
  }

  static float toFloat(int ordered) {
    return Float.intBitsToFloat(flipNegative(ordered));
  }

  private static int flipNegative(int bits) {
    return bits ^ (bits >> 31 >>> 1);
  }
}
