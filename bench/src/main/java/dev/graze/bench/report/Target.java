package dev.graze.bench.report;

import java.math.RoundingMode;

/** The bound that a row's figure should reach, or stay under. */
public record Target(double bound, boolean isFloor) {
  static final String AT_LEAST = "≥ ";
  private static final String AT_MOST = "≤ ";

  /** Returns a target that higher figures meet. */
  public static Target atLeast(double bound) {
    return new Target(bound, true);
  }

  /** Returns a target that lower figures meet. */
  public static Target atMost(double bound) {
    return new Target(bound, false);
  }

  String verdict(double figure) {
    return (isFloor ? figure >= bound : figure <= bound) ? Result.MET : Result.MISSED;
  }

  /** Rounds towards a miss, so that a missed figure never reads as the target. */
  String write(double figure) {
    return Figures.rounded(figure, isFloor ? RoundingMode.FLOOR : RoundingMode.CEILING);
  }

  String describe() {
    return (isFloor ? AT_LEAST : AT_MOST) + Figures.exact(bound);
  }
}
