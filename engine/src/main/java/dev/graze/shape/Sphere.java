package dev.graze.shape;

import org.joml.Vector3d;

/**
 * A solid sphere about its body's position.
 *
 * @param radius from 0, which makes a point, to {@link Shape#MAX_SIZE}
 */
public record Sphere(float radius) implements Shape {
  /**
   * Creates a sphere.
   *
   * @throws IllegalArgumentException if the radius is NaN or out of range
   */
  public Sphere {
    Sizes.check("radius", radius);
  }

  @Override
  public double boundingRadius() {
    return radius;
  }

  @Override
  public void localBounds(Vector3d min, Vector3d max) {
    Sizes.centredBounds(radius, radius, radius, min, max);
  }
}
