package dev.graze.internal.space;

import org.jspecify.annotations.Nullable;

/** Axis-aligned boxes, each known by an index. Several threads may read at once. */
public interface BoxSource {
  /** The doubles of one box: three minima, then three maxima. */
  int BOX = 6;

  /**
   * Writes the boxes of the given ascending indices, and turns each index into a tag by adding the
   * flags of {@link Entry}. It may leave boxes out, and returns how many remain.
   */
  int read(int[] tags, int count, double[] boxes);

  /**
   * Returns, for each index, the radius of a sphere about its box's centre that holds it, if known.
   */
  default float @Nullable [] radii() {
    return null;
  }
}
