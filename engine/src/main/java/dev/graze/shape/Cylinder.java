package dev.graze.shape;

import org.joml.Vector3d;

/**
 * A solid, exactly round cylinder along the local Y axis. Each size is from 0 to {@link
 * Shape#MAX_SIZE}.
 *
 * @param radius the distance from the axis to the side
 * @param halfHeight the distance from the centre to each cap
 */
public record Cylinder(float radius, float halfHeight) implements Shape {
  /**
   * Creates a cylinder.
   *
   * @throws IllegalArgumentException if a size is NaN or out of range
   */
  public Cylinder {
    Sizes.check("radius", radius);
    Sizes.check("halfHeight", halfHeight);
  }

  @Override
  public double boundingRadius() {
    return Math.hypot(radius, halfHeight);
  }

  @Override
  public void localBounds(Vector3d min, Vector3d max) {
    Sizes.centredBounds(radius, halfHeight, radius, min, max);
  }
}
