package dev.graze.shape;

import org.joml.Vector3d;

/**
 * A solid, exactly round cone with its apex on the local +Y axis. Each size is from 0 to {@link
 * Shape#MAX_SIZE}.
 *
 * @param radius the radius of the base
 * @param halfHeight the distance from the origin to the apex, and to the base
 */
public record Cone(float radius, float halfHeight) implements Shape {
  /**
   * Creates a cone.
   *
   * @throws IllegalArgumentException if a size is NaN or out of range
   */
  public Cone {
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
