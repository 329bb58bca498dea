package dev.graze.internal.hull;

import java.util.Arrays;

/** The convex polygon around vertices that lie in one plane but for rounding. */
final class Outline {
  private final double[] flat;
  private final int[] ring;
  private int first;

  private Outline(double[] flat) {
    this.flat = flat;
    ring = PlanarHull.of(flat);
  }

  /**
   * Returns the corners, counter-clockwise about the normal, without those that are within the
   * tolerance of an edge. A sliver too thin for doubles has fewer than three.
   */
  static int[] of(Cloud cloud, int[] vertices, double[] unitNormal, double tolerance) {
    int[] corners = new Outline(project(cloud, vertices, unitNormal)).simplify(tolerance);
    Arrays.setAll(corners, i -> vertices[corners[i]]);
    return corners;
  }

  /** Projects along the normal: along an axis, a short edge could come out tilted inward. */
  private static double[] project(Cloud cloud, int[] vertices, double[] unitNormal) {
    double[] tangents = Tangents.of(unitNormal[0], unitNormal[1], unitNormal[2]);
    double[] flat = new double[2 * vertices.length];
    for (int i = 0; i < vertices.length; i++) {
      flat[2 * i] = cloud.along(vertices[0], vertices[i], tangents, 0);
      flat[2 * i + 1] = cloud.along(vertices[0], vertices[i], tangents, 3);
    }
    return flat;
  }

  private int[] simplify(double tolerance) {
    // The farthest point from any other is a true corner, not one along an edge.
    int farthest = 0;
    for (int i = 1; i < ring.length; i++) {
      farthest = dot(0, i, 0, i) > dot(0, farthest, 0, farthest) ? i : farthest;
    }
    first = farthest;
    int[] kept = new int[ring.length];
    int count = 0;
    for (int from = 0; from < ring.length; from = edgeEnd(from, tolerance)) {
      kept[count++] = point(from);
    }
    return count < 3 ? ring : Arrays.copyOf(kept, count);
  }

  /** Returns how far an edge can reach while all that it skips is within the tolerance of it. */
  private int edgeEnd(int from, double tolerance) {
    int peak = from + 1;
    for (int to = from + 2; to <= ring.length; to++) {
      while (peak + 1 < to && bulge(from, peak + 1, to) >= bulge(from, peak, to)) {
        peak++;
      }
      if (dot(from, from + 1, from, to) <= 0
          || dot(to - 1, to, from, to) <= 0
          || bulge(from, peak, to) > tolerance * Math.sqrt(dot(from, to, from, to))) {
        return to - 1;
      }
    }
    return ring.length;
  }

  private double bulge(int from, int peak, int to) {
    return offset(from, peak, 0) * offset(from, to, 1)
        - offset(from, peak, 1) * offset(from, to, 0);
  }

  private double dot(int a, int b, int c, int d) {
    return offset(a, b, 0) * offset(c, d, 0) + offset(a, b, 1) * offset(c, d, 1);
  }

  private double offset(int from, int to, int axis) {
    return flat[2 * point(to) + axis] - flat[2 * point(from) + axis];
  }

  private int point(int step) {
    return ring[(first + step) % ring.length];
  }
}
