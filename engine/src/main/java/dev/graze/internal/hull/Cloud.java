package dev.graze.internal.hull;

/** Numbered points, with normals and side tests whose signs are exact. */
final class Cloud {
  /** A difference this far below its terms has lost too many bits to be used. */
  private static final double CANCELLATION = 0x1p-10;

  /** Above the relative error of a dot product with a normal that passed that test. */
  private static final double HEIGHT_ERROR = 0x1p-39;

  /** A 4 by 4 determinant has 24 products, and each needs two doubles. */
  private static final int MAX_TERMS = 48;

  final int size;
  private final float[] points;

  /** An exact sum, as parts that share no bits, the smallest first. */
  private final double[] parts = new double[MAX_TERMS];

  private int partCount;

  Cloud(float[] points) {
    this.points = points;
    size = points.length / 3;
  }

  double coordinate(int point, int axis) {
    return points[3 * point + axis];
  }

  double offset(int from, int to, int axis) {
    return coordinate(to, axis) - coordinate(from, axis);
  }

  /** Returns the first point that is highest on an axis, or lowest if the sign is negative. */
  int extreme(int axis, int sign) {
    int best = 0;
    for (int point = 1; point < size; point++) {
      if (sign * offset(best, point, axis) > 0) {
        best = point;
      }
    }
    return best;
  }

  /** Returns the dot product of the offset between two points with the vector at an index. */
  double along(int from, int to, double[] vectors, int at) {
    return offset(from, to, 0) * vectors[at]
        + offset(from, to, 1) * vectors[at + 1]
        + offset(from, to, 2) * vectors[at + 2];
  }

  static double length(double[] vectors, int at) {
    return Math.sqrt(dot(vectors, at, vectors, at));
  }

  static double dot(double[] a, int atA, double[] b, int atB) {
    return a[atA] * b[atB] + a[atA + 1] * b[atB + 1] + a[atA + 2] * b[atB + 2];
  }

  float[] select(int[] chosen) {
    float[] selected = new float[3 * chosen.length];
    for (int i = 0; i < chosen.length; i++) {
      System.arraycopy(points, 3 * chosen[i], selected, 3 * i, 3);
    }
    return selected;
  }

  /** Writes (b - a) × (c - a), each part good to 41 bits and zero only if it truly is. */
  void normal(int a, int b, int c, double[] dest, int at) {
    dest[at] = cross(a, b, c, 1, 2);
    dest[at + 1] = cross(a, b, c, 2, 0);
    dest[at + 2] = cross(a, b, c, 0, 1);
  }

  /**
   * Returns a point's height above a triangle, times the length of the triangle's {@link #normal}.
   * The sign is exact. The corners and the normal are at the same index of their arrays.
   */
  double height(int[] corners, double[] normals, int at, int point) {
    int a = corners[at];
    double x = offset(a, point, 0) * normals[at];
    double y = offset(a, point, 1) * normals[at + 1];
    double z = offset(a, point, 2) * normals[at + 2];
    double height = x + y + z;
    return Math.abs(height) >= HEIGHT_ERROR * (Math.abs(x) + Math.abs(y) + Math.abs(z))
        ? height
        : exactHeight(a, corners[at + 1], corners[at + 2], point);
  }

  private double cross(int a, int b, int c, int u, int v) {
    double left = offset(a, b, u) * offset(a, c, v);
    double right = offset(a, b, v) * offset(a, c, u);
    if (Math.abs(left - right) >= CANCELLATION * (Math.abs(left) + Math.abs(right))) {
      return left - right;
    }
    addMinor(a, b, u, v, 1);
    addMinor(b, c, u, v, 1);
    addMinor(c, a, u, v, 1);
    return takeSum();
  }

  private double exactHeight(int a, int b, int c, int point) {
    if (point == b || point == c) {
      return 0;
    }
    addDeterminant(a, b, point);
    addDeterminant(b, c, point);
    addDeterminant(c, a, point);
    addDeterminant(b, a, c);
    return takeSum();
  }

  private void addDeterminant(int a, int b, int c) {
    addMinor(a, b, 1, 2, coordinate(c, 0));
    addMinor(a, b, 2, 0, coordinate(c, 1));
    addMinor(a, b, 0, 1, coordinate(c, 2));
  }

  /** The product of two floats is exact in a double. */
  private void addMinor(int a, int b, int u, int v, double factor) {
    addProduct(coordinate(a, u) * coordinate(b, v), factor);
    addProduct(coordinate(a, v) * coordinate(b, u), -factor);
  }

  private void addProduct(double a, double b) {
    add(Exact.productError(a, b));
    add(a * b);
  }

  private void add(double term) {
    if (term == 0) {
      return;
    }
    double carry = term;
    int kept = 0;
    for (int i = 0; i < partCount; i++) {
      double error = Exact.sumError(carry, parts[i]);
      carry += parts[i];
      if (error != 0) {
        parts[kept++] = error;
      }
    }
    parts[kept] = carry;
    partCount = kept + 1;
  }

  private double takeSum() {
    double sum = 0;
    for (int i = 0; i < partCount; i++) {
      sum += parts[i];
    }
    partCount = 0;
    return sum;
  }
}
