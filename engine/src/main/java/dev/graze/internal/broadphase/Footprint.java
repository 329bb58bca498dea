package dev.graze.internal.broadphase;

import dev.graze.internal.space.TileGrid;

/**
 * A box's extent across its column, in one int: for each of the two axes, a byte with the lowest of
 * the column's 128 steps that it covers, and a byte with how many lie above its highest. One
 * addition then compares two boxes on all four sides.
 *
 * <p>It is made of two <em>corners</em>, as {@link TileGrid#locate} sums them: a cell's number,
 * above a byte for the step on each axis.
 */
final class Footprint {
  /** The bits that are all clear in the sum of a footprint and a mirrored one if they overlap. */
  static final int CARRIES = 0x8080_8080;

  /** Rotating a footprint by this many bits mirrors it. */
  static final int MIRROR = 16;

  static final int LAST_STEP = TileGrid.STEPS - 1;

  private static final int STEPS = 0x7F7F;

  private Footprint() {}

  static int of(int lowCorner, int highCorner) {
    return (lowCorner & STEPS) | (~highCorner & STEPS) << MIRROR;
  }

  static int cell(int corner) {
    return corner >>> TileGrid.STEP_BYTES_BITS;
  }
}
