package dev.graze.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A reusable plane: the points p with n·p + d = 0, for a unit normal n. Its front is the side to
 * which n points. A new one is y = 0, facing +Y. No method allocates.
 */
public final class Plane {
  final Triple normal = new Triple().set(0, 1, 0);
  double d;

  private final Vector3d scratch = new Vector3d();

  /** Creates the plane y = 0. */
  public Plane() {}

  /**
   * Becomes the plane through a point, and returns this.
   *
   * @param normal of any length but zero
   */
  public Plane set(Vector3dc point, Vector3dc normal) {
    Require.point(Name.POINT, point);
    Require.direction(Name.NORMAL, normal);
    d = -this.normal.set(normal).normalise().dot(point.x(), point.y(), point.z());
    return this;
  }

  /**
   * Becomes the plane of a triangle, and returns this. From its front, a, b and c run
   * counter-clockwise.
   *
   * @throws IllegalArgumentException if the corners are on one line, but for rounding
   */
  public Plane setTriangle(Vector3dc a, Vector3dc b, Vector3dc c) {
    return set(a, Triangles.normal(a, b, c, scratch));
  }

  /** Swaps front and back, and returns this. */
  public Plane flip() {
    normal.scale(-1);
    d = -d;
    return this;
  }

  /** Writes the unit normal, and returns {@code dest}. */
  public Vector3d normal(Vector3d dest) {
    return normal.copyTo(dest);
  }

  /** Returns the d of n·p + d = 0, which is the origin's signed distance. */
  public double d() {
    return d;
  }

  /** Returns a point's distance from the plane: positive in front, and negative behind. */
  public double signedDistance(Vector3dc point) {
    Require.point(Name.POINT, point);
    return normal.dot(point.x(), point.y(), point.z()) + d;
  }

  /** Writes the plane's point that is nearest to the given one, and returns {@code dest}. */
  public Vector3d project(Vector3dc point, Vector3d dest) {
    double distance = signedDistance(point);
    return Require.present(Name.DEST, dest)
        .set(
            point.x() - distance * normal.x,
            point.y() - distance * normal.y,
            point.z() - distance * normal.z);
  }

  /** Returns the signed distance, or 0 if only rounding may part the point from the plane. */
  double side(double x, double y, double z) {
    double distance = normal.dot(x, y, z) + d;
    return Math.abs(distance) <= 2 * Triangles.ROUNDING * Triple.largest(x, y, z) ? 0 : distance;
  }

  double distance(Triple point) {
    return normal.dot(point) + d;
  }

  void copy(Plane other) {
    normal.set(other.normal);
    d = other.d;
  }
}
