package dev.graze.internal.narrowphase;

/** A convex polygon in a plane's (u, v), with a depth at each corner, that becomes a manifold. */
final class Patch {
  private static final int U = 0;
  private static final int V = 1;
  private static final int DEPTH = 2;
  private static final int CORNER = 3;

  /** A quadrilateral cut four times has eight corners, or twice that if rounding bends it. */
  private static final int MAX_CORNERS = 24;

  private double[] corners = new double[CORNER * MAX_CORNERS];
  private double[] spare = new double[CORNER * MAX_CORNERS];
  private final int[] chosen = new int[ContactTable.MAX_MANIFOLD];
  private int size;

  void clear() {
    size = 0;
  }

  void add(double u, double v, double depth) {
    corners[CORNER * size + U] = u;
    corners[CORNER * size + V] = v;
    corners[CORNER * size + DEPTH] = depth;
    size++;
  }

  double u(int corner) {
    return corners[CORNER * corner + U];
  }

  double v(int corner) {
    return corners[CORNER * corner + V];
  }

  double depth(int corner) {
    return corners[CORNER * corner + DEPTH];
  }

  void cropU(double min, double max, double slack) {
    cut(U, -1, -min, slack);
    cut(U, 1, max, slack);
  }

  void cropV(double min, double max, double slack) {
    cut(V, -1, -min, slack);
    cut(V, 1, max, slack);
  }

  int deepest() {
    int deepest = 0;
    for (int corner = 1; corner < size; corner++) {
      deepest = depth(corner) > depth(deepest) ? corner : deepest;
    }
    return deepest;
  }

  int chosen(int k) {
    return chosen[k];
  }

  /**
   * Chooses up to four distinct touching corners, and returns how many: the deepest, and then
   * whichever adds most to the length or area that they span.
   */
  int chooseCorners(double slack) {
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
   * Keeps the part where {@code side} times a coordinate is at most a limit, give or take the
   * slack. The shapes are known to touch, so if rounding would leave nothing, the nearest corner
   * stays.
   */
  private void cut(int coordinate, int side, double limit, double slack) {
    double nearest = Double.POSITIVE_INFINITY;
    double farthest = Double.NEGATIVE_INFINITY;
    for (int at = coordinate; at < CORNER * size; at += CORNER) {
      double value = side * corners[at];
      nearest = value < nearest ? value : nearest;
      farthest = value > farthest ? value : farthest;
    }
    double line = nearest > limit ? nearest : limit;
    if (farthest <= line + slack) {
      return;
    }
    double[] whole = corners;
    int end = CORNER * size;
    corners = spare;
    spare = whole;
    size = 0;
    for (int from = end - CORNER, to = 0; to < end; from = to, to += CORNER) {
      double fromPast = side * whole[from + coordinate] - line;
      double toPast = side * whole[to + coordinate] - line;
      if (fromPast > slack ? toPast < 0 : fromPast < 0 && toPast > slack) {
        double share = fromPast / (fromPast - toPast);
        add(
            whole[from + U] + share * (whole[to + U] - whole[from + U]),
            whole[from + V] + share * (whole[to + V] - whole[from + V]),
            whole[from + DEPTH] + share * (whole[to + DEPTH] - whole[from + DEPTH]));
      }
      if (toPast <= slack) {
        add(whole[to + U], whole[to + V], whole[to + DEPTH]);
      }
    }
  }
}
