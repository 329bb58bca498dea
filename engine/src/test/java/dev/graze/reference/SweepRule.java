package dev.graze.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The bodies that a solid meets as it moves a length along a unit direction. The depth of two
 * convex solids is concave along a line, so plain searches find where it peaks and where it starts.
 */
public record SweepRule(Solid mover, Vec direction, double length) implements QueryRule {
  private static final int PEAK_STEPS = 60;
  private static final int BISECTIONS = 45;

  /** Of the distance to a body: how far off a line may be by the time that it gets there. */
  private static final double DRIFT = 1e-12;

  /** A ray is the sweep of a point. */
  public static SweepRule ray(Vec origin, Vec direction, double range) {
    return new SweepRule(new Ball(origin, 0), direction.unit(), range);
  }

  @Override
  public Window window(Solid body) {
    Vec start = mover.centre().minus(body.centre());
    double drift = DRIFT * start.length();
    double reach = 1.01 * (mover.boundingRadius() + body.boundingRadius()) + 2 * drift;
    double abreast = -start.dot(direction);
    double from = Math.max(0, abreast - reach);
    double to = Math.min(length, abreast + reach);
    if (from > to || start.plus(direction.times(abreast)).length() > reach) {
      return Window.MISS;
    }
    Solid fixed = body.at(Vec.ZERO);
    DoubleUnaryOperator depth = travel -> Separation.depth(fixed, moved(body, travel));
    double peak = peak(depth, from, to);
    double tolerance = new PairJudge(fixed, mover).touchTolerance() + drift;
    return new Window(
        firstAt(-tolerance, depth, from, peak), firstAt(tolerance, depth, from, peak));
  }

  @Override
  public List<String> geometryFaults(Solid body, Hit hit) {
    Vec point = hit.point().minus(body.centre());
    Solid there = moved(body, hit.distance());
    double blur = Witness.blur(body.centre()) + DRIFT * hit.distance();
    List<String> faults = new ArrayList<>();
    if (hit.distance() == 0 && mover instanceof Ball ball && ball.radius() == 0) {
      Witness.check(faults, "the point", point.minus(there.centre()).length(), blur);
      Witness.check(faults, "the normal", hit.normal().plus(direction).length(), 1e-6);
    } else {
      Solid fixed = body.at(Vec.ZERO);
      double gap = hit.distance() == 0 ? Math.min(0, -Separation.depth(fixed, there)) : 0;
      faults.addAll(Witness.faults(fixed, there, gap, hit.normal(), point, blur));
    }
    if (hit.distance() > length * (1 + 1e-15)) {
      faults.add("past the end");
    }
    return faults;
  }

  /** The mover after some travel, with the body's centre as the origin. */
  private Solid moved(Solid body, double travel) {
    return mover.at(mover.centre().minus(body.centre()).plus(direction.times(travel)));
  }

  private static double peak(DoubleUnaryOperator depth, double from, double to) {
    for (int step = 0; step < PEAK_STEPS; step++) {
      double third = (to - from) / 3;
      if (depth.applyAsDouble(from + third) < depth.applyAsDouble(to - third)) {
        from += third;
      } else {
        to -= third;
      }
    }
    return from;
  }

  private static double firstAt(double level, DoubleUnaryOperator depth, double from, double peak) {
    if (depth.applyAsDouble(from) >= level) {
      return from;
    }
    if (depth.applyAsDouble(peak) < level) {
      return Double.POSITIVE_INFINITY;
    }
    for (int step = 0; step < BISECTIONS; step++) {
      double middle = (from + peak) / 2;
      if (depth.applyAsDouble(middle) < level) {
        from = middle;
      } else {
        peak = middle;
      }
    }
    return peak;
  }
}
