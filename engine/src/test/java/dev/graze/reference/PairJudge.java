package dev.graze.reference;

import java.util.ArrayList;
import java.util.List;

/** Judges what the engine says of two solids, within the tolerances that it promises. */
public final class PairJudge {
  /** One point of a manifold, midway between surfaces that overlap there by {@code depth}. */
  public record ManifoldPoint(Vec point, double depth) {}

  private static final double UNIT_LENGTH_TOLERANCE = 1e-5;

  private final Solid a;
  private final Solid b;
  private final double trueDepth;
  private final double touchTolerance;
  private final double tolerance;
  private final double pointTolerance;

  public PairJudge(Solid a, Solid b) {
    this.a = a;
    this.b = b;
    trueDepth = Separation.depth(a, b);
    double smaller = Math.min(a.boundingRadius(), b.boundingRadius());
    double larger = Math.max(a.boundingRadius(), b.boundingRadius());
    touchTolerance = 2e-5 * smaller + 1e-6 * larger;
    tolerance = 2e-4 * smaller + 2e-6 * larger;
    // A point is a position, and so no finer than the doubles around it.
    pointTolerance = tolerance + Math.ulp(a.centre().length());
  }

  /** How near to touching a pair may be reported or not. */
  public double touchTolerance() {
    return touchTolerance;
  }

  /** Whether the pair overlaps too deeply to be left out. */
  public boolean mustTouch() {
    return trueDepth > touchTolerance;
  }

  /** Whether the pair is close enough to be reported. */
  public boolean mayTouch() {
    return trueDepth >= -touchTolerance && Separation.distance(a, b) <= touchTolerance;
  }

  /**
   * What is wrong with a contact. Several normals and points can be right, so each is held to its
   * meaning: moving b by the depth along the normal parts the two, and the point is no further than
   * half the depth from either surface.
   */
  public List<String> contactFaults(double depth, Vec normal, Vec point) {
    List<String> faults = new ArrayList<>();
    double expected = Math.max(trueDepth, 0);
    if (depth < 0 || exceeds(depth - expected, tolerance)) {
      faults.add("depth " + depth + " should be " + expected);
    }
    double overlap = Separation.overlapAlong(a, b, normal.unit());
    if (exceeds(normal.length() - 1, UNIT_LENGTH_TOLERANCE)) {
      faults.add("normal " + normal + " is not of unit length");
    } else if (exceeds(overlap - expected, tolerance)) {
      faults.add("normal " + normal + " parts them after " + overlap + ", not " + expected);
    }
    double offSurface =
        Math.max(Math.abs(a.signedDistance(point)), Math.abs(b.signedDistance(point)));
    if (exceeds(offSurface, expected / 2 + pointTolerance)) {
      faults.add("point " + point + " is " + offSurface + " off a surface at depth " + expected);
    }
    return faults;
  }

  /**
   * What is wrong with a manifold. Half a point's depth along the normal must lead to a's surface
   * and half of it back to b's, and the deepest point must be as deep as the contact.
   */
  public List<String> manifoldFaults(Vec normal, List<ManifoldPoint> manifold) {
    if (manifold.isEmpty() || manifold.size() > 4) {
      return List.of("manifold has " + manifold.size() + " points");
    }
    List<String> faults = new ArrayList<>();
    double deepest = 0;
    for (ManifoldPoint each : manifold) {
      Vec half = normal.times(each.depth() / 2);
      double offSurface =
          Math.max(
              a.offSurface(each.point().plus(half), normal),
              b.offSurface(each.point().minus(half), normal.times(-1)));
      if (each.depth() < -tolerance || exceeds(offSurface, pointTolerance)) {
        faults.add(each + " along " + normal + " misses a surface by " + offSurface);
      }
      deepest = Math.max(deepest, each.depth());
    }
    if (exceeds(deepest - Math.max(trueDepth, 0), tolerance)) {
      faults.add("manifold's greatest depth " + deepest + " should be " + trueDepth);
    }
    return faults;
  }

  /** True for NaN too. */
  private static boolean exceeds(double error, double limit) {
    return !(Math.abs(error) <= limit);
  }

  @Override
  public String toString() {
    return "true depth %s, tolerance %s, of %s and %s".formatted(trueDepth, tolerance, a, b);
  }
}
