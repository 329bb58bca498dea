package dev.graze.reference;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Finds the direction along which two convex solids overlap least, by branch and bound over the
 * sphere of directions. It has no local minimum to be caught in, and builds no simplex or polytope.
 */
public final class DirectionSearch {
  /** Moving b by the depth along the normal makes the two touch. It is negative across a gap. */
  public record Least(double depth, Vec normal) {}

  /** A direction, and the farthest point along it of a's core minus b's. */
  private record Sample(Vec direction, Vec point) {}

  /** A triangle of directions, none of which gives less overlap than the bound. */
  private record Cell(Sample first, Sample second, Sample third, double bound) {}

  /**
   * Only a whole valley of equally good directions, as around an axis, takes this many to rule out.
   */
  private static final int MOST_CELLS = 2_000;

  private final Solid a;
  private final Solid b;
  private final PriorityQueue<Cell> cells =
      new PriorityQueue<>(Comparator.comparingDouble(Cell::bound));
  private Least least = new Least(Double.POSITIVE_INFINITY, Vec.Y);

  private DirectionSearch(Solid a, Solid b) {
    this.a = a;
    this.b = b;
  }

  /** The answer is good to a fiftieth of the engine's finest tolerance. */
  public static Least between(Solid a, Solid b) {
    return between(a, b, Double.NEGATIVE_INFINITY);
  }

  /** The same, but settles for the first direction whose depth is below a floor. */
  static Least between(Solid a, Solid b, double floor) {
    return new DirectionSearch(a, b).run(floor, Integer.MAX_VALUE);
  }

  /** A depth that is no less than the true one, after a few steps. */
  static double roughly(Solid a, Solid b) {
    return new DirectionSearch(a, b).run(Double.NEGATIVE_INFINITY, 6).depth;
  }

  private Least run(double floor, int steps) {
    Sample[] equator = {
      sample(Vec.X), sample(Vec.Z), sample(Vec.X.times(-1)), sample(Vec.Z.times(-1))
    };
    for (Sample pole : new Sample[] {sample(Vec.Y), sample(Vec.Y.times(-1))}) {
      for (int i = 0; i < 4 && least.depth >= floor; i++) {
        add(equator[i], equator[(i + 1) % 4], pole);
      }
    }
    double precision =
        1e-8 * (a.boundingRadius() + b.boundingRadius())
            + 1e-12 * a.centre().minus(b.centre()).length();
    while (steps-- > 0 && least.depth >= floor && least.depth - cells.element().bound > precision) {
      Cell cell = cells.remove();
      Sample middle = sample(cell.first.direction.plus(cell.second.direction).unit());
      add(cell.third, cell.first, middle);
      add(cell.second, cell.third, middle);
      // Near touching, the answer must be exact even for a needle, whose valley is long.
      if (cells.size() > MOST_CELLS * (Math.abs(least.depth) < 1e6 * precision ? 50 : 1)) {
        keepThoseNearTheBest();
      }
    }
    return least;
  }

  private void keepThoseNearTheBest() {
    List<Cell> near =
        cells.stream()
            .sorted(Comparator.comparingDouble(cell -> -cell.third.direction.dot(least.normal)))
            .limit(MOST_CELLS / 20)
            .toList();
    cells.clear();
    cells.addAll(near);
  }

  private Sample sample(Vec direction) {
    Vec point =
        a.farthest(direction)
            .minus(b.farthest(direction.times(-1)))
            .plus(a.centre().minus(b.centre()));
    double depth = point.dot(direction) + a.rounding() + b.rounding();
    if (depth < least.depth) {
      least = new Least(depth, direction);
    }
    return new Sample(direction, point);
  }

  /**
   * Any mean of the three points is in the difference, so it bounds the overlap from below. The
   * best is one of the points, or a mean that is equally far along two of the directions, or all
   * three.
   */
  private void add(Sample... corners) {
    Sample first = corners[0];
    Sample second = corners[1];
    Sample third = corners[2];
    Vec[] heights = new Vec[3];
    for (int i = 0; i < 3; i++) {
      Vec point = corners[i].point;
      heights[i] =
          new Vec(
              point.dot(first.direction), point.dot(second.direction), point.dot(third.direction));
    }
    double bound = levelMean(heights[0], heights[1], heights[2]);
    for (int i = 0; i < 3; i++) {
      Vec from = heights[i];
      Vec step = heights[(i + 1) % 3].minus(from);
      bound = Math.max(bound, lowest(from));
      bound = Math.max(bound, along(from, step, (from.x() - from.y()) / (step.y() - step.x())));
      bound = Math.max(bound, along(from, step, (from.y() - from.z()) / (step.z() - step.y())));
      bound = Math.max(bound, along(from, step, (from.z() - from.x()) / (step.x() - step.z())));
    }
    // A mean of the directions is shorter than 1, which makes a negative bound more so.
    double cosine =
        lowest(
            new Vec(
                first.direction.dot(second.direction),
                second.direction.dot(third.direction),
                third.direction.dot(first.direction)));
    bound = Math.min(bound, bound / Math.sqrt((1 + 2 * cosine) / 3));
    cells.add(new Cell(first, second, third, bound + a.rounding() + b.rounding()));
  }

  private static double along(Vec from, Vec step, double share) {
    return share > 0 && share < 1 ? lowest(from.plus(step.times(share))) : Double.NEGATIVE_INFINITY;
  }

  private static double levelMean(Vec p, Vec q, Vec r) {
    Vec weights =
        new Vec(p.x() - p.y(), q.x() - q.y(), r.x() - r.y())
            .cross(new Vec(p.x() - p.z(), q.x() - q.z(), r.x() - r.z()));
    weights = weights.times(1 / (weights.x() + weights.y() + weights.z()));
    return lowest(weights) >= 0 && weights.length() <= 1
        ? lowest(p.times(weights.x()).plus(q.times(weights.y())).plus(r.times(weights.z())))
        : Double.NEGATIVE_INFINITY;
  }

  private static double lowest(Vec values) {
    return Math.min(values.x(), Math.min(values.y(), values.z()));
  }
}
