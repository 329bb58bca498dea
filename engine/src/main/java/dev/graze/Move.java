package dev.graze;

import dev.graze.internal.support.Refusals;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.walk.Footing;
import dev.graze.internal.walk.Walk;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Where the last {@link Query#moveAndSlide} ended, and what the walker met. The query's next move
 * overwrites it, and its other calls leave it alone.
 */
public final class Move {
  final Walk walk;

  private final Hits hits;

  Move(Walk walk) {
    this.walk = walk;
    hits = new Hits(walk.hits);
  }

  /** Puts the walker's new position in {@code dest}, and returns that. */
  public Vector3d position(Vector3d dest) {
    return inWorld(walk.position, dest);
  }

  /**
   * Says whether the walker stands on something: a slope within its limit, the edge of one, or the
   * bottom of a steep groove.
   */
  public boolean isGrounded() {
    return walk.isGrounded;
  }

  /** Returns the handle of the body that it stands on, or 0 if there is none. */
  public long ground() {
    return walk.isGrounded ? walk.footing.handle : 0;
  }

  /**
   * Returns the ground's user data.
   *
   * @throws IllegalStateException if it is not grounded, as the next three do
   */
  public long groundUserData() {
    return footing().userData;
  }

  /** Returns the triangle, child or block of the ground, as {@link Hits#part} would. */
  public int groundPart() {
    return footing().ground.partA;
  }

  /** Puts the point of the ground that bears it in {@code dest}, and returns that. */
  public Vector3d groundPoint(Vector3d dest) {
    return inWorld(footing().ground.onA, dest);
  }

  /** Puts the ground's unit normal in {@code dest}, and returns that. */
  public Vector3f groundNormal(Vector3f dest) {
    return footing().ground.normal.into(dest);
  }

  /**
   * Returns each surface that stopped or turned the walker, in the order in which it met them. A
   * hit's distance is how far the walker then was from its start.
   */
  public Hits hits() {
    return hits;
  }

  /**
   * Says whether the walker began in something, or squeezed between things, and found no way out.
   * It then stays where it is. A way out is straight, crosses nothing that its centre is outside,
   * and is at most 3 bounding radii long, or 1,000 if its centre is in a solid.
   */
  public boolean isStuck() {
    return walk.isStuck;
  }

  private Footing footing() {
    if (!walk.isGrounded) {
      throw Refusals.notGrounded();
    }
    return walk.footing;
  }

  private Vector3d inWorld(Vec3 offset, Vector3d dest) {
    return dest.set(walk.origin.x + offset.x, walk.origin.y + offset.y, walk.origin.z + offset.z);
  }
}
