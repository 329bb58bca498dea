package dev.graze.geometry;

import java.util.Arrays;

/**
 * Finds the smallest enclosing sphere by the pivoting of Gärtner's "Fast and Robust Smallest
 * Enclosing Balls": the farthest point joins the four or fewer that hold the sphere, until none is
 * outside. Every subset of those is tried, so points on one circle or sphere need no special care.
 */
final class MinimumSphere {
  private static final double CLOSE_ENOUGH = 1 + 1e-12;

  /** Clouds settle in a few dozen pivots. This ends a cycle among spheres that rounding ties. */
  private static final int MAX_PIVOTS = 200;

  private static final int MAX_SUPPORT = 4;

  /** The x, y and z of the points that hold the sphere. */
  private double[] support;

  private Triple centre;
  private double radius;

  private MinimumSphere(double[] first) {
    support = first;
    centre = new Triple().load(first, 0);
  }

  /** Takes points whose coordinates are of the order of 1. */
  static Triple centre(double[] points) {
    MinimumSphere sphere = new MinimumSphere(Arrays.copyOf(points, 3));
    Triple best = sphere.centre;
    double bestReach = Double.POSITIVE_INFINITY;
    for (int i = 0; i < MAX_PIVOTS && bestReach > CLOSE_ENOUGH * sphere.radius; i++) {
      int farthest = Points.farthest(points, sphere.centre);
      double reach = Points.distance(points, farthest, sphere.centre);
      if (reach < bestReach) {
        bestReach = reach;
        best = sphere.centre;
      }
      if (reach > CLOSE_ENOUGH * sphere.radius) {
        sphere.pivot(new Triple().load(points, farthest));
      }
    }
    return best;
  }

  /** Becomes the smallest sphere around the support and a point outside, which is then on it. */
  private void pivot(Triple outsider) {
    double[] old = support;
    double bestReach = Double.POSITIVE_INFINITY;
    for (int subset = 1; subset < 1 << (old.length / 3); subset++) {
      if (Integer.bitCount(subset) < MAX_SUPPORT) {
        double[] chosen = select(outsider, old, subset);
        Triple candidate = circumcentre(chosen);
        double own = candidate.distance(outsider);
        double reach =
            Math.max(own, Points.distance(old, Points.farthest(old, candidate), candidate));
        if (reach < bestReach) {
          bestReach = reach;
          support = chosen;
          centre = candidate;
          radius = own;
        }
      }
    }
  }

  private static double[] select(Triple first, double[] others, int subset) {
    double[] chosen = new double[3 + 3 * Integer.bitCount(subset)];
    first.store(chosen, 0);
    for (int rest = subset, at = 3; rest != 0; rest &= rest - 1, at += 3) {
      System.arraycopy(others, 3 * Integer.numberOfTrailingZeros(rest), chosen, at, 3);
    }
    return chosen;
  }

  /**
   * Returns the centre of the least sphere through a simplex's corners. It is NaN if it lies
   * outside the simplex, for then a smaller sphere holds them.
   */
  private static Triple circumcentre(double[] corners) {
    Triple first = new Triple().load(corners, 0);
    Triple[] edges = new Triple[corners.length / 3 - 1];
    Arrays.setAll(edges, i -> new Triple().load(corners, 3 * i + 3).add(first, -1));
    double[] shares = solveShares(edges);
    double total = 0;
    for (int i = 0; i < edges.length; i++) {
      first.add(edges[i], shares[i] >= 0 ? shares[i] : Double.NaN);
      total += shares[i];
    }
    return total <= 1 ? first : first.scale(Double.NaN);
  }

  /** Finds the mix of the edges that reaches halfway along each, by Gauss-Jordan elimination. */
  private static double[] solveShares(Triple[] edges) {
    int size = edges.length;
    double[][] rows = new double[size][size + 1];
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        rows[i][j] = edges[i].dot(edges[j]);
      }
      rows[i][size] = rows[i][i] / 2;
    }
    for (int pivot = 0; pivot < size; pivot++) {
      for (int i = 0; i < size; i++) {
        double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
        for (int j = pivot; j <= size; j++) {
          rows[i][j] -= factor * rows[pivot][j];
        }
      }
    }
    double[] shares = new double[size];
    Arrays.setAll(shares, i -> rows[i][size] / rows[i][i]);
    return shares;
  }
}
