package dev.graze.internal.contact;

import dev.graze.internal.narrowphase.ContactTable;
import dev.graze.internal.narrowphase.Narrowphase;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Pair;

/**
 * One thread's range of pairs. This is where a pair becomes an event: the fresh contacts are merged
 * with the last tick's, and one that is only fresh has begun. One that is only old has ended if
 * either of its bodies changed, and otherwise stays as it was.
 */
final class ContactSlice {
  final PairBuffer begun = new PairBuffer();
  final PairBuffer ended = new PairBuffer();

  private final Narrowphase narrowphase;
  private ContactTable fresh;
  private final Bits changed;

  /**
   * For each merged contact: its number among the old, or the complement of that among the fresh.
   */
  private int[] sources = new int[0];

  private int size;

  ContactSlice(Bodies bodies, boolean manifolds) {
    narrowphase = new Narrowphase(bodies);
    fresh = new ContactTable(manifolds);
    changed = bodies.changed;
  }

  int size() {
    return size;
  }

  void collide(long[] candidates, int from, int to) {
    narrowphase.collide(candidates, from, to, fresh);
  }

  /** Plans the merge with a range of the old contacts, and lists the events. */
  void compare(long[] oldPairs, int oldFrom, int oldTo) {
    int freshCount = fresh.size;
    int oldCount = oldTo - oldFrom;
    // Each list has a spare element, since the loop writes first and then decides whether to keep.
    begun.reset(freshCount + 1);
    ended.reset(oldCount + 1);
    sources = Capacity.atLeast(sources, freshCount + oldCount + 1);
    long[] freshPairs = fresh.pairs;
    long[] begunPairs = begun.pairs;
    long[] endedPairs = ended.pairs;
    int[] merged = sources;
    int begunCount = 0;
    int endedCount = 0;
    int count = 0;
    int old = oldFrom;
    int next = 0;
    long previous = -1;
    while (old < oldTo || next < freshCount) {
      long oldPair = old < oldTo ? oldPairs[old] : Long.MAX_VALUE;
      long freshPair = next < freshCount ? freshPairs[next] : Long.MAX_VALUE;
      if (oldPair == freshPair) {
        // Most contacts last, and a run of them is quicker to guess than to work out.
        do {
          old++;
          merged[count++] = ~next++;
        } while (old < oldTo && next < freshCount && oldPairs[old] == freshPairs[next]);
        previous = freshPairs[next - 1];
        continue;
      }
      if (old < oldTo && rests(oldPair) && oldPair < freshPair) {
        do {
          merged[count++] = old++;
        } while (old < oldTo && oldPairs[old] < freshPair && rests(oldPairs[old]));
        continue;
      }
      int onlyOld = (int) ((oldPair - freshPair) >>> 63);
      int onlyFresh = 1 - onlyOld;
      long pair = freshPair + ((oldPair - freshPair) & -(long) onlyOld);
      // A pair may have several contacts, and only the first can make an event.
      int first = Branchless.isNonZero(pair - previous);
      previous = pair;
      begunPairs[begunCount] = pair;
      begunCount += onlyFresh & first;
      endedPairs[endedCount] = pair;
      endedCount += onlyOld & first;
      merged[count] = ~next;
      count += onlyFresh;
      old += onlyOld;
      next += onlyFresh;
    }
    begun.size = begunCount;
    ended.size = endedCount;
    size = count;
  }

  private boolean rests(long pair) {
    return (changed.bit(Pair.first(pair)) | changed.bit(Pair.second(pair))) == 0;
  }

  /** Says whether no old contact stays. */
  boolean isAllFresh() {
    return size == fresh.size;
  }

  /** Hands over the fresh contacts, in exchange for a table to write the next ones to. */
  ContactTable trade(ContactTable spare) {
    ContactTable given = fresh;
    fresh = spare;
    return given;
  }

  /** Copies the merged contacts to a table, a run at a time. */
  void write(ContactTable old, ContactTable target, int at) {
    if (isAllFresh()) {
      target.copyFrom(fresh, 0, at, size);
      return;
    }
    for (int from = 0, to; from < size; from = to) {
      int first = sources[from];
      int step = first >> 31 | 1;
      for (to = from + 1; to < size && sources[to] == sources[to - 1] + step; ) {
        to++;
      }
      target.copyFrom(first < 0 ? fresh : old, first < 0 ? ~first : first, at + from, to - from);
    }
  }
}
