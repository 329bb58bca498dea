package dev.graze.arena.report;

import static dev.graze.arena.report.Numbers.count;

import dev.graze.arena.load.Figures;
import dev.graze.arena.load.Findings;
import dev.graze.arena.load.Settings;

/** Says in a sentence what a load test found. */
public final class Verdict {
  private Verdict() {}

  /** Returns the sentence. */
  public static String of(Findings findings) {
    Figures figures = findings.trial().figures();
    if (figures.ticks() == 0) {
      return "Stopped before the first timed tick.";
    }
    String load = count(figures.players(), "player") + " at " + figures.rate() + " Hz";
    boolean searched = !findings.search().isEmpty();
    if (searched && figures.heldRate() && !findings.trial().interrupted()) {
      boolean mayBeMore = findings.interrupted() || figures.players() == Settings.MAX_PLAYERS;
      return (findings.interrupted() ? "Stopped early. " : "")
          + "This machine carries "
          + (mayBeMore ? "at least " : "about ")
          + load
          + ", on one thread.";
    }
    return (findings.interrupted() ? "Stopped early. " : "")
        + (figures.heldRate() ? "The arena kept up with " : "The arena did not keep up with ")
        + load
        + ": "
        + count(figures.missedDeadlines())
        + " of "
        + count(figures.ticksDue(), "tick")
        + " missed the deadline.";
  }
}
