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

  int size() {
    return size;
  }

  int last() {
    return size - 1;
  }

  /** Adds the farthest point along a direction, and returns how far along that it is. */
  double extend(Solid a, Solid b, Vec3 direction) {
    a.support(direction, 1, onA);
    b.support(direction, -1, onB);
    onB.setDifference(onA, onB);
    add(onB, onA);
    return onB.dot(direction);
  }

  void add(Vec3 point, Vec3 fromA) {
    point.store(points, STRIDE * size);
    fromA.store(points, STRIDE * size + 3);
    size++;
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
}
