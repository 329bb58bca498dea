package dev.graze.internal.convex;

import dev.graze.internal.hull.Polytope;
import dev.graze.internal.support.Vec3;

/** Finds a hull's farthest vertex along a direction. */
final class HullSupport {
  /** Up to this many vertices, trying them all is faster than climbing. It is a power of two. */
  private static final int FEW_VERTICES = 32;

  private int last;

  void restart() {
    last = 0;
  }

  /** The hull lies within a radius of a centre. */
  int farthest(Polytope hull, Vec3 direction, Vec3 centre, double radius) {
    float[] vertices = hull.vertices;
    if (vertices.length > 3 * FEW_VERTICES) {
      return climb(hull, direction);
    }
    // Positive doubles order as their bits do, and the lowest bits can carry the vertex's number.
    double lift = 2 * radius * direction.taxicabLength() - centre.dot(direction);
    long best = 0;
    for (int vertex = 0; vertex < vertices.length / 3; vertex++) {
      long bits = Double.doubleToRawLongBits(along(vertices, vertex, direction) + lift);
      best = Math.max(best, (bits & -FEW_VERTICES) | vertex);
    }
    return (int) best & (FEW_VERTICES - 1);
  }

  private int climb(Polytope hull, Vec3 direction) {
    int best = last;
    double height = along(hull.vertices, best, direction);
    do {
      last = best;
      for (int i = hull.neighbourStarts[last]; i < hull.neighbourStarts[last + 1]; i++) {
        double next = along(hull.vertices, hull.neighbours[i], direction);
        if (next > height) {
          height = next;
          best = hull.neighbours[i];
        }
      }
    } while (best != last);
    return best;
  }

  private static double along(float[] vertices, int vertex, Vec3 direction) {
    return vertices[3 * vertex] * direction.x
        + vertices[3 * vertex + 1] * direction.y
        + vertices[3 * vertex + 2] * direction.z;
  }
}
