package dev.graze;

import java.util.Arrays;

/**
 * The times and counts of a world's last tick. The next tick overwrites them. Flight Recorder gets
 * the same figures in the event {@code dev.graze.Tick}.
 */
public final class TickStats {
  /** The stages of a tick, in order. */
  public enum Stage {
    /** Sorting the bounding boxes of the bodies that are not at rest into tiles of space. */
    BINNING,
    /** Finding the overlapping bounding boxes in each tile, and along the paths of fast bodies. */
    SWEEP,
    /** Putting bodies that no longer move to rest. */
    HOUSEKEEPING,
    /** Sorting the candidate pairs. */
    PAIR_SORT,
    /** Testing the candidates' shapes. */
    NARROWPHASE,
    /** Merging the contacts with the last tick's. */
    EVENTS,
    /** Recording the tick, in a world that keeps past ones. */
    HISTORY
  }

  private final long[] nanos = new long[Stage.values().length];
  private int bodies;
  private int changedBodies;
  private int sweptBodies;
  private int candidatePairs;
  private int contacts;

  TickStats() {}

  /** Returns how long a stage took on the calling thread's clock. */
  @SuppressWarnings("EnumOrdinal") // An EnumMap would box.
  public long nanos(Stage stage) {
    return nanos[stage.ordinal()];
  }

  /** Returns how long all the stages took. */
  public long totalNanos() {
    long total = 0;
    for (long stage : nanos) {
      total += stage;
    }
    return total;
  }

  /** Returns how many bodies the world had. */
  public int bodies() {
    return bodies;
  }

  /** Returns how many bodies were added, removed, moved or otherwise changed before the tick. */
  public int changedBodies() {
    return changedBodies;
  }

  /** Returns how many bodies were not at rest. The tick's cost follows this number. */
  public int sweptBodies() {
    return sweptBodies;
  }

  /** Returns how many pairs the narrowphase tested. */
  public int candidatePairs() {
    return candidatePairs;
  }

  /** Returns the number of contacts. */
  public int contacts() {
    return contacts;
  }

  void clearTimes() {
    Arrays.fill(nanos, 0);
  }

  /** Records a stage that began at a time and has just ended, and returns the time now. */
  @SuppressWarnings("EnumOrdinal")
  long lap(Stage stage, long start) {
    long now = System.nanoTime();
    nanos[stage.ordinal()] = now - start;
    return now;
  }

  void setCounts(int bodies, int changedBodies, int sweptBodies, int candidatePairs, int contacts) {
    this.bodies = bodies;
    this.changedBodies = changedBodies;
    this.sweptBodies = sweptBodies;
    this.candidatePairs = candidatePairs;
    this.contacts = contacts;
  }
}
