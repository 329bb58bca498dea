package dev.graze.arena.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A scale from zero, whose labels stand at equal steps. */
record Axis(String title, double step, List<String> labels) {
  private static final int MOST_STEPS = 6;

  /** Returns an axis that reaches a positive value, in steps of 1, 2 or 5 times a power of ten. */
  static Axis upTo(String title, double most) {
    double least = most / MOST_STEPS;
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    double step =
        power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    return new Axis(
        title,
        step,
        IntStream.rangeClosed(0, (int) Math.ceil(most / step))
            .mapToObj(i -> label(i * step))
            .toList());
  }

  /** Returns where a value lies, from 0 to 1. */
  double share(double value) {
    return value / (step * (labels.size() - 1));
  }

  private static String label(double value) {
    int places = new BigDecimal(value, new MathContext(3)).stripTrailingZeros().scale();
    return String.format(Locale.ROOT, "%,." + Math.max(0, places) + "f", value);
  }
}
