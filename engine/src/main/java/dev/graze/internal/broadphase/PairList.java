package dev.graze.internal.broadphase;

import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.PairSorter;
import dev.graze.internal.support.Workers;
import java.util.Arrays;

/** The pairs of one search. Threads add them a block at a time, in no particular order. */
public final class PairList {
  /** Past this many pairs a box, rounding may be the cause, and must not count toward the limit. */
  private static final int SUSPECT_PAIRS_PER_BOX = 8;

  private final PairSource source;
  private final PairSorter sorter;
  private long[] pairs = new long[0];
  private volatile int size;
  private long suspectSize;
  private int limit;
  private boolean grew;

  PairList(PairSource source, Workers workers) {
    this.source = source;
    sorter = new PairSorter(workers);
  }

  public long[] pairs() {
    return pairs;
  }

  public int size() {
    return size;
  }

  /** Sorts the pairs, whose indices are all below a bound. */
  public void sort(int indexBound) {
    int bits = PairSorter.bitsFor(indexBound);
    pairs = sorter.sort(pairs, size, bits, bits);
  }

  void clear(int boxCount) {
    pairs = Capacity.atLeast(pairs, 1);
    size = 0;
    suspectSize = (long) SUSPECT_PAIRS_PER_BOX * boxCount;
    limit = Limits.maxPairs(boxCount);
  }

  /** Adds those pairs of a block that the source wants. */
  void add(long[] block, int count) {
    append(block, source.keepWanted(block, count, size > suspectSize));
  }

  /** Gives back the memory of a search that was refused. */
  void discard() {
    pairs = new long[0];
    size = 0;
  }

  /** Adds pairs as they are. */
  public synchronized void append(long[] block, int count) {
    int grown = size + count;
    if (grown > limit) {
      throw new PairLimitException(false);
    }
    if (grown > pairs.length) {
      pairs = Arrays.copyOf(pairs, Capacity.withHeadroom(grown));
      grew = true;
    }
    System.arraycopy(block, 0, pairs, size, count);
    size = grown;
  }

  /** Restores the headroom that growing in steps may have used up. */
  void finish() {
    if (grew) {
      pairs = Arrays.copyOf(pairs, Capacity.withHeadroom(size));
      grew = false;
    }
  }
}
