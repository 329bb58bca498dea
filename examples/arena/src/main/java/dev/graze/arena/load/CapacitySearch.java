package dev.graze.arena.load;

/** Chooses how many players to try next, closing in on the most that hold the rate. */
final class CapacitySearch {
  private static final int FIRST_GUESS = 1_000;
  private static final double PRECISION = 1.05;

  /** Ticks vary, so a server holds its rate only while the median one leaves some slack. */
  private static final double LIKELY_LOAD = 0.8;

  /** A trial that fails below this load has met a stall, and not the server's limit. */
  private static final double LIGHT_LOAD = 0.7;

  private int held;
  private int failed = Settings.MAX_PLAYERS + 1;
  private int next = FIRST_GUESS;
  private int retried;

  /** Says whether a count that held and one that did not are within 5% of each other. */
  boolean isDone() {
    return failed - held == 1 || (failed <= Settings.MAX_PLAYERS && failed <= held * PRECISION);
  }

  int next() {
    return next;
  }

  /**
   * Takes in how the trial of {@link #next()} went.
   *
   * @param load the median tick's work, as a share of the time between ticks
   */
  void record(boolean heldRate, double load) {
    if (heldRate) {
      held = next;
    } else if (load < LIGHT_LOAD && retried != next) {
      retried = next;
      return;
    } else {
      failed = next;
    }
    if (!isDone()) {
      next = Math.clamp(Math.round(guess(heldRate, load)), held + 1, failed - 1);
    }
  }

  private double guess(boolean heldRate, double load) {
    double inProportion = next * LIKELY_LOAD / load;
    if (failed > Settings.MAX_PLAYERS) {
      return Math.clamp(inProportion, 1.15 * held, 16.0 * held);
    }
    double middle = (held + failed) / 2.0;
    if (heldRate || load < LIGHT_LOAD) {
      return middle;
    }
    return inProportion > held ? Math.min(inProportion, Math.max(middle, 0.85 * failed)) : middle;
  }
}
