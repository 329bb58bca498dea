package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/**
 * The points found so far on the Minkowski difference of two cores, A minus B. The cores overlap if
 * the difference holds the origin, and its nearest surface point gives their distance or depth.
 */
final class Difference {
  static final int CAPACITY = 256;

  private final Vec3[] points = new Vec3[CAPACITY];

  /** For each point: the point of A that made it. */
  private final Vec3[] ofA = new Vec3[CAPACITY];

  private final Vec3 onB = new Vec3();
  private int size;

  Difference() {
    for (int i = 0; i < CAPACITY; i++) {
      points[i] = new Vec3();
      ofA[i] = new Vec3();
    }
  }

  void clear() {
    size = 0;
  }

  int last() {
    return size - 1;
  }

  Vec3 point(int number) {
    return points[number];
  }

  Vec3 onA(int number) {
    return ofA[number];
  }

  /** Adds the farthest point along a direction, and returns its product with that. */
  double extend(Solid a, Solid b, Vec3 direction) {
    a.support(direction, 1, ofA[size]);
    b.support(direction, -1, onB);
    return add().dot(direction);
  }

  /** Makes every point relative to another origin. */
  void moveOrigin(Vec3 origin) {
    for (int i = 0; i < size; i++) {
      points[i].setDifference(points[i], origin);
    }
  }

  /**
   * Replaces the points by those of triangle A's corners and the point of B that was found last.
   */
  void spanTriangle(Solid triangle) {
    clear();
    addCorner(triangle.a, triangle);
    addCorner(triangle.b, triangle);
    addCorner(triangle.c, triangle);
  }

  private void addCorner(Vec3 corner, Solid triangle) {
    ofA[size].setAlong(corner, triangle.position, 1);
    var _ = add();
  }

  private Vec3 add() {
    Vec3 point = points[size];
    point.setDifference(ofA[size++], onB);
    return point;
  }
}
