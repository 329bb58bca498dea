package dev.graze.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes measured numbers with three significant digits. */
public final class Figures {
  private static final String[] TIME_UNITS = {"ns", "µs", "ms", "s"};

  private Figures() {}

  /** Writes a time in the unit that suits it. */
  public static String time(double nanos) {
    double value = nanos;
    int unit = 0;
    for (; value >= 999.5 && unit < TIME_UNITS.length - 1; unit++) {
      value /= 1000;
    }
    return rounded(value, RoundingMode.HALF_UP) + " " + TIME_UNITS[unit];
  }

  static String rounded(double value, RoundingMode mode) {
    return BigDecimal.valueOf(value).round(new MathContext(3, mode)).toPlainString();
  }

  /** Writes a number that was chosen, not measured. */
  static String exact(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
