package dev.graze;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.ArrayChecks;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Vec3;

/**
 * Rays in a caller's arrays, which are not copied.
 *
 * @param origins x, y and z for each ray
 * @param directions x, y and z for each ray, of any non-zero length
 * @param ranges how far each ray reaches, which may be infinite
 */
@SuppressWarnings("ArrayRecordComponent") // Sharing the arrays is the purpose.
public record RayArrays(double[] origins, double[] directions, double[] ranges) {
  /** Names the arrays. Their contents are checked when they are used. */
  public RayArrays {
    Checks.present(Argument.ORIGINS, origins);
    Checks.present(Argument.DIRECTIONS, directions);
    Checks.present(Argument.RANGES, ranges);
  }

  /** Makes arrays for this many rays. */
  public RayArrays(int capacity) {
    this(new double[3 * Checks.count(capacity)], new double[3 * capacity], new double[capacity]);
  }

  void check(int count, Vec3 spare) {
    Checks.count(count);
    Checks.length(Argument.ORIGINS, origins.length, 3L * count);
    Checks.length(Argument.DIRECTIONS, directions.length, 3L * count);
    Checks.length(Argument.RANGES, ranges.length, count);
    ArrayChecks.coordinates(Argument.ORIGINS, origins, 0, 3 * count);
    for (int ray = 0; ray < count; ray++) {
      spare.load(directions, 3 * ray);
      Checks.direction(Argument.DIRECTIONS, 3 * ray, spare);
      Checks.range(Argument.RANGES, ray, ranges[ray]);
    }
  }
}
