package dev.graze.shape;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What is solid in one cell of {@link Voxels}: some boxes within the cube from (0, 0, 0) to (1, 1,
 * 1), which may overlap.
 */
public final class Block {
  /** The most boxes that a block has. */
  public static final int MAX_BOXES = 64;

  /** Nothing. */
  public static final Block AIR = new Block(new float[0]);

  /** The whole cell. */
  public static final Block FULL = box(new Vector3f(0, 0, 0), new Vector3f(1, 1, 1));

  /** The lower half of the cell. */
  public static final Block SLAB = box(new Vector3f(0, 0, 0), new Vector3f(1, 0.5f, 1));

  /** Two steps that rise toward +X. */
  public static final Block STAIRS =
      SLAB.plus(box(new Vector3f(0.5f, 0.5f, 0), new Vector3f(1, 1, 1)));

  private final float[] boxes;

  private Block(float[] boxes) {
    this.boxes = boxes;
  }

  /**
   * Returns the block that is one box.
   *
   * @throws IllegalArgumentException if a corner is outside the cell, or min is above max
   */
  public static Block box(Vector3fc min, Vector3fc max) {
    Checks.present(Argument.MIN, min);
    Checks.present(Argument.MAX, max);
    for (int axis = 0; axis < 3; axis++) {
      Checks.between(Argument.MIN, min.get(axis), 0, 1);
      Checks.between(Argument.MAX, max.get(axis), min.get(axis), 1);
    }
    return new Block(
        new float[] {
          min.x() + 0f, min.y() + 0f, min.z() + 0f, max.x() + 0f, max.y() + 0f, max.z() + 0f
        });
  }

  /**
   * Returns the block that has this one's boxes and another's.
   *
   * @throws IllegalArgumentException if that makes more than {@link #MAX_BOXES}
   */
  public Block plus(Block other) {
    Checks.present(Argument.OTHER, other);
    float[] both = Arrays.copyOf(boxes, boxes.length + other.boxes.length);
    Checks.between(Argument.BOXES, both.length / 6.0, 0, MAX_BOXES);
    System.arraycopy(other.boxes, 0, both, boxes.length, other.boxes.length);
    return new Block(both);
  }

  /** Returns this block after a quarter turn about the cell's Y axis, which takes +X to −Z. */
  public Block turned() {
    float[] turned = boxes.clone();
    for (int at = 0; at < boxes.length; at += 6) {
      turned[at] = boxes[at + 2];
      turned[at + 2] = 1 - boxes[at + 3];
      turned[at + 3] = boxes[at + 5];
      turned[at + 5] = 1 - boxes[at];
    }
    return new Block(turned);
  }

  /** Returns a copy of each box's lowest x, y and z, and then its highest. */
  public float[] boxes() {
    return boxes.clone();
  }

  /** Returns the squared distance from a point to the nearest box, which for air is infinite. */
  double squaredDistance(double x, double y, double z) {
    double least = Double.POSITIVE_INFINITY;
    for (int at = 0; at < boxes.length; at += 6) {
      double outX = x - Math.clamp(x, boxes[at], boxes[at + 3]);
      double outY = y - Math.clamp(y, boxes[at + 1], boxes[at + 4]);
      double outZ = z - Math.clamp(z, boxes[at + 2], boxes[at + 5]);
      least = Math.min(least, outX * outX + outY * outY + outZ * outZ);
    }
    return least;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Block block && Arrays.equals(boxes, block.boxes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(boxes);
  }

  @Override
  public String toString() {
    return "Block" + Arrays.toString(boxes);
  }
}
