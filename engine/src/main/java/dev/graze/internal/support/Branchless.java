package dev.graze.internal.support;

/**
 * Conditions as 0 or 1. C2 turns a {@code ?:} into a jump when its profile looks predictable, and a
 * mispredicted jump costs more than a whole iteration of the loops that use these.
 */
public final class Branchless {
  private Branchless() {}

  public static int isNonZero(int value) {
    return (value | -value) >>> 31;
  }

  public static int isNonZero(long value) {
    return (int) ((value | -value) >>> 63);
  }

  /** Counts negative zero as negative. */
  public static int isNegative(float value) {
    return Float.floatToRawIntBits(value) >>> 31;
  }

  /** Takes no NaN. Adding zero clears the sign of a difference of zeros. */
  public static int isBelow(double value, double limit) {
    return (int) (Double.doubleToRawLongBits(value - limit + 0.0) >>> 63);
  }
}
