package dev.graze.internal.hull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/** Points as unbounded integers: the reference for which side of a plane something is on. */
final class ExactPoints {
  private ExactPoints() {}

  /** Scales all the points by one power of two that makes every coordinate whole. */
  static BigInteger[][] of(float[] points, int shift) {
    BigDecimal scale = BigDecimal.TWO.pow(shift);
    BigInteger[][] whole = new BigInteger[points.length / 3][3];
    for (int i = 0; i < points.length; i++) {
      whole[i / 3][i % 3] = new BigDecimal(points[i]).multiply(scale).toBigIntegerExact();
    }
    return whole;
  }

  static int shiftFor(float[] points) {
    int shift = 0;
    for (float value : points) {
      shift = Math.max(shift, value == 0 ? 0 : 23 - Math.getExponent(value));
    }
    return shift;
  }

  static BigInteger[] minus(BigInteger[] a, BigInteger[] b) {
    BigInteger[] difference = new BigInteger[3];
    Arrays.setAll(difference, i -> a[i].subtract(b[i]));
    return difference;
  }

  static BigInteger[] cross(BigInteger[] a, BigInteger[] b) {
    BigInteger[] cross = new BigInteger[3];
    Arrays.setAll(
        cross,
        i ->
            a[(i + 1) % 3]
                .multiply(b[(i + 2) % 3])
                .subtract(a[(i + 2) % 3].multiply(b[(i + 1) % 3])));
    return cross;
  }

  static BigInteger dot(BigInteger[] a, BigInteger[] b) {
    return a[0].multiply(b[0]).add(a[1].multiply(b[1])).add(a[2].multiply(b[2]));
  }

  static boolean isZero(BigInteger[] a) {
    return dot(a, a).signum() == 0;
  }

  /** By Carathéodory's theorem, a point is in a hull if it is in a simplex of the hull's points. */
  static boolean isInHull(BigInteger[] point, BigInteger[][] others) {
    BigInteger[][] p = Arrays.stream(others).map(o -> minus(o, point)).toArray(BigInteger[][]::new);
    for (int a = 0; a < p.length; a++) {
      if (isZero(p[a])) {
        return true;
      }
      for (int b = 0; b < a; b++) {
        BigInteger[] ab = cross(p[a], p[b]);
        if (isZero(ab) && dot(p[a], p[b]).signum() < 0) {
          return true;
        }
        for (int c = 0; c < b; c++) {
          BigInteger[] bc = cross(p[b], p[c]);
          BigInteger[] ca = cross(p[c], p[a]);
          int side = dot(ab, p[c]).signum();
          if (side == 0 && dot(ab, bc).signum() > 0 && dot(ab, ca).signum() > 0) {
            return true;
          }
          for (int d = 0; side != 0 && d < c; d++) {
            if (dot(ab, p[d]).signum() == -side
                && dot(bc, p[d]).signum() == -side
                && dot(ca, p[d]).signum() == -side) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }
}
