package dev.graze.internal.hull;

import java.math.BigDecimal;

/**
 * Arithmetic that recovers what rounding loses. See Shewchuk, "Adaptive Precision Floating-Point
 * Arithmetic and Fast Robust Geometric Predicates".
 */
public final class Exact {
  private static final double SPLITTER = 0x1p27 + 1;

  /** Above the relative error of a difference of two products of differences. */
  private static final double TURN_ERROR = 0x1p-51;

  /** The rounding error of a smaller product may itself underflow. */
  private static final double MIN_PRODUCT = 0x1p-900;

  private Exact() {}

  /** Returns a b - c d to its last bits, however much of it cancels. */
  public static double productDifference(double a, double b, double c, double d) {
    return (a * b - c * d) + (productError(a, b) - productError(c, d));
  }

  /** Returns 1 if a, b, c turn left, -1 if they turn right, and 0 if they are on one line. */
  public static int turn(double ax, double ay, double bx, double by, double cx, double cy) {
    double ux = bx - ax;
    double uy = by - ay;
    double vx = cx - ax;
    double vy = cy - ay;
    if (ux == 0 || uy == 0 || vx == 0 || vy == 0) {
      return sign(ux) * sign(vy) - sign(uy) * sign(vx);
    }
    double left = ux * vy;
    double right = uy * vx;
    double size = Math.abs(left) + Math.abs(right);
    if (size >= MIN_PRODUCT) {
      if (Math.abs(left - right) > TURN_ERROR * size) {
        return sign(left - right);
      }
      if (sumError(bx, -ax) == 0
          && sumError(by, -ay) == 0
          && sumError(cx, -ax) == 0
          && sumError(cy, -ay) == 0) {
        return sign(left != right ? left - right : productError(ux, vy) - productError(uy, vx));
      }
    }
    return difference(bx, ax)
        .multiply(difference(cy, ay))
        .compareTo(difference(by, ay).multiply(difference(cx, ax)));
  }

  /** Returns what must be added to the rounded sum to give the true one. */
  static double sumError(double a, double b) {
    double sum = a + b;
    double partOfB = sum - a;
    return (a - (sum - partOfB)) + (b - partOfB);
  }

  /** Returns the like for a product, without fma, which some processors lack. */
  static double productError(double a, double b) {
    double highA = highHalf(a);
    double highB = highHalf(b);
    double lowA = a - highA;
    double lowB = b - highB;
    return lowA * lowB - (a * b - highA * highB - lowA * highB - highA * lowB);
  }

  private static double highHalf(double value) {
    double scaled = SPLITTER * value;
    return scaled - (scaled - value);
  }

  private static int sign(double value) {
    return (int) Math.signum(value);
  }

  private static BigDecimal difference(double a, double b) {
    return new BigDecimal(a).subtract(new BigDecimal(b));
  }
}
