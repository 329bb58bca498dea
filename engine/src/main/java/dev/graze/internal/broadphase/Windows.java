package dev.graze.internal.broadphase;

import static dev.graze.internal.support.Simd.INTS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.support.Simd.MAX_LANES;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Pair;
import jdk.incubator.vector.IntVector;

/**
 * Sweep and prune over a tile's sorted items. An item's <em>window</em> is the items after it that
 * start before it ends. Every {@link Footprint} is first compared with the next few, a vector of
 * items at a time and without a jump. The few longer windows are then finished one by one.
 */
final class Windows {
  /** How much of every window the first pass covers. */
  static final int SHORT = 24;

  private static final int SHIFTS_PER_PASS = 8;
  private static final int LONG_STRIDE = 32;

  /** Items are swept this many at a time, so that their hits stay in the first-level cache. */
  private static final int BATCH = 512;

  /** Moves each carry of a footprint to the foot of its byte. */
  private static final int CARRY_SHIFT = 7;

  private static final int SHIFTED_CARRIES = Footprint.CARRIES >>> CARRY_SHIFT;

  int[] footprints = new int[0];

  /**
   * For each item, a {@link Pair}: the cell in which it ends, and its entry's number below flags.
   */
  long[] items = new long[0];

  private final PairCheck check;

  /** For each item of the batch: bit n is set if it misses the item n + 1 places on. */
  private final int[] misses = new int[BATCH];

  /** A <em>run</em> is an item, a later one, and a bit for each from there on that it overlaps. */
  private final long[] runStarts = new long[BATCH + 1];

  private final int[] runHits = new int[BATCH + 1];
  private final int[] longWindows = new int[BATCH + 1];
  private int longCount;

  Windows(PairCheck check) {
    this.check = check;
  }

  void reserve(int capacity) {
    footprints = new int[capacity + SHORT + LONG_STRIDE + MAX_LANES];
    items = new long[capacity];
  }

  /** Sweeps the first items, given where the items that start in each cell end. */
  void sweep(int count, int[] cellEnds) {
    for (int first = 0; first < count; first += BATCH) {
      int size = Math.min(BATCH, count - first);
      for (int shift = SHORT - SHIFTS_PER_PASS; shift >= 0; shift -= SHIFTS_PER_PASS) {
        compare(footprints, first, size, shift, misses);
      }
      report(listRuns(first, size, cellEnds));
      int runs = 0;
      for (int k = 0; k < longCount; k++) {
        int item = longWindows[k];
        runs = finishWindow(item, cellEnds[Pair.first(items[item])], runs);
      }
      report(runs);
    }
    check.work += count;
  }

  /**
   * Shifts in eight more misses: those with the items from {@code shift + 8} to {@code shift + 1}
   * on.
   */
  static void compare(int[] footprints, int first, int size, int shift, int[] misses) {
    for (int i = 0; i < size; i += LANES) {
      IntVector own = fromArray(INTS, footprints, first + i);
      IntVector mirror =
          own.lanewise(LSHL, Footprint.MIRROR).or(own.lanewise(LSHR, Footprint.MIRROR));
      int at = first + shift + i;
      IntVector bits = fromArray(INTS, misses, i);
      bits =
          bits.add(bits)
              .add(
                  fromArray(INTS, footprints, at + 8)
                      .add(mirror)
                      .lanewise(LSHR, CARRY_SHIFT)
                      .and(SHIFTED_CARRIES)
                      .min(1));
      bits =
          bits.add(bits)
              .add(
                  fromArray(INTS, footprints, at + 7)
                      .add(mirror)
                      .lanewise(LSHR, CARRY_SHIFT)
                      .and(SHIFTED_CARRIES)
                      .min(1));
      bits =
          bits.add(bits)
              .add(
                  fromArray(INTS, footprints, at + 6)
                      .add(mirror)
                      .lanewise(LSHR, CARRY_SHIFT)
                      .and(SHIFTED_CARRIES)
                      .min(1));
      bits =
          bits.add(bits)
              .add(
                  fromArray(INTS, footprints, at + 5)
                      .add(mirror)
                      .lanewise(LSHR, CARRY_SHIFT)
                      .and(SHIFTED_CARRIES)
                      .min(1));
      bits =
          bits.add(bits)
              .add(
                  fromArray(INTS, footprints, at + 4)
                      .add(mirror)
                      .lanewise(LSHR, CARRY_SHIFT)
                      .and(SHIFTED_CARRIES)
                      .min(1));
      bits =
          bits.add(bits)
              .add(
                  fromArray(INTS, footprints, at + 3)
                      .add(mirror)
                      .lanewise(LSHR, CARRY_SHIFT)
                      .and(SHIFTED_CARRIES)
                      .min(1));
      bits =
          bits.add(bits)
              .add(
                  fromArray(INTS, footprints, at + 2)
                      .add(mirror)
                      .lanewise(LSHR, CARRY_SHIFT)
                      .and(SHIFTED_CARRIES)
                      .min(1));
      bits =
          bits.add(bits)
              .add(
                  fromArray(INTS, footprints, at + 1)
                      .add(mirror)
                      .lanewise(LSHR, CARRY_SHIFT)
                      .and(SHIFTED_CARRIES)
                      .min(1));
      bits.intoArray(misses, i);
    }
  }

  /** Returns a bit for each of the 32 footprints from one on that overlaps a mirrored one. */
  static int overlaps(int[] footprints, int from, int mirror) {
    long hits = 0;
    for (int lane = 0; lane < LONG_STRIDE; lane += LANES) {
      hits |=
          fromArray(INTS, footprints, from + lane)
                  .add(mirror)
                  .and(Footprint.CARRIES)
                  .compare(EQ, 0)
                  .toLong()
              << lane;
    }
    return (int) hits;
  }

  /**
   * Cuts each item's hits to its window, lists the long windows, and returns the number of runs.
   */
  private int listRuns(int first, int size, int[] cellEnds) {
    int runs = 0;
    int longs = 0;
    for (int i = 0; i < size; i++) {
      int item = first + i;
      int excess = cellEnds[Pair.first(items[item])] - item - 1 - SHORT;
      int hits = ~misses[i] & (((1 << SHORT) - 1) >>> -(excess & (excess >> 31)));
      runStarts[runs] = Pair.of(item, item + 1);
      runHits[runs] = hits;
      runs += -hits >>> 31;
      longWindows[longs] = item;
      longs += -excess >>> 31;
    }
    longCount = longs;
    return runs;
  }

  private int finishWindow(int item, int end, int listed) {
    int mirror = Integer.rotateLeft(footprints[item], Footprint.MIRROR);
    int runs = listed;
    for (int from = item + 1 + SHORT; from < end; from += LONG_STRIDE) {
      int hits =
          overlaps(footprints, from, mirror) & (-1 >>> Math.max(0, from + LONG_STRIDE - end));
      runStarts[runs] = Pair.of(item, from);
      runHits[runs] = hits;
      runs += Branchless.isNonZero(hits);
      if (runs == BATCH) {
        report(runs);
        runs = 0;
      }
    }
    check.work += (end - item) / LONG_STRIDE;
    return runs;
  }

  /** Each round takes the lowest hit of every run, and keeps the runs that have more. */
  private void report(int count) {
    long[] hitPairs = check.hits;
    for (int runs = count, kept; runs > 0; runs = kept) {
      int size = check.reserve(runs);
      kept = 0;
      for (int run = 0; run < runs; run++) {
        long starts = runStarts[run];
        int hits = runHits[run];
        int other = Pair.second(starts) + Integer.numberOfTrailingZeros(hits);
        hitPairs[size + run] =
            Pair.of(Pair.second(items[Pair.first(starts)]), Pair.second(items[other]));
        hits &= hits - 1;
        runStarts[kept] = starts;
        runHits[kept] = hits;
        kept += Branchless.isNonZero(hits);
      }
    }
  }
}
