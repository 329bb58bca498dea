package dev.graze.geometry;

import dev.graze.internal.hull.Exact;
import dev.graze.internal.hull.PlanarHull;
import org.joml.Vector2dc;

/** Geometry in two dimensions, where X points right and Y up. */
public final class Planar {
  private Planar() {}

  /**
   * Returns a.x b.y - a.y b.x, which is positive if b points to the left of a. It stays accurate
   * when the two are nearly parallel.
   */
  public static double cross(Vector2dc a, Vector2dc b) {
    Require.point(Name.A, a);
    Require.point(Name.B, b);
    return Exact.productDifference(a.x(), b.y(), a.y(), b.x());
  }

  /**
   * Returns 1 if the path from a through b to c turns left, -1 if it turns right, and 0 if the
   * three are on one line. The answer is exact. Only points within rounding of a line can make it
   * allocate.
   */
  public static int turn(Vector2dc a, Vector2dc b, Vector2dc c) {
    Require.point(Name.A, a);
    Require.point(Name.B, b);
    Require.point(Name.C, c);
    return Exact.turn(a.x(), a.y(), b.x(), b.y(), c.x(), c.y());
  }

  /**
   * Returns a polygon's area: positive if it runs counter-clockwise, and negative if clockwise.
   *
   * @param corners x and y of at least one, in order; the first may be repeated at the end
   */
  public static double signedArea(double[] corners) {
    Require.points(Name.CORNERS, corners, 2);
    return signedArea(corners, corners.length / 2, 2, 0, 1);
  }

  /** Returns the area on two of the axes, from offsets, which stay small far from the origin. */
  static double signedArea(double[] corners, int count, int stride, int u, int v) {
    double doubled = 0;
    for (int at = 2 * stride; at < count * stride; at += stride) {
      doubled +=
          Exact.productDifference(
              corners[at - stride + u] - corners[u],
              corners[at + v] - corners[v],
              corners[at - stride + v] - corners[v],
              corners[at + u] - corners[u]);
    }
    return doubled / 2;
  }

  /**
   * Returns the numbers of the points that are corners of the exact convex hull, counter-clockwise
   * from the least x and then y. Points along an edge are left out, and of equal points the first
   * is named, so collinear points give two numbers and equal ones give one.
   *
   * @param points x and y of at least one
   */
  public static int[] convexHull(double[] points) {
    Require.points(Name.POINTS, points, 2);
    return PlanarHull.of(points);
  }
}
