package dev.graze.internal.convex;

/** A convex polygon in a plane's (u, v), with a depth at each corner, that becomes a manifold. */
public final class Patch {
  /** The most corners that {@link #chooseCorners} chooses. */
  public static final int MAX_CHOSEN = 4;

  private static final int U = 0;
  private static final int V = 1;
  private static final int DEPTH = 2;
  private static final int CORNER = 3;

  /** A cut adds at most one corner, or a few if rounding has bent the polygon. */
  private static final int MAX_CORNERS = 8 * Facet.MAX_CORNERS;

  /** The polygon is in one half, and a cut writes it to the other. */
  private final double[] corners = new double[2 * CORNER * MAX_CORNERS];

  private final int[] chosen = new int[MAX_CHOSEN];
  private int start;
  private int size;

  public void clear() {
    size = 0;
  }

  int size() {
    return size;
  }

  public void add(double u, double v, double depth) {
    int at = start + CORNER * size++;
    corners[at + U] = u;
    corners[at + V] = v;
    corners[at + DEPTH] = depth;
  }

  public double u(int corner) {
    return corners[start + CORNER * corner + U];
  }

  public double v(int corner) {
    return corners[start + CORNER * corner + V];
  }

  public double depth(int corner) {
    return corners[start + CORNER * corner + DEPTH];
  }

  public int deepest() {
    int deepest = 0;
    for (int corner = 1; corner < size; corner++) {
      deepest = depth(corner) > depth(deepest) ? corner : deepest;
    }
    return deepest;
  }

  public int chosen(int k) {
    return chosen[k];
  }

  /**
   * Chooses up to four distinct touching corners, and returns how many: the deepest, and then
   * whichever adds most to the length or area that they span.
   */
  public int chooseCorners(double slack) {
    int count = 1;
    chosen[0] = deepest();
    for (double least = 4 * slack * slack; count < chosen.length; count++) {
      int best = -1;
      double bestGain = least;
      for (int corner = 0; corner < size; corner++) {
        double gain = depth(corner) < -slack ? 0 : gain(corner, count);
        if (gain > bestGain) {
          best = corner;
          bestGain = gain;
        }
      }
      if (best < 0) {
        break;
      }
      chosen[count] = best;
      least = count == 1 ? 2 * slack * Math.sqrt(bestGain) : least;
    }
    return count;
  }

  /** Returns the squared length, or twice the area, that a corner adds to those chosen. */
  private double gain(int corner, int count) {
    if (count == 1) {
      double u = u(corner) - u(chosen[0]);
      double v = v(corner) - v(chosen[0]);
      return u * u + v * v;
    }
    double first = Math.abs(turn(chosen[0], chosen[1], corner));
    if (count == 2) {
      return first;
    }
    double all =
        first
            + Math.abs(turn(chosen[1], chosen[2], corner))
            + Math.abs(turn(chosen[2], chosen[0], corner));
    return (all - Math.abs(turn(chosen[0], chosen[1], chosen[2]))) / 2;
  }

  private double turn(int a, int b, int c) {
    return (u(b) - u(a)) * (v(c) - v(a)) - (v(b) - v(a)) * (u(c) - u(a));
  }

  /**
   * Keeps the part that lies at most a limit along a unit direction, give or take the slack. If
   * there is none, it keeps the nearest corner instead, and returns false.
   */
  public boolean cut(double alongU, double alongV, double limit, double slack) {
    int first = start;
    int end = first + CORNER * size;
    double nearest = Double.POSITIVE_INFINITY;
    double farthest = Double.NEGATIVE_INFINITY;
    for (int at = first; at < end; at += CORNER) {
      double value = alongU * corners[at + U] + alongV * corners[at + V];
      nearest = value < nearest ? value : nearest;
      farthest = value > farthest ? value : farthest;
    }
    double line = nearest > limit ? nearest : limit;
    if (farthest > line + slack) {
      start = CORNER * MAX_CORNERS - first;
      size = 0;
      for (int from = end - CORNER, to = first; to < end; from = to, to += CORNER) {
        double fromPast = alongU * corners[from + U] + alongV * corners[from + V] - line;
        double toPast = alongU * corners[to + U] + alongV * corners[to + V] - line;
        if (fromPast > slack ? toPast < 0 : fromPast < 0 && toPast > slack) {
          addBetween(from, to, fromPast / (fromPast - toPast));
        }
        if (toPast <= slack) {
          addBetween(to, to, 0);
        }
      }
    }
    return nearest <= limit + slack;
  }

  private void addBetween(int from, int to, double share) {
    add(
        corners[from + U] + share * (corners[to + U] - corners[from + U]),
        corners[from + V] + share * (corners[to + V] - corners[from + V]),
        corners[from + DEPTH] + share * (corners[to + DEPTH] - corners[from + DEPTH]));
  }
}
