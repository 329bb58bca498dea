package dev.graze.internal.support;

import java.util.Arrays;

/**
 * Sorts {@link Pair}s by least-significant-digit radix passes. It first tries to leave the lowest
 * bits to an insertion sort, which suits all but crowded or orderly pairs. {@link
 * Arrays#sort(long[])} is slower here, and may allocate.
 */
public final class PairSorter {
  private static final int MAX_DIGIT_BITS = 11;
  private static final int INSERTION_SORT_LIMIT = 40;
  private static final int PAIRS_PER_SLICE = 16_384;

  /** Few pairs agree in their first index and in this many high bits of their second. */
  private static final int LEADING_SECOND_BITS = 4;

  /** With more than one move for this many pairs, another radix pass is cheaper. */
  private static final int PAIRS_PER_MOVE = 4;

  private static final int PLAIN_SORTS_AFTER_MISS = 64;

  private final Workers workers;
  private final int[][] counts;
  private final Workers.Job countJob = (slice, _) -> count(slice);
  private final Workers.Job scatterJob = (slice, _) -> scatter(slice);

  private long[] source = new long[0];
  private long[] target = new long[0];
  private int size;
  private int slices;
  private int secondBits;
  private int shift;
  private int digits;
  private int plainSortsDue;

  public PairSorter(Workers workers) {
    this.workers = workers;
    counts = new int[workers.count()][1 << MAX_DIGIT_BITS];
  }

  /**
   * Sorts the first pairs of an array. Returns the array that holds the result, which is at least
   * as long; if that is another one, the sorter keeps the given one in exchange.
   *
   * @param firstBits how many low bits the first indices use
   * @param secondBits how many low bits the second indices use, or 0 if they already ascend
   */
  public long[] sort(long[] pairs, int size, int firstBits, int secondBits) {
    if (target.length < pairs.length) {
      target = new long[pairs.length];
    }
    if (size <= INSERTION_SORT_LIMIT) {
      var _ = insertionSort(pairs, size, Integer.MAX_VALUE);
      return pairs;
    }
    this.source = pairs;
    this.size = size;
    this.secondBits = secondBits;
    slices = workers.slices(size, PAIRS_PER_SLICE);
    int keyBits = firstBits + secondBits;
    if (plainSortsDue == 0) {
      sortByBits(Math.max(0, secondBits - LEADING_SECOND_BITS), keyBits);
      if (insertionSort(source, size, size / PAIRS_PER_MOVE)) {
        return source;
      }
      plainSortsDue = PLAIN_SORTS_AFTER_MISS;
    }
    plainSortsDue--;
    sortByBits(0, keyBits);
    return source;
  }

  private void sortByBits(int from, int to) {
    int passes = Math.ceilDiv(to - from, Math.min(MAX_DIGIT_BITS, bitsFor(size) - 1));
    int digitBits = Math.ceilDiv(to - from, passes);
    digits = 1 << digitBits;
    for (shift = from; shift < to; shift += digitBits) {
      workers.run(countJob, slices);
      countsToOffsets();
      workers.run(scatterJob, slices);
      long[] sorted = target;
      target = source;
      source = sorted;
    }
  }

  /** Returns how many bits hold every index below a bound. */
  public static int bitsFor(int bound) {
    return 32 - Integer.numberOfLeadingZeros(Math.max(1, bound - 1));
  }

  private void count(int slice) {
    int[] count = counts[slice];
    long[] pairs = source;
    Arrays.fill(count, 0, digits, 0);
    int end = Workers.sliceStart(slice + 1, slices, size);
    for (int i = Workers.sliceStart(slice, slices, size); i < end; i++) {
      count[digit(pairs[i])]++;
    }
  }

  private void countsToOffsets() {
    int offset = 0;
    if (slices == 1) {
      Counts.toOffsets(counts[0], digits);
      return;
    }
    for (int digit = 0; digit < digits; digit++) {
      for (int slice = 0; slice < slices; slice++) {
        int count = counts[slice][digit];
        counts[slice][digit] = offset;
        offset += count;
      }
    }
  }

  private void scatter(int slice) {
    int[] offsets = counts[slice];
    long[] pairs = source;
    long[] sorted = target;
    int end = Workers.sliceStart(slice + 1, slices, size);
    for (int i = Workers.sliceStart(slice, slices, size); i < end; i++) {
      long pair = pairs[i];
      sorted[offsets[digit(pair)]++] = pair;
    }
  }

  private int digit(long pair) {
    long key = (pair >>> 32) << secondBits | (pair & ((1L << secondBits) - 1));
    return (int) (key >>> shift) & (digits - 1);
  }

  /** Gives up, and returns false, once it has moved pairs more often than a budget allows. */
  private static boolean insertionSort(long[] pairs, int size, int budget) {
    int movesLeft = budget;
    for (int i = 1; i < size; i++) {
      long pair = pairs[i];
      if (pairs[i - 1] > pair) {
        int at = i;
        for (; at > 0 && pairs[at - 1] > pair; at--) {
          pairs[at] = pairs[at - 1];
        }
        pairs[at] = pair;
        movesLeft -= i - at;
        if (movesLeft < 0) {
          return false;
        }
      }
    }
    return true;
  }
}
