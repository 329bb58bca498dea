package dev.graze.shape;

import org.joml.Vector3d;

/**
 * A solid capsule: every point within a radius of a segment along the local Y axis. Each size is
 * from 0 to {@link Shape#MAX_SIZE}.
 *
 * @param radius the distance from the axis to the side
 * @param halfHeight half the length of the segment, not counting the round ends
 */
public record Capsule(float radius, float halfHeight) implements Shape {
  /**
   * Creates a capsule.
   *
   * @throws IllegalArgumentException if a size is NaN or out of range
   */
  public Capsule {
    Sizes.check("radius", radius);
    Sizes.check("halfHeight", halfHeight);
  }

  @Override
  public double boundingRadius() {
    return (double) radius + halfHeight;
  }

  @Override
  public void localBounds(Vector3d min, Vector3d max) {
    Sizes.centredBounds(radius, boundingRadius(), radius, min, max);
  }
}
