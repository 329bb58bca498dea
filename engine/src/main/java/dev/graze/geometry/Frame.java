package dev.graze.geometry;

import dev.graze.internal.hull.PlanarHull;
import dev.graze.internal.hull.Tangents;

/** Right-handed axes for a box around points whose coordinates are from -1 to 1. */
final class Frame {
  /** A shorter side is rounding. It counts as this long, so that flat boxes compare by area. */
  private static final double THIN = 1e-6;

  /** On a grid this fine the calipers' arithmetic is exact, so rounding cannot send them astray. */
  private static final double GRID = 0x1p-24;

  final Triple u = new Triple();
  final Triple v = new Triple();
  final Triple n;

  /** About the box's volume. */
  double cost = Double.POSITIVE_INFINITY;

  /** Finds the tightest frame that has the given axis, which may have any length but zero. */
  Frame(Triple axis, double[] points) {
    n = new Triple().set(axis).normalise();
    double[] tangents = Tangents.of(n.x, n.y, n.z);
    Triple first = new Triple().load(tangents, 0);
    Triple second = new Triple().load(tangents, 3);
    double[] shadow = new double[points.length / 3 * 2];
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    Triple point = new Triple();
    for (int i = 0; i < points.length / 3; i++) {
      double height = point.load(points, 3 * i).dot(n);
      low = Math.min(low, height);
      high = Math.max(high, height);
      shadow[2 * i] = snap(point.dot(first));
      shadow[2 * i + 1] = snap(point.dot(second));
    }
    turnCalipers(new Ring(shadow), high - low, first, second);
    v.setCross(n, u);
  }

  static double cost(double length, double width, double height) {
    return Math.max(length, THIN) * Math.max(width, THIN) * Math.max(height, THIN);
  }

  private static double snap(double value) {
    return Math.rint(value / GRID) * GRID;
  }

  /** The least rectangle has a side along an edge of the hull: Toussaint's rotating calipers. */
  private void turnCalipers(Ring ring, double height, Triple first, Triple second) {
    if (ring.corners.length == 1) {
      cost = cost(0, 0, height);
      u.set(first);
      return;
    }
    Triple edge = new Triple();
    int ahead = 0;
    int across = 0;
    int behind = 0;
    for (int i = 0; i < ring.corners.length; i++) {
      edge.set(ring.along(i, i + 1, 1, 0), ring.along(i, i + 1, 0, 1), 0);
      ahead = ring.climb(Math.max(ahead, i), edge.x, edge.y);
      across = ring.climb(Math.max(across, ahead), -edge.y, edge.x);
      behind = ring.climb(Math.max(behind, across), -edge.x, -edge.y);
      edge.normalise();
      double length = ring.along(behind, ahead, edge.x, edge.y);
      double candidate = cost(length, ring.along(i, across, -edge.y, edge.x), height);
      if (candidate < cost) {
        cost = candidate;
        u.set(first).scale(edge.x).add(second, edge.y);
      }
    }
  }

  /** A hull's corners, numbered round and round. */
  private static final class Ring {
    final int[] corners;
    private final double[] points;

    Ring(double[] points) {
      this.points = points;
      corners = PlanarHull.of(points);
    }

    int climb(int start, double x, double y) {
      int step = start;
      while (along(step, step + 1, x, y) > 0) {
        step++;
      }
      return step;
    }

    double along(int from, int to, double x, double y) {
      int a = 2 * corners[from % corners.length];
      int b = 2 * corners[to % corners.length];
      return (points[b] - points[a]) * x + (points[b + 1] - points[a + 1]) * y;
    }
  }
}
