package dev.graze.internal.hull;

import java.util.Arrays;

/** The exact convex hull of points in a plane, by Andrew's monotone chain. */
public final class PlanarHull {
  private static final int NONE = -1;

  private final double[] points;
  private final int[] chain;
  private int size;

  private PlanarHull(double[] points) {
    this.points = points;
    chain = new int[points.length + 2];
  }

  /**
   * Returns the numbers of the corners, counter-clockwise from the least x and then y. Of equal
   * points the first is named, and points along an edge are left out.
   *
   * @param points x and y of each; finite, and at least one point
   */
  public static int[] of(double[] points) {
    return new PlanarHull(points).build();
  }

  private int[] build() {
    double[] columns = distinctXs();
    int[] lowest = new int[columns.length];
    Arrays.fill(lowest, NONE);
    int[] highest = lowest.clone();
    for (int point = 0; point < points.length / 2; point++) {
      int column = Arrays.binarySearch(columns, x(point));
      if (lowest[column] == NONE || y(point) < y(lowest[column])) {
        lowest[column] = point;
      }
      if (highest[column] == NONE || y(point) > y(highest[column])) {
        highest[column] = point;
      }
    }
    for (int point : lowest) {
      extend(point, 1);
    }
    int lowerSize = size;
    for (int column = columns.length - 1; column >= 0; column--) {
      extend(highest[column], lowerSize);
    }
    return Arrays.copyOf(chain, size > 1 && chain[size - 1] == chain[0] ? size - 1 : size);
  }

  private double[] distinctXs() {
    double[] xs = new double[points.length / 2];
    Arrays.setAll(xs, this::x);
    Arrays.sort(xs);
    int distinct = 1;
    for (double x : xs) {
      if (x != xs[distinct - 1]) {
        xs[distinct++] = x;
      }
    }
    return Arrays.copyOf(xs, distinct);
  }

  /** Appends a point, after dropping the corners that it hides, except the first {@code kept}. */
  private void extend(int point, int kept) {
    if (size > 0 && chain[size - 1] == point) {
      return;
    }
    while (size > kept && !turnsLeft(chain[size - 2], chain[size - 1], point)) {
      size--;
    }
    chain[size++] = point;
  }

  private boolean turnsLeft(int a, int b, int c) {
    return Exact.turn(x(a), y(a), x(b), y(b), x(c), y(c)) > 0;
  }

  /** Adding zero turns -0 into 0, which sorting would tell apart. */
  private double x(int point) {
    return points[2 * point] + 0.0;
  }

  private double y(int point) {
    return points[2 * point + 1];
  }
}
