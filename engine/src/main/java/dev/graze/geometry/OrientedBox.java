package dev.graze.geometry;

import dev.graze.shape.Box;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A reusable, closed box in any orientation. A new one is the point at the origin. Only fitting and
 * {@link #toShape} allocate.
 */
public final class OrientedBox {
  /** Keeps rounding from rejecting boxes that touch corner to corner. */
  private static final double OUTER_MARGIN = 1 + Triangles.ROUNDING;

  private final Triple centre = new Triple();
  private final Triple half = new Triple();
  private final Rotation turn = new Rotation();
  private final Pose pose = new Pose();

  /** Creates a box of no size at the origin. */
  public OrientedBox() {}

  /** Takes the place of a body that has a box shape, and returns this. */
  public OrientedBox set(Box shape, Vector3dc position, Quaternionfc rotation) {
    Require.present(Name.SHAPE, shape);
    centre.set(pose.set(position, rotation).position);
    turn.set(rotation);
    half.set(shape.halfX(), shape.halfY(), shape.halfZ());
    return this;
  }

  /** Takes the place of an aligned box, and returns this. */
  public OrientedBox set(AlignedBox box) {
    Require.present(Name.BOX, box).centre(centre);
    box.halfExtents(half);
    turn.set(0, 0, 0, 1);
    return this;
  }

  /**
   * Becomes a tight box around some points, and returns this. It contains them all, and is their
   * aligned box unless a turned one is tighter. It comes from a search over their convex hull, so
   * it is usually, but not surely, within a percent of the least volume.
   *
   * @param points x, y and z of at least one
   */
  public OrientedBox fit(double[] points) {
    AlignedBox aligned = new AlignedBox().fit(points);
    Triple origin = aligned.centre(new Triple());
    double[] offsets = Points.offsets(points, origin, aligned.scale());
    Frame frame = BoxSearch.tightest(offsets);
    // The box is measured with the rotation as a caller reads it, in floats.
    turn.set(turn.setAxes(frame.u, frame.v, frame.n).copyTo(new Quaternionf()));
    AlignedBox local = new AlignedBox().fit(turnBack(offsets));
    turn.turn(local.centre(centre)).divide(aligned.scale()).add(origin, 1);
    reach(points);
    Triple alignedHalf = aligned.halfExtents(new Triple());
    if (BoxSearch.GAIN * cost(alignedHalf, aligned.scale()) <= cost(half, aligned.scale())) {
      set(aligned).reach(points);
    }
    return this;
  }

  /** Does what {@link #fit(double[])} does, for floats such as a mesh's vertices. */
  public OrientedBox fit(float[] points) {
    return fit(Points.widen(points));
  }

  /**
   * Writes this box turned about the origin and then moved, and returns {@code dest}, which may be
   * this.
   */
  public OrientedBox transform(Vector3dc position, Quaternionfc rotation, OrientedBox dest) {
    Pose by = Require.present(Name.DEST, dest).pose.set(position, rotation);
    by.apply(dest.centre.set(centre));
    dest.turn.setProduct(by.rotation, turn);
    dest.half.set(half);
    return dest;
  }

  /** Writes the centre, and returns {@code dest}. */
  public Vector3d centre(Vector3d dest) {
    return centre.copyTo(dest);
  }

  /** Writes half the length along each of the box's own axes, and returns {@code dest}. */
  public Vector3d halfExtents(Vector3d dest) {
    return half.copyTo(dest);
  }

  /** Writes the unit rotation from the box's own axes to the world's, and returns {@code dest}. */
  public Quaternionf rotation(Quaternionf dest) {
    return turn.copyTo(dest);
  }

  /**
   * Returns the shape for a body at this box's centre and rotation, with its extents rounded up.
   *
   * @throws IllegalArgumentException if the box is larger than a shape may be
   */
  public Box toShape() {
    return new Box(roundUp(half.x), roundUp(half.y), roundUp(half.z));
  }

  /** Returns the volume. */
  public double volume() {
    return 8 * half.x * half.y * half.z;
  }

  /** Says whether a point is inside or on the surface. */
  public boolean contains(Vector3dc point) {
    Require.point(Name.POINT, point);
    double x = point.x() - centre.x;
    double y = point.y() - centre.y;
    double z = point.z() - centre.z;
    return Math.abs(turn.axisX.dot(x, y, z)) <= half.x
        && Math.abs(turn.axisY.dot(x, y, z)) <= half.y
        && Math.abs(turn.axisZ.dot(x, y, z)) <= half.z;
  }

  /** Writes the least aligned box around this one, and returns {@code dest}. */
  public AlignedBox bounds(AlignedBox dest) {
    return Require.present(Name.DEST, dest).setAround(centre, half, turn);
  }

  /** Writes the sphere through the corners, and returns {@code dest}. */
  public BoundingSphere outerSphere(BoundingSphere dest) {
    return sphere(half.length(), dest);
  }

  /** Writes the largest sphere about the centre that fits inside, and returns {@code dest}. */
  public BoundingSphere innerSphere(BoundingSphere dest) {
    return sphere(innerRadius(), dest);
  }

  /** Says whether the outer spheres are apart, and so the boxes too. False decides nothing. */
  public boolean quickReject(OrientedBox other) {
    return isBeyondOuter(Require.present(Name.OTHER, other).centre, other.half.length());
  }

  /** Says whether a sphere misses the outer sphere, and so the box too. False decides nothing. */
  public boolean quickReject(BoundingSphere other) {
    return isBeyondOuter(Require.present(Name.OTHER, other).centre, other.radius);
  }

  /** Says whether the inner spheres touch, and so the boxes too. False decides nothing. */
  public boolean quickAccept(OrientedBox other) {
    return touchesInner(Require.present(Name.OTHER, other).centre, other.innerRadius());
  }

  /** Says whether a sphere touches the inner sphere, and so the box too. False decides nothing. */
  public boolean quickAccept(BoundingSphere other) {
    return touchesInner(Require.present(Name.OTHER, other).centre, other.radius);
  }

  private boolean isBeyondOuter(Triple otherCentre, double radius) {
    return centre.distance(otherCentre) > OUTER_MARGIN * (half.length() + radius);
  }

  private boolean touchesInner(Triple otherCentre, double radius) {
    return centre.distance(otherCentre) <= innerRadius() + radius;
  }

  private double innerRadius() {
    return Math.min(half.x, Math.min(half.y, half.z));
  }

  private BoundingSphere sphere(double radius, BoundingSphere dest) {
    Require.present(Name.DEST, dest).centre.set(centre);
    dest.radius = radius;
    return dest;
  }

  private double[] turnBack(double[] points) {
    Triple point = new Triple();
    for (int at = 0; at < points.length; at += 3) {
      turn.turnBack(point.load(points, at)).store(points, at);
    }
    return points;
  }

  /** Measures from the centre as it was rounded, so that no point is left out. */
  private void reach(double[] points) {
    half.set(0, 0, 0);
    Triple local = new Triple();
    for (int at = 0; at < points.length; at += 3) {
      turn.turnBack(local.load(points, at).add(centre, -1));
      half.set(
          Math.max(half.x, Math.abs(local.x)),
          Math.max(half.y, Math.abs(local.y)),
          Math.max(half.z, Math.abs(local.z)));
    }
  }

  private static double cost(Triple half, double scale) {
    return Frame.cost(2 * half.x * scale, 2 * half.y * scale, 2 * half.z * scale);
  }

  private static float roundUp(double value) {
    float nearest = (float) value;
    return nearest < value ? Math.nextUp(nearest) : nearest;
  }
}
