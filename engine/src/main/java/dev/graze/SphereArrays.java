package dev.graze;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;

/**
 * Spheres in a caller's arrays, which are not copied.
 *
 * @param positions x, y and z for each sphere
 * @param radii a radius for each sphere
 */
@SuppressWarnings("ArrayRecordComponent") // Sharing the arrays is the purpose.
public record SphereArrays(double[] positions, float[] radii) {
  /** Names the arrays. Their contents are checked when they are used. */
  public SphereArrays {
    Checks.present(Argument.POSITIONS, positions);
    Checks.present(Argument.RADII, radii);
  }

  void checkLengths(int count) {
    Checks.length(Argument.POSITIONS, positions.length, 3L * count);
    Checks.length(Argument.RADII, radii.length, count);
  }
}
