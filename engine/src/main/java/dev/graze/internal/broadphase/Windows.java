package dev.graze.internal.broadphase;

import static dev.graze.internal.broadphase.Footprint.CARRIES;
import static dev.graze.internal.support.Simd.INTS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.support.Simd.MAX_LANES;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.OR;

import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Pair;
import java.util.Arrays;
import jdk.incubator.vector.IntVector;

/**
 * Sweep and prune over a tile's sorted items. An item's <em>window</em> is the items after it that
 * start before it ends. Every {@link Footprint} is first compared with the next few, a vector of
 * items at a time and without a jump. The few longer windows are then finished one by one.
 */
final class Windows {
  /** Windows are taken this many items at a time, with a bit of an int for each. */
  static final int STRIDE = Integer.SIZE;

  private static final int SHIFTS_PER_PASS = 8;

  /** Items are swept this many at a time, so that their hits stay in the first-level cache. */
  private static final int BATCH = 512;

  private static final int BATCH_BITS = Integer.numberOfTrailingZeros(BATCH);

  /** For each item: its footprint, its window's length, and its entry's number below flags. */
  int[] footprints = new int[0];

  int[] lengths = new int[0];
  int[] entryNumbers = new int[0];

  private final PairCheck check;

  /** For each item of the batch: bit n is set if it overlaps the item n + 1 places on. */
  private final int[] hits = new int[BATCH];

  /** For each item of the batch, a bit: whether it has hits, and whether its window goes on. */
  private final long[] anyHits = new long[BATCH / Long.SIZE];

  private final long[] unfinished = new long[BATCH / Long.SIZE];

  /**
   * A <em>run</em> is the hits of one stride of one window. It is a {@link Pair}: the stride's
   * number times {@link #BATCH} plus the item's place in the batch, and then the hits.
   */
  private final long[] runs = new long[BATCH + 1];

  Windows(PairCheck check) {
    this.check = check;
  }

  void reserve(int capacity) {
    footprints = new int[capacity + 2 * STRIDE + MAX_LANES];
    lengths = new int[capacity + MAX_LANES];
    entryNumbers = new int[capacity];
  }

  /** Sweeps the first items. */
  void sweep(int count) {
    Arrays.fill(lengths, count, count + MAX_LANES, 0);
    for (int first = 0; first < count; first += BATCH) {
      int size = Math.min(BATCH, count - first);
      for (int shift = STRIDE - SHIFTS_PER_PASS; shift >= 0; shift -= SHIFTS_PER_PASS) {
        compare(footprints, first, size, shift, hits);
      }
      Arrays.fill(anyHits, 0);
      Arrays.fill(unfinished, 0);
      cut(lengths, first, size, hits, anyHits, unfinished);
      report(first, listRuns());
      report(first, finishWindows(first));
    }
    check.work += count;
  }

  /** Shifts in eight more hits: those with the items from {@code shift + 1} on. */
  static void compare(int[] footprints, int first, int size, int shift, int[] hits) {
    for (int i = 0; i < size; i += LANES) {
      IntVector own = fromArray(INTS, footprints, first + i);
      IntVector mirror =
          own.lanewise(LSHL, Footprint.MIRROR).or(own.lanewise(LSHR, Footprint.MIRROR));
      int at = first + shift + 1 + i;
      fromArray(INTS, hits, i)
          .lanewise(LSHL, SHIFTS_PER_PASS)
          .lanewise(OR, 1, fromArray(INTS, footprints, at).add(mirror).and(CARRIES).eq(0))
          .lanewise(OR, 2, fromArray(INTS, footprints, at + 1).add(mirror).and(CARRIES).eq(0))
          .lanewise(OR, 4, fromArray(INTS, footprints, at + 2).add(mirror).and(CARRIES).eq(0))
          .lanewise(OR, 8, fromArray(INTS, footprints, at + 3).add(mirror).and(CARRIES).eq(0))
          .lanewise(OR, 16, fromArray(INTS, footprints, at + 4).add(mirror).and(CARRIES).eq(0))
          .lanewise(OR, 32, fromArray(INTS, footprints, at + 5).add(mirror).and(CARRIES).eq(0))
          .lanewise(OR, 64, fromArray(INTS, footprints, at + 6).add(mirror).and(CARRIES).eq(0))
          .lanewise(OR, 128, fromArray(INTS, footprints, at + 7).add(mirror).and(CARRIES).eq(0))
          .intoArray(hits, i);
    }
  }

  /** Cuts each item's hits to its window, and marks the items that need more work. */
  static void cut(
      int[] lengths, int first, int size, int[] hits, long[] anyHits, long[] unfinished) {
    for (int i = 0; i < size; i += LANES) {
      IntVector length = fromArray(INTS, lengths, first + i);
      IntVector beyond =
          IntVector.broadcast(INTS, -1).lanewise(LSHL, length).blend(0, length.compare(GE, STRIDE));
      IntVector within = fromArray(INTS, hits, i).and(beyond.not());
      within.intoArray(hits, i);
      anyHits[i >>> 6] |= within.compare(NE, 0).toLong() << i;
      unfinished[i >>> 6] |= length.compare(GT, STRIDE).toLong() << i;
    }
  }

  /** Returns a bit for each footprint of a stride that overlaps a mirrored one. */
  static int overlaps(int[] footprints, int from, int mirror) {
    long hits = 0;
    for (int lane = 0; lane < STRIDE; lane += LANES) {
      hits |=
          fromArray(INTS, footprints, from + lane).add(mirror).and(CARRIES).eq(0).toLong() << lane;
    }
    return (int) hits;
  }

  private int listRuns() {
    int count = 0;
    for (int word = 0; word < anyHits.length; word++) {
      for (long left = anyHits[word]; left != 0; left &= left - 1) {
        int place = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        runs[count++] = Pair.of(place, hits[place]);
      }
    }
    return count;
  }

  /** Lists the runs of the later strides, and returns how many are yet to be reported. */
  private int finishWindows(int first) {
    int count = 0;
    for (int word = 0; word < unfinished.length; word++) {
      for (long left = unfinished[word]; left != 0; left &= left - 1) {
        count = finishWindow(first, word * Long.SIZE + Long.numberOfTrailingZeros(left), count);
      }
    }
    return count;
  }

  private int finishWindow(int first, int place, int listed) {
    int item = first + place;
    int length = lengths[item];
    int mirror = Integer.rotateLeft(footprints[item], Footprint.MIRROR);
    int count = listed;
    for (int done = STRIDE; done < length; done += STRIDE) {
      int excess = done + STRIDE - length;
      int found =
          overlaps(footprints, item + 1 + done, mirror) & (-1 >>> (excess & ~(excess >> 31)));
      runs[count] = Pair.of(done * (BATCH / STRIDE) + place, found);
      count += Branchless.isNonZero(found);
      if (count == BATCH) {
        report(first, count);
        count = 0;
      }
    }
    check.work += length / STRIDE;
    return count;
  }

  /** Each round takes the lowest hit of every run, and keeps the runs that have more. */
  private void report(int first, int count) {
    long[] hitPairs = check.hits;
    int[] numbers = entryNumbers;
    for (int left = count, kept; left > 0; left = kept) {
      int size = check.reserve(left);
      kept = 0;
      for (int k = 0; k < left; k++) {
        long run = runs[k];
        int item = first + (Pair.first(run) & (BATCH - 1));
        int from = item + 1 + (Pair.first(run) >>> BATCH_BITS) * STRIDE;
        hitPairs[size + k] =
            Pair.of(numbers[item], numbers[from + Long.numberOfTrailingZeros(run)]);
        run &= run - 1;
        runs[kept] = run;
        kept += Branchless.isNonZero(Pair.second(run));
      }
    }
  }
}
