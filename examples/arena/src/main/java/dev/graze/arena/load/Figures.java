package dev.graze.arena.load;

import java.util.Map;

/**
 * What a trial measured. The components' names are the keys of the command's JSON, which
 * docs/load-test.md explains. With no ticks, the times are all zero.
 */
public record Figures(
    int players,
    int rate,
    long seed,
    double seconds,
    long ticks,
    long missedDeadlines,
    long ticksNeverRun,
    double tickMedianMs,
    double tickP99Ms,
    double tickP999Ms,
    double tickMaxMs,
    double workMedianMs,
    Map<String, Double> stageMeanMs,
    double allocatedBytesPerTick,
    long gcPauses,
    long gcPauseMs,
    long heapStartBytes,
    long heapEndBytes,
    long queuePushBacks,
    Map<String, Long> events) {
  /** Returns the time that a tick may take. */
  public double deadlineMs() {
    return 1e3 / rate;
  }

  /** Returns how many ticks ran or should have. */
  public long ticksDue() {
    return ticks + ticksNeverRun;
  }

  /** Says whether at least 99% of the ticks met their deadlines. */
  public boolean heldRate() {
    return ticks > 0 && missedDeadlines <= allowedMisses(ticksDue());
  }

  static long allowedMisses(long ticks) {
    return ticks / 100;
  }
}
