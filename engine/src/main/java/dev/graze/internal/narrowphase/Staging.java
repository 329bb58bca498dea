package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.OFFSET;
import static dev.graze.internal.narrowphase.Rows.W;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;

/**
 * Copies bodies' attributes into a range of lanes, where {@code bodies[lane]} is the body to read.
 * The loops are short so that the processor keeps many cache misses in flight.
 */
final class Staging {
  private Staging() {}

  /** Subtracts in doubles, which makes a pair's result the same anywhere in the world. */
  static void offsets(
      double[] positionsA,
      int[] bodiesA,
      double[] positionsB,
      int[] bodiesB,
      float[] rows,
      int from,
      int to) {
    for (int lane = from; lane < to; lane++) {
      int a = 3 * bodiesA[lane];
      int b = 3 * bodiesB[lane];
      rows[OFFSET + X + lane] = (float) (positionsB[b] - positionsA[a]);
      rows[OFFSET + Y + lane] = (float) (positionsB[b + 1] - positionsA[a + 1]);
      rows[OFFSET + Z + lane] = (float) (positionsB[b + 2] - positionsA[a + 2]);
    }
  }

  static void rotations(float[] rotations, int[] bodies, float[] rows, int row, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      int at = 4 * bodies[lane];
      rows[row + X + lane] = rotations[at];
      rows[row + Y + lane] = rotations[at + 1];
      rows[row + Z + lane] = rotations[at + 2];
      rows[row + W + lane] = rotations[at + 3];
    }
  }

  static void halfExtents(float[] sizes, int[] bodies, float[] rows, int row, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      int at = 3 * bodies[lane];
      rows[row + X + lane] = sizes[at];
      rows[row + Y + lane] = sizes[at + 1];
      rows[row + Z + lane] = sizes[at + 2];
    }
  }

  /** Reads radii that are {@code stride} elements apart. */
  static void radii(
      float[] sizes, int stride, int[] bodies, float[] rows, int row, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      rows[row + lane] = sizes[stride * bodies[lane]];
    }
  }
}
