package dev.graze;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;

/**
 * A caller's arrays for the results of a batch of rays.
 *
 * @param bodies the handle that each ray hit, or 0 if it hit nothing
 * @param distances how far each ray went, or infinity
 * @param normals the x, y and z of each hit's normal, or zeros
 */
@SuppressWarnings("ArrayRecordComponent") // Sharing the arrays is the purpose.
public record RayHitArrays(long[] bodies, double[] distances, float[] normals) {
  /** Names the arrays. */
  public RayHitArrays {
    Checks.present(Argument.BODIES, bodies);
    Checks.present(Argument.DISTANCES, distances);
    Checks.present(Argument.NORMALS, normals);
  }

  /** Makes arrays for this many rays. */
  public RayHitArrays(int capacity) {
    this(new long[Checks.count(capacity)], new double[capacity], new float[3 * capacity]);
  }

  void check(int count) {
    Checks.length(Argument.BODIES, bodies.length, count);
    Checks.length(Argument.DISTANCES, distances.length, count);
    Checks.length(Argument.NORMALS, normals.length, 3L * count);
  }
}
