package dev.graze.geometry;

import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A reusable, closed sphere. A new one is the point at the origin. Only fitting allocates. */
public final class BoundingSphere {
  final Triple centre = new Triple();
  double radius;

  private final Pose pose = new Pose();

  /** Creates a sphere of no size at the origin. */
  public BoundingSphere() {}

  /** Takes a centre and a radius, which may be 0, and returns this. */
  public BoundingSphere set(Vector3dc centre, double radius) {
    Require.point(Name.CENTRE, centre);
    Require.distance(Name.RADIUS, radius);
    this.centre.set(centre);
    this.radius = radius;
    return this;
  }

  /**
   * Becomes the least sphere around some points that is centred on their axis-aligned box, and
   * returns this. It is quick, and up to √3 times as wide as the minimum sphere.
   *
   * @param points x, y and z of at least one
   */
  public BoundingSphere fitAboutCentre(double[] points) {
    new AlignedBox().fit(points).centre(centre);
    return reach(points);
  }

  /** Does what {@link #fitAboutCentre(double[])} does, for floats such as a mesh's vertices. */
  public BoundingSphere fitAboutCentre(float[] points) {
    return fitAboutCentre(Points.widen(points));
  }

  /**
   * Becomes the smallest sphere around some points, and returns this. It contains them all, and its
   * radius is within one part in ten million of the least possible.
   *
   * @param points x, y and z of at least one
   */
  public BoundingSphere fitMinimum(double[] points) {
    AlignedBox box = new AlignedBox().fit(points);
    Triple offset = MinimumSphere.centre(Points.offsets(points, box.centre(centre), box.scale()));
    centre.add(offset, 1 / box.scale());
    return reach(points);
  }

  /** Does what {@link #fitMinimum(double[])} does, for floats such as a mesh's vertices. */
  public BoundingSphere fitMinimum(float[] points) {
    return fitMinimum(Points.widen(points));
  }

  /**
   * Writes this sphere turned about the origin and then moved, and returns {@code dest}, which may
   * be this.
   */
  public BoundingSphere transform(Vector3dc position, Quaternionfc rotation, BoundingSphere dest) {
    Require.present(Name.DEST, dest).pose.set(position, rotation).apply(dest.centre.set(centre));
    dest.radius = radius;
    return dest;
  }

  /** Writes the centre, and returns {@code dest}. */
  public Vector3d centre(Vector3d dest) {
    return centre.copyTo(dest);
  }

  /** Returns the radius. */
  public double radius() {
    return radius;
  }

  /** Returns the volume. */
  public double volume() {
    return 4 * Math.PI / 3 * radius * radius * radius;
  }

  /** Says whether a point is inside or on the surface. */
  public boolean contains(Vector3dc point) {
    Require.point(Name.POINT, point);
    return Triple.length(point.x() - centre.x, point.y() - centre.y, point.z() - centre.z)
        <= radius;
  }

  /** Says whether two spheres share a point. */
  public boolean overlaps(BoundingSphere other) {
    return centre.distance(Require.present(Name.OTHER, other).centre) <= radius + other.radius;
  }

  /** Measures from the centre as it was rounded, so that no point is left out. */
  private BoundingSphere reach(double[] points) {
    radius = Points.distance(points, Points.farthest(points, centre), centre);
    return this;
  }
}
