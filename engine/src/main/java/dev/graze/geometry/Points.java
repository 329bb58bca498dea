package dev.graze.geometry;

import java.util.Arrays;

/** What the fits do with an array of x, y and z. */
final class Points {
  private Points() {}

  static double[] widen(float[] points) {
    double[] wide = new double[Require.present(Name.POINTS, points).length];
    Arrays.setAll(wide, i -> points[i]);
    return wide;
  }

  /** Returns the points' offsets from an origin, times a scale. */
  static double[] offsets(double[] points, Triple origin, double scale) {
    double[] offsets = new double[points.length];
    Triple point = new Triple();
    for (int at = 0; at < points.length; at += 3) {
      point.load(points, at).add(origin, -1).scale(scale).store(offsets, at);
    }
    return offsets;
  }

  /** Returns the index at which the point farthest from a centre starts. */
  static int farthest(double[] points, Triple centre) {
    int farthest = 0;
    double reach = 0;
    for (int at = 0; at < points.length; at += 3) {
      double distance = distance(points, at, centre);
      if (distance > reach) {
        reach = distance;
        farthest = at;
      }
    }
    return farthest;
  }

  static double distance(double[] points, int at, Triple centre) {
    return Triple.length(
        points[at] - centre.x, points[at + 1] - centre.y, points[at + 2] - centre.z);
  }
}
