package dev.graze.arena.report;

import java.util.Locale;

/** Writes numbers the same way in every locale. */
final class Numbers {
  private Numbers() {}

  static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  static String count(long count, String noun) {
    return count(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** Gives about three digits. */
  static String decimal(double value) {
    int places = value >= 100 ? 0 : value >= 10 ? 1 : 2;
    return String.format(Locale.ROOT, "%,." + places + "f", value);
  }

  static String millis(double millis) {
    return decimal(millis) + " ms";
  }

  static String megabytes(long bytes) {
    return decimal(bytes / 1e6) + " MB";
  }

  /** Rounds up, so that a little garbage does not read as none. */
  static String bytes(double bytes) {
    return count((long) Math.ceil(bytes), "byte");
  }
}
