package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/** Points that span a contact's area, midway between the surfaces, each with its depth. */
public final class Manifold {
  private static final int POINT = 4;

  /** Room for two manifolds, while they are merged. */
  private final double[] points = new double[2 * POINT * Patch.MAX_CHOSEN];

  private int size;

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  public void point(int k, Vec3 out) {
    out.load(points, POINT * k);
  }

  public double depth(int k) {
    return points[POINT * k + 3];
  }

  void add(Vec3 point, double depth) {
    point.store(points, POINT * size);
    points[POINT * size++ + 3] = depth;
  }

  void addFrom(Manifold other, int k) {
    System.arraycopy(other.points, POINT * k, points, POINT * size++, POINT);
  }
}
