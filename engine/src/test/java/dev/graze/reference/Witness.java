package dev.graze.reference;

import java.util.ArrayList;
import java.util.List;

/** Judges the normal and the points with which a query says how far apart two solids are. */
public final class Witness {
  /** Of a normal, which is made of floats. */
  private static final double ROUNDING = 2e-7;

  private Witness() {}

  /** What the engine promises of depths, normals and points. */
  public static double tolerance(Solid a, Solid b) {
    return 2e-4 * Math.min(a.boundingRadius(), b.boundingRadius())
        + 2e-6 * Math.max(a.boundingRadius(), b.boundingRadius());
  }

  /**
   * A plane across the normal must show the gap, which is negative in an overlap. The point must be
   * on a's surface, and that gap along the normal from b's.
   *
   * @param blur how far the rounding of large coordinates may have moved the point or a solid
   */
  public static List<String> faults(
      Solid a, Solid b, double gap, Vec normal, Vec onA, double blur) {
    double tolerance = tolerance(a, b) + blur + ROUNDING * Math.abs(gap);
    List<String> faults = new ArrayList<>();
    check(faults, "the normal's length", normal.length() - 1, ROUNDING);
    check(faults, "the normal", Separation.overlapAlong(a, b, normal.unit()) + gap, tolerance);
    check(faults, "the point", a.signedDistance(onA), tolerance);
    check(faults, "the far point", b.signedDistance(onA.plus(normal.times(gap))), tolerance);
    return faults;
  }

  static void check(List<String> faults, String what, double error, double tolerance) {
    if (!(Math.abs(error) <= tolerance)) {
      faults.add(what + " is off by " + error + ", past " + tolerance);
    }
  }

  /** How far a few roundings may move a point. */
  public static double blur(Vec point) {
    return 4 * Math.ulp(point.length());
  }
}
