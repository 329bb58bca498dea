package dev.graze.geometry;

import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A reusable, closed box whose edges run along the axes. A new one is the point at the origin. Only
 * fitting allocates.
 */
public final class AlignedBox {
  final Triple min = new Triple();
  final Triple max = new Triple();

  private final Pose pose = new Pose();
  private final Triple middle = new Triple();
  private final Triple half = new Triple();

  /** Creates a box of no size at the origin. */
  public AlignedBox() {}

  /**
   * Takes two opposite corners, and returns this.
   *
   * @throws IllegalArgumentException if {@code min} is above {@code max} on an axis
   */
  public AlignedBox set(Vector3dc min, Vector3dc max) {
    Require.point(Name.MIN, min);
    Require.point(Name.MAX, max);
    if (min.x() > max.x() || min.y() > max.y() || min.z() > max.z()) {
      throw Faults.invertedBox(min, max);
    }
    this.min.set(min);
    this.max.set(max);
    return this;
  }

  /**
   * Becomes the least box around some points, and returns this.
   *
   * @param points x, y and z of at least one
   */
  public AlignedBox fit(double[] points) {
    Require.points(Name.POINTS, points, 3);
    max.set(min.load(points, 0));
    for (int at = 3; at < points.length; at += 3) {
      include(points[at], points[at + 1], points[at + 2]);
    }
    return this;
  }

  /** Does what {@link #fit(double[])} does, for floats such as a mesh's vertices. */
  public AlignedBox fit(float[] points) {
    return fit(Points.widen(points));
  }

  /**
   * Writes the aligned box around this one once it is turned about the origin and then moved, and
   * returns {@code dest}. A turn loosens the box, so start from the fitted one each time.
   */
  public AlignedBox transform(Vector3dc position, Quaternionfc rotation, AlignedBox dest) {
    Pose by = Require.present(Name.DEST, dest).pose.set(position, rotation);
    return dest.setAround(by.apply(centre(dest.middle)), halfExtents(dest.half), by.rotation);
  }

  /** Writes the corner with the least coordinates, and returns {@code dest}. */
  public Vector3d min(Vector3d dest) {
    return min.copyTo(dest);
  }

  /** Writes the corner with the greatest coordinates, and returns {@code dest}. */
  public Vector3d max(Vector3d dest) {
    return max.copyTo(dest);
  }

  /** Returns the volume. */
  public double volume() {
    return (max.x - min.x) * (max.y - min.y) * (max.z - min.z);
  }

  /** Says whether a point is inside or on the surface. */
  public boolean contains(Vector3dc point) {
    Require.point(Name.POINT, point);
    return (min.x <= point.x() && point.x() <= max.x)
        && (min.y <= point.y() && point.y() <= max.y)
        && (min.z <= point.z() && point.z() <= max.z);
  }

  /** Says whether two boxes share a point. */
  public boolean overlaps(AlignedBox other) {
    Require.present(Name.OTHER, other);
    return (min.x <= other.max.x && other.min.x <= max.x)
        && (min.y <= other.max.y && other.min.y <= max.y)
        && (min.z <= other.max.z && other.min.z <= max.z);
  }

  private void include(double x, double y, double z) {
    min.set(Math.min(min.x, x), Math.min(min.y, y), Math.min(min.z, z));
    max.set(Math.max(max.x, x), Math.max(max.y, y), Math.max(max.z, z));
  }

  Triple centre(Triple dest) {
    return dest.set(min).add(max, 1).scale(0.5);
  }

  Triple halfExtents(Triple dest) {
    return dest.set(max).add(min, -1).scale(0.5);
  }

  /** Returns the power of two that brings offsets from the centre just within 1. */
  double scale() {
    return Triple.scaleFor(Triple.largest(max.x - min.x, max.y - min.y, max.z - min.z));
  }

  AlignedBox setAround(Triple centre, Triple halfExtents, Rotation rotation) {
    rotation.turnExtents(half.set(halfExtents));
    min.set(centre).add(half, -1);
    max.set(centre).add(half, 1);
    return this;
  }
}
