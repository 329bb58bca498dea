package dev.graze.internal.support;

/** The limits that the public API states. */
public final class Limits {
  /** Doubles still resolve a ten-thousandth of a unit here. */
  public static final double MAX_COORDINATE = 1e12;

  public static final int MAX_BODIES = 50_000_000;

  /** Body indices fit this many bits, which leaves room in an int for flags. */
  public static final int INDEX_BITS = 26;

  public static final int MAX_THREADS = 256;

  public static final int MAX_KEPT_TICKS = 4096;

  /** How many cubes of 64 blocks one voxel shape stores: 2 GB of them. */
  public static final int MAX_BRICKS = 1 << 24;

  /** How many pieces of one pair of bodies may touch. */
  public static final int MAX_TOUCHES = 1 << 18;

  /** How many bodies one batch of overlaps may find in all. */
  public static final int MAX_BATCH_HITS = 50_000_000;

  private static final long BASE_PAIRS = 10_000_000;
  private static final long PAIRS_PER_BODY = 32;

  /** Keeps the index into the longest per-contact array within an int. */
  private static final long MAX_PAIRS = 90_000_000;

  private Limits() {}

  /** Returns how many overlapping bounding boxes a tick accepts. */
  public static int maxPairs(int bodies) {
    return (int) Math.min(MAX_PAIRS, BASE_PAIRS + PAIRS_PER_BODY * bodies);
  }
}
