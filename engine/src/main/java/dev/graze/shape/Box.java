package dev.graze.shape;

import org.joml.Vector3d;

/**
 * A solid box centred on its body's position. Each half extent is from 0, which makes the box flat,
 * to {@link Shape#MAX_SIZE}. A box whose body has no rotation is axis-aligned.
 *
 * @param halfX half the length along the local X axis
 * @param halfY half the length along the local Y axis
 * @param halfZ half the length along the local Z axis
 */
public record Box(float halfX, float halfY, float halfZ) implements Shape {
  /**
   * Creates a box.
   *
   * @throws IllegalArgumentException if a half extent is NaN or out of range
   */
  public Box {
    Sizes.check("halfX", halfX);
    Sizes.check("halfY", halfY);
    Sizes.check("halfZ", halfZ);
  }

  @Override
  public double boundingRadius() {
    return Math.sqrt((double) halfX * halfX + (double) halfY * halfY + (double) halfZ * halfZ);
  }

  @Override
  public void localBounds(Vector3d min, Vector3d max) {
    Sizes.centredBounds(halfX, halfY, halfZ, min, max);
  }
}
