package dev.graze.bench.peer;

/** The corners of the hulls that stand in for round shapes where a peer has none. */
final class Facets {
  /** Keeps a side within 0.5% of the radius from the true surface. */
  private static final int SIDES = 32;

  private Facets() {}

  static float[] cylinder(float radius, float halfHeight) {
    var points = new float[6 * SIDES];
    ring(points, 0, radius, -halfHeight);
    ring(points, 3 * SIDES, radius, halfHeight);
    return points;
  }

  static float[] cone(float radius, float halfHeight) {
    var points = new float[3 * SIDES + 3];
    points[1] = halfHeight;
    ring(points, 3, radius, -halfHeight);
    return points;
  }

  private static void ring(float[] points, int start, float radius, float y) {
    for (int side = 0; side < SIDES; side++) {
      double angle = 2 * Math.PI * side / SIDES;
      points[start + 3 * side] = (float) (radius * Math.cos(angle));
      points[start + 3 * side + 1] = y;
      points[start + 3 * side + 2] = (float) (radius * Math.sin(angle));
    }
  }
}
