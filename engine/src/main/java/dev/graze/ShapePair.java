package dev.graze;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.pieces.Collider;
import dev.graze.internal.pieces.Touches;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.Quaternions;
import dev.graze.internal.support.Refusals;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import dev.graze.shape.Shape;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Tests two posed shapes, a and b, with no world. Set both, ask one of the four questions, and read
 * the details. It allocates nothing once made, and is for one thread at a time.
 *
 * <p>The details are those of the last {@link #distance()}, or of the last {@link #penetration()}
 * or {@link #cast} if that returned true. Reading them at any other time throws {@link
 * IllegalStateException}.
 */
public final class ShapePair {
  private final Collider collider;
  private final Solid a = new Solid();
  private final Solid b = new Solid();
  private final Vec3 positionA = new Vec3();
  private final Vec3 positionB = new Vec3();
  private final Vec3 direction = new Vec3();
  private final Gap gap = new Gap();
  private boolean hasA;
  private boolean hasB;
  private boolean hasResult;
  private double depth;
  private double fraction;

  /**
   * Creates a pair with no shapes, after the {@linkplain WorldOptions#warmUp() warm-up}.
   *
   * @throws IllegalStateException if the JVM was started without the vector module
   */
  public ShapePair() {
    Startup.prepare(true);
    collider = new Collider(ConvexPair.FINE);
  }

  /** Sets a, with no rotation. */
  public ShapePair setA(Shape shape, Vector3dc position) {
    return setA(shape, position, Quaternions.IDENTITY);
  }

  /** Sets a. */
  public ShapePair setA(Shape shape, Vector3dc position, Quaternionfc rotation) {
    a.setChecked(shape, position, rotation, positionA);
    hasA = true;
    hasResult = false;
    return this;
  }

  /** Sets b, with no rotation. */
  public ShapePair setB(Shape shape, Vector3dc position) {
    return setB(shape, position, Quaternions.IDENTITY);
  }

  /** Sets b. */
  public ShapePair setB(Shape shape, Vector3dc position, Quaternionfc rotation) {
    b.setChecked(shape, position, rotation, positionB);
    hasB = true;
    hasResult = false;
    return this;
  }

  /** Says whether the shapes overlap or touch. */
  public boolean overlaps() {
    begin();
    return collider.overlap(a, b);
  }

  /**
   * Returns the distance between the shapes, which is 0 if they overlap, and finds their closest
   * points, or a point that is in both. It is infinite, with no details, for a height field that is
   * all holes.
   */
  public double distance() {
    begin();
    hasResult = collider.distance(a, b, Probe.FAR, gap);
    return hasResult ? Math.max(0, gap.distance) : Double.POSITIVE_INFINITY;
  }

  /**
   * Says whether the shapes overlap or touch, and finds the shortest move of b that parts them. If
   * either is not convex, that is for their deepest contact.
   *
   * @throws TooManyPairsException if too many of their triangles touch
   */
  public boolean penetration() {
    begin();
    try {
      Touches touches = collider.contacts(a, b, false);
      if (touches.size() > 0) {
        gap.set(touches.deepest().gap);
        depth = gap.depth();
        hasResult = true;
      }
    } catch (PairLimitException tooMany) {
      throw new TooManyPairsException(tooMany, 2);
    }
    return hasResult;
  }

  /**
   * Says whether a meets b as it moves by a vector, which may be zero, and finds where. Shapes that
   * start in contact meet at fraction 0, with the normal and points of that contact. A sphere of
   * radius 0 is cast as a {@linkplain Query#rayClosest(Vector3dc, Vector3dc, double) ray}.
   */
  public boolean cast(Vector3dc motion) {
    Checks.point(Argument.MOTION, motion);
    begin();
    direction.set(motion);
    double length = direction.normalise();
    hasResult = collider.cast(b, a, direction, length, gap);
    gap.flip();
    fraction = gap.distance < length ? gap.distance / length : gap.distance == 0 ? 0 : 1;
    return hasResult;
  }

  /** Returns how far b must move along the normal after {@link #penetration()}, and otherwise 0. */
  public double depth() {
    checkResult();
    return depth;
  }

  /** Returns the share of the motion that a made in a {@link #cast}, and otherwise 0. */
  public double fraction() {
    checkResult();
    return fraction;
  }

  /** Puts the unit normal, which points from a to b, in {@code dest}, and returns that. */
  public Vector3f normal(Vector3f dest) {
    checkResult();
    return gap.normal.into(dest);
  }

  /** Puts a's point that is nearest b, or deepest in it, in {@code dest}, and returns that. */
  public Vector3d pointOnA(Vector3d dest) {
    return inWorld(gap.onA, dest);
  }

  /** Puts b's point that is nearest a, or deepest in it, in {@code dest}, and returns that. */
  public Vector3d pointOnB(Vector3d dest) {
    return inWorld(gap.onB, dest);
  }

  /**
   * Returns the number of a's triangle, child or kind of block at its point, or 0 if a is convex.
   */
  public int partA() {
    checkResult();
    return gap.partA;
  }

  /**
   * Returns the number of b's triangle, child or kind of block at its point, or 0 if b is convex.
   */
  public int partB() {
    checkResult();
    return gap.partB;
  }

  private void begin() {
    if (!hasA || !hasB) {
      throw Refusals.noShapes();
    }
    a.position.setDifference(positionA, positionB);
    b.position.set(0, 0, 0);
    hasResult = false;
    depth = 0;
    fraction = 0;
  }

  private Vector3d inWorld(Vec3 point, Vector3d dest) {
    checkResult();
    return dest.set(positionB.x + point.x, positionB.y + point.y, positionB.z + point.z);
  }

  private void checkResult() {
    if (!hasResult) {
      throw Refusals.noResult();
    }
  }
}
