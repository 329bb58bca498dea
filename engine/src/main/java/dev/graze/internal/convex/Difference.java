package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/**
 * The points found so far on the Minkowski difference of two cores, A minus B. The cores overlap if
 * the difference holds the origin, and its nearest surface point gives their distance or depth.
 */
final class Difference {
  static final int CAPACITY = 256;

  /** Each point's x, y and z, then those of the point of A that made it. */
  private static final int STRIDE = 6;

  private final double[] points = new double[CAPACITY * STRIDE];
  private final Vec3 onA = new Vec3();
  private final Vec3 onB = new Vec3();
  private int size;

  void clear() {
    size = 0;
  }

  int last() {
    return size - 1;
  }

  /** Adds the farthest point along a direction, and returns how far along that it is. */
  double extend(Solid a, Solid b, Vec3 direction) {
    a.support(direction, 1, onA);
    b.support(direction, -1, onB);
    double x = onA.x - onB.x;
    double y = onA.y - onB.y;
    double z = onA.z - onB.z;
    int at = STRIDE * size++;
    points[at] = x;
    points[at + 1] = y;
    points[at + 2] = z;
    onA.store(points, at + 3);
    return x * direction.x + y * direction.y + z * direction.z;
  }

  double x(int point) {
    return points[STRIDE * point];
  }

  double y(int point) {
    return points[STRIDE * point + 1];
  }

  double z(int point) {
    return points[STRIDE * point + 2];
  }

  /** Makes every point relative to another origin. */
  void moveOrigin(Vec3 origin) {
    for (int at = 0; at < STRIDE * size; at += STRIDE) {
      points[at] -= origin.x;
      points[at + 1] -= origin.y;
      points[at + 2] -= origin.z;
    }
  }

  void get(int point, Vec3 out) {
    out.load(points, STRIDE * point);
  }

  void getOnA(int point, Vec3 out) {
    out.load(points, STRIDE * point + 3);
  }

  /** Writes a triangle's unit normal and its distance, which is infinite if it has no area. */
  void findPlane(int a, int b, int c, double[] plane, int at) {
    double x = points[STRIDE * a];
    double y = points[STRIDE * a + 1];
    double z = points[STRIDE * a + 2];
    double ux = points[STRIDE * b] - x;
    double uy = points[STRIDE * b + 1] - y;
    double uz = points[STRIDE * b + 2] - z;
    double vx = points[STRIDE * c] - x;
    double vy = points[STRIDE * c + 1] - y;
    double vz = points[STRIDE * c + 2] - z;
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    double squared = nx * nx + ny * ny + nz * nz;
    double scale = squared > 0 ? 1 / Math.sqrt(squared) : 0;
    plane[at] = nx * scale;
    plane[at + 1] = ny * scale;
    plane[at + 2] = nz * scale;
    plane[at + 3] = squared > 0 ? (nx * x + ny * y + nz * z) * scale : Double.POSITIVE_INFINITY;
  }

  /**
   * Replaces the points by those of triangle A's corners and the point of B that was found last.
   */
  void spanTriangle(Solid triangle) {
    get(last(), onB);
    getOnA(last(), onA);
    onB.setDifference(onA, onB);
    clear();
    addCorner(triangle.a, triangle);
    addCorner(triangle.b, triangle);
    addCorner(triangle.c, triangle);
  }

  private void addCorner(Vec3 corner, Solid triangle) {
    onA.setAlong(corner, triangle.position, 1);
    onA.store(points, STRIDE * size + 3);
    onA.setDifference(onA, onB);
    onA.store(points, STRIDE * size++);
  }
}
