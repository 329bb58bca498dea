package dev.graze.geometry;

import dev.graze.internal.hull.Exact;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A triangle's normal and area, and the collinear and coplanar tests. Nothing here allocates. */
public final class Triangles {
  /** How far, as a share of its largest coordinate, a few roundings can move a point. */
  static final double ROUNDING = 0x1p-50;

  private Triangles() {}

  /** Returns the area, which is 0 for a degenerate triangle. */
  public static double area(Vector3dc a, Vector3dc b, Vector3dc c) {
    check(a, b, c);
    return doubledArea(a, b, c) / 2;
  }

  /**
   * Writes the unit normal, and returns {@code dest}. It points to the side from which a, b and c
   * run counter-clockwise.
   *
   * @throws IllegalArgumentException if the corners are on one line, but for rounding
   */
  public static Vector3d normal(Vector3dc a, Vector3dc b, Vector3dc c, Vector3d dest) {
    if (areCollinear(a, b, c, 0)) {
      throw Faults.degenerateTriangle(a, b, c);
    }
    double x = cross(a, b, c, 1, 2);
    double y = cross(a, b, c, 2, 0);
    double z = cross(a, b, c, 0, 1);
    double length = Triple.length(x, y, z);
    return Require.present(Name.DEST, dest).set(x / length, y / length, z / length);
  }

  /**
   * Says whether one of three points is near the line through the other two. Their order does not
   * matter, and repeated points are collinear.
   *
   * @param tolerance a distance, to which the rounding of the coordinates is added
   */
  public static boolean areCollinear(Vector3dc a, Vector3dc b, Vector3dc c, double tolerance) {
    check(a, b, c);
    Require.distance(Name.TOLERANCE, tolerance);
    double longest = Math.max(distance(a, b), Math.max(distance(b, c), distance(c, a)));
    return doubledArea(a, b, c) <= (tolerance + rounding(a, b, c)) * longest;
  }

  /**
   * Says whether one of four points is near the plane through the other three. Their order does not
   * matter, and they are coplanar if any three are on one line.
   *
   * @param tolerance a distance, to which the rounding of the coordinates is added
   */
  public static boolean areCoplanar(
      Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc d, double tolerance) {
    check(a, b, c);
    Require.point(Name.D, d);
    Require.distance(Name.TOLERANCE, tolerance);
    double limit = tolerance + Math.max(rounding(a, b, c), rounding(b, c, d));
    return isNearPlane(a, b, c, d, limit)
        || isNearPlane(b, c, d, a, limit)
        || isNearPlane(c, d, a, b, limit)
        || isNearPlane(d, a, b, c, limit);
  }

  private static boolean isNearPlane(
      Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc point, double limit) {
    double height =
        cross(a, b, c, 1, 2) * offset(a, point, 0)
            + cross(a, b, c, 2, 0) * offset(a, point, 1)
            + cross(a, b, c, 0, 1) * offset(a, point, 2);
    return Math.abs(height) <= limit * doubledArea(a, b, c);
  }

  private static void check(Vector3dc a, Vector3dc b, Vector3dc c) {
    Require.point(Name.A, a);
    Require.point(Name.B, b);
    Require.point(Name.C, c);
  }

  private static double rounding(Vector3dc a, Vector3dc b, Vector3dc c) {
    return ROUNDING * Triple.largest(largest(a), largest(b), largest(c));
  }

  private static double largest(Vector3dc point) {
    return Triple.largest(point.x(), point.y(), point.z());
  }

  private static double doubledArea(Vector3dc a, Vector3dc b, Vector3dc c) {
    return Triple.length(cross(a, b, c, 1, 2), cross(a, b, c, 2, 0), cross(a, b, c, 0, 1));
  }

  /** Returns the part of (b - a) × (c - a) that is across the axes u and v. */
  private static double cross(Vector3dc a, Vector3dc b, Vector3dc c, int u, int v) {
    return Exact.productDifference(
        offset(a, b, u), offset(a, c, v), offset(a, b, v), offset(a, c, u));
  }

  private static double distance(Vector3dc a, Vector3dc b) {
    return Triple.length(offset(a, b, 0), offset(a, b, 1), offset(a, b, 2));
  }

  private static double offset(Vector3dc from, Vector3dc to, int axis) {
    return to.get(axis) - from.get(axis);
  }
}
