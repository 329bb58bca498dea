package dev.graze;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;

/**
 * Oriented boxes in a caller's arrays, which are not copied.
 *
 * @param positions x, y and z for each box's centre
 * @param rotations a quaternion's x, y, z and w for each box, of any non-zero length
 * @param halfExtents half of each box's length along its own x, y and z
 */
@SuppressWarnings("ArrayRecordComponent") // Sharing the arrays is the purpose.
public record BoxArrays(double[] positions, float[] rotations, float[] halfExtents) {
  /** Names the arrays. Their contents are checked when they are used. */
  public BoxArrays {
    Checks.present(Argument.POSITIONS, positions);
    Checks.present(Argument.ROTATIONS, rotations);
    Checks.present(Argument.HALF_EXTENTS, halfExtents);
  }

  void checkLengths(int count) {
    Checks.length(Argument.POSITIONS, positions.length, 3L * count);
    Checks.length(Argument.ROTATIONS, rotations.length, 4L * count);
    Checks.length(Argument.HALF_EXTENTS, halfExtents.length, 3L * count);
  }
}
