package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/** Points that span a contact's area, midway between the surfaces, each with its depth. */
public final class Manifold {
  private static final int POINT = 4;

  /** Room for more than the four that are chosen at the end, since merging may yet need any. */
  private static final int CAPACITY = 12;

  private final double[] points = new double[POINT * CAPACITY];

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

  boolean isFull() {
    return size == CAPACITY;
  }

  /** Returns the number of the deepest point. There must be one. */
  int deepest() {
    int deepest = 0;
    for (int k = 1; k < size; k++) {
      deepest = depth(k) > depth(deepest) ? k : deepest;
    }
    return deepest;
  }

  int farthestAlong(Vec3 direction) {
    int best = 0;
    for (int k = 1; k < size; k++) {
      best = direction.dot(points, POINT * k) > direction.dot(points, POINT * best) ? k : best;
    }
    return best;
  }

  /** Keeps the points whose bits are set. */
  void retain(int bits) {
    for (size = 0; bits != 0; bits &= bits - 1) {
      addFrom(this, Integer.numberOfTrailingZeros(bits));
    }
  }

  void add(Vec3 point, double depth) {
    point.store(points, POINT * size);
    points[POINT * size++ + 3] = depth;
  }

  void addFrom(Manifold other, int k) {
    System.arraycopy(other.points, POINT * k, points, POINT * size++, POINT);
  }
}
