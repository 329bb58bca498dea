package dev.graze;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.shape.Shape;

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

  void check(int count) {
    Checks.length(Argument.POSITIONS, positions.length, 3L * count);
    Checks.length(Argument.RADII, radii.length, count);
    Checks.coordinates(Argument.POSITIONS, positions, 0, 3 * count);
    Checks.sizes(Argument.RADII, radii, 0, count, Shape.MAX_SIZE);
  }
}
