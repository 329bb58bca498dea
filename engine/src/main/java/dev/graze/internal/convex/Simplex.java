package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/** Up to four points of a {@link Difference}, and the point nearest the origin that they span. */
final class Simplex {
  /** A triangle whose angle has a smaller squared sine is treated as its edges. */
  private static final double MIN_SQUARED_SINE = 1e-26;

  final int[] points = new int[4];
  final Vec3 nearest = new Vec3();
  int size;
  double squaredDistance;

  private final Difference difference;
  private final double[] weights = new double[4];
  private final Vec3 a = new Vec3();
  private final Vec3 b = new Vec3();
  private final Vec3 c = new Vec3();
  private final Vec3 d = new Vec3();
  private final Vec3 normal = new Vec3();
  private final Vec3 cross = new Vec3();

  Simplex(Difference difference) {
    this.difference = difference;
  }

  void clear() {
    size = 0;
    squaredDistance = Double.POSITIVE_INFINITY;
  }

  /**
   * Adds a point, keeps only those that span the nearest one, and says whether that came nearer.
   */
  boolean add(int point) {
    double before = squaredDistance;
    switch (size) {
      case 0 -> tryPoint(point);
      case 1 -> trySegment(point, points[0]);
      case 2 -> tryTriangle(point, points[0], points[1]);
      default -> tryTetrahedron(point, points[0], points[1], points[2]);
    }
    return squaredDistance < before;
  }

  /** Finds the nearest point anew, after the origin has moved. */
  void refresh() {
    squaredDistance = Double.POSITIVE_INFINITY;
    switch (size) {
      case 0 -> {}
      case 1 -> tryPoint(points[0]);
      case 2 -> trySegment(points[0], points[1]);
      default -> tryTriangle(points[0], points[1], points[2]);
    }
  }

  /** Writes the points of the two cores that the nearest point stands for. */
  void writeWitnesses(Gap out) {
    out.onA.set(0, 0, 0);
    for (int i = 0; i < size; i++) {
      difference.getOnA(points[i], a);
      out.onA.addScaled(a, weights[i]);
    }
    out.onB.setDifference(out.onA, nearest);
  }

  private void tryPoint(int i) {
    difference.get(i, a);
    if (accept(a, 1)) {
      keep(0, i, 1);
    }
  }

  private void trySegment(int i, int j) {
    difference.get(i, a);
    difference.get(j, b);
    b.setDifference(b, a);
    double along = -a.dot(b);
    double squared = b.squaredLength();
    if (along <= 0 || along >= squared) {
      tryPoint(along <= 0 ? i : j);
      return;
    }
    // Unlike a + t b, two cross products stay at right angles to a long edge however near it is.
    double inverse = 1 / squared;
    cross.setCross(a, b);
    cross.setCross(b, cross);
    cross.scale(inverse);
    if (accept(cross, 2)) {
      keep(0, i, 1 - along * inverse);
      keep(1, j, along * inverse);
    }
  }

  /** Takes the nearest point of a triangle, if that is nearer than the present one. */
  void tryTriangle(int i, int j, int k) {
    difference.get(i, a);
    difference.get(j, b);
    difference.get(k, c);
    b.setDifference(b, a);
    c.setDifference(c, a);
    normal.setCross(b, c);
    double squared = normal.squaredLength();
    cross.setCross(normal, a);
    double shareJ = -cross.dot(c);
    double shareK = cross.dot(b);
    double shareI = squared - shareJ - shareK;
    boolean thin = squared <= MIN_SQUARED_SINE * b.squaredLength() * c.squaredLength();
    if (!thin && shareI >= 0 && shareJ >= 0 && shareK >= 0) {
      double inverse = 1 / squared;
      normal.scale(normal.dot(a) * inverse);
      if (accept(normal, 3)) {
        keep(0, i, shareI * inverse);
        keep(1, j, shareJ * inverse);
        keep(2, k, shareK * inverse);
      }
      return;
    }
    if (thin || shareK < 0) {
      trySegment(i, j);
    }
    if (thin || shareJ < 0) {
      trySegment(i, k);
    }
    if (thin || shareI < 0) {
      trySegment(j, k);
    }
  }

  /** The face opposite i is the old simplex, and i lies on the origin's side of it. */
  private void tryTetrahedron(int i, int j, int k, int l) {
    difference.get(i, a);
    difference.get(j, b);
    difference.get(k, c);
    difference.get(l, d);
    b.setDifference(b, a);
    c.setDifference(c, a);
    d.setDifference(d, a);
    cross.setCross(c, d);
    double inverse = 1 / cross.dot(b);
    double weightJ = -cross.dot(a) * inverse;
    cross.setCross(a, b);
    double weightK = cross.dot(d) * inverse;
    double weightL = -cross.dot(c) * inverse;
    double weightI = 1 - weightJ - weightK - weightL;
    if (weightI >= 0 && weightJ >= 0 && weightK >= 0 && weightL >= 0) {
      cross.set(0, 0, 0);
      if (accept(cross, 4)) {
        keep(0, i, weightI);
        keep(1, j, weightJ);
        keep(2, k, weightK);
        keep(3, l, weightL);
      }
      return;
    }
    // A flat tetrahedron has no finite weights, and then every face is tried.
    boolean flat = !Double.isFinite(weightI);
    if (flat || weightJ < 0) {
      tryTriangle(i, k, l);
    }
    if (flat || weightK < 0) {
      tryTriangle(i, j, l);
    }
    if (flat || weightL < 0) {
      tryTriangle(i, j, k);
    }
  }

  private boolean accept(Vec3 point, int newSize) {
    double squared = point.squaredLength();
    if (!(squared < squaredDistance)) {
      return false;
    }
    squaredDistance = squared;
    nearest.set(point);
    size = newSize;
    return true;
  }

  private void keep(int place, int point, double weight) {
    points[place] = point;
    weights[place] = weight;
  }
}
