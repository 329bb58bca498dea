package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/**
 * Up to four points of a {@link Difference}, and the point nearest the origin that they span. The
 * arithmetic is spelt out, since going through {@link Vec3}s would add a store and a load to every
 * step of a search.
 */
final class Simplex {
  /** A triangle whose angle has a smaller squared sine is treated as its edges. */
  private static final double MIN_SQUARED_SINE = 1e-26;

  final int[] points = new int[4];
  final Vec3 nearest = new Vec3();
  int size;
  double squaredDistance;

  private final Difference difference;
  private final double[] weights = new double[4];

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
      out.onA.addScaled(difference.onA(points[i]), weights[i]);
    }
    out.onB.setDifference(out.onA, nearest);
  }

  private void tryPoint(int i) {
    if (accept(difference.point(i).x, difference.point(i).y, difference.point(i).z, 1)) {
      keep(0, i, 1);
    }
  }

  private void trySegment(int i, int j) {
    double x = difference.point(i).x;
    double y = difference.point(i).y;
    double z = difference.point(i).z;
    double ux = difference.point(j).x - x;
    double uy = difference.point(j).y - y;
    double uz = difference.point(j).z - z;
    double along = -(x * ux + y * uy + z * uz);
    double squared = ux * ux + uy * uy + uz * uz;
    if (along <= 0 || along >= squared) {
      tryPoint(along <= 0 ? i : j);
      return;
    }
    // Unlike a + t u, two cross products stay at right angles to a long edge however near it is.
    double inverse = 1 / squared;
    double cx = y * uz - z * uy;
    double cy = z * ux - x * uz;
    double cz = x * uy - y * ux;
    if (accept(
        (uy * cz - uz * cy) * inverse,
        (uz * cx - ux * cz) * inverse,
        (ux * cy - uy * cx) * inverse,
        2)) {
      keep(0, i, 1 - along * inverse);
      keep(1, j, along * inverse);
    }
  }

  /** Takes the nearest point of a triangle, if that is nearer than the present one. */
  void tryTriangle(int i, int j, int k) {
    double x = difference.point(i).x;
    double y = difference.point(i).y;
    double z = difference.point(i).z;
    double ux = difference.point(j).x - x;
    double uy = difference.point(j).y - y;
    double uz = difference.point(j).z - z;
    double vx = difference.point(k).x - x;
    double vy = difference.point(k).y - y;
    double vz = difference.point(k).z - z;
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    double squared = nx * nx + ny * ny + nz * nz;
    double inverse = 1 / squared;
    double cx = ny * z - nz * y;
    double cy = nz * x - nx * z;
    double cz = nx * y - ny * x;
    double shareJ = -(cx * vx + cy * vy + cz * vz);
    double shareK = cx * ux + cy * uy + cz * uz;
    double shareI = squared - shareJ - shareK;
    boolean thin =
        squared <= MIN_SQUARED_SINE * (ux * ux + uy * uy + uz * uz) * (vx * vx + vy * vy + vz * vz);
    if (!thin && shareI >= 0 && shareJ >= 0 && shareK >= 0) {
      double height = (nx * x + ny * y + nz * z) * inverse;
      if (accept(nx * height, ny * height, nz * height, 3)) {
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
    double x = difference.point(i).x;
    double y = difference.point(i).y;
    double z = difference.point(i).z;
    double ux = difference.point(j).x - x;
    double uy = difference.point(j).y - y;
    double uz = difference.point(j).z - z;
    double vx = difference.point(k).x - x;
    double vy = difference.point(k).y - y;
    double vz = difference.point(k).z - z;
    double wx = difference.point(l).x - x;
    double wy = difference.point(l).y - y;
    double wz = difference.point(l).z - z;
    double nx = vy * wz - vz * wy;
    double ny = vz * wx - vx * wz;
    double nz = vx * wy - vy * wx;
    double inverse = 1 / (nx * ux + ny * uy + nz * uz);
    double cx = y * uz - z * uy;
    double cy = z * ux - x * uz;
    double cz = x * uy - y * ux;
    double weightJ = -(nx * x + ny * y + nz * z) * inverse;
    double weightK = (cx * wx + cy * wy + cz * wz) * inverse;
    double weightL = -(cx * vx + cy * vy + cz * vz) * inverse;
    double weightI = 1 - weightJ - weightK - weightL;
    if (weightI >= 0 && weightJ >= 0 && weightK >= 0 && weightL >= 0) {
      if (accept(0, 0, 0, 4)) {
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

  private boolean accept(double x, double y, double z, int newSize) {
    double squared = x * x + y * y + z * z;
    if (!(squared < squaredDistance)) {
      return false;
    }
    squaredDistance = squared;
    nearest.set(x, y, z);
    size = newSize;
    return true;
  }

  private void keep(int place, int point, double weight) {
    points[place] = point;
    weights[place] = weight;
  }
}
