package dev.graze.internal.store;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Preload;
import dev.graze.internal.support.Refusals;
import java.util.Arrays;

/**
 * Issues handles. A handle is a body's index above its generation, so handles sort as indices do.
 *
 * <p>A removed body's index is held back until no contact or event can name it. The later stages
 * can therefore speak of bodies by index alone.
 */
public final class Handles {

  /** The states of an index, in the order in which it goes through them. */
  public enum Standing {
    /** Added since the last tick. */
    NEW,
    LIVE,
    /** Removed since the last tick, whose contacts may name it. */
    REMOVED,
    /** Removed before the last tick, whose end events may name it. */
    ENDED,
    FREE;

    public boolean isLive() {
      return this == NEW || this == LIVE;
    }
  }

  /** Positive for a live body, and negated once it is removed. */
  private int[] generations = new int[0];

  private final Bits live = new Bits();
  private final Bits addedSinceTick = new Bits();
  private final Bits removedSinceTick = new Bits();
  private final Bits removedBeforeTick = new Bits();
  private final Bits free = new Bits();
  private int size;
  private int bound;
  private int removedSinceTickCount;
  private int removedBeforeTickCount;
  private int freeCount;
  private int lowestFree;
  private boolean anyAdded;

  void reserve(int capacity) {
    generations = Arrays.copyOf(generations, capacity);
    live.reserve(capacity);
    addedSinceTick.reserve(capacity);
    removedSinceTick.reserve(capacity);
    removedBeforeTick.reserve(capacity);
    free.reserve(capacity);
  }

  public Bits live() {
    return live;
  }

  public int size() {
    return size;
  }

  /** Returns a number above every index in use. */
  public int bound() {
    return bound;
  }

  /** Returns the handle of a live or lately removed body. */
  public long handle(int index) {
    return Pair.of(index, Math.abs(generations[index]));
  }

  /** See {@link Preload}. */
  int preload() {
    return Preload.first(generations, bound());
  }

  public boolean isLive(long handle) {
    int index = Pair.first(handle);
    int generation = Pair.second(handle);
    return index >= 0
        && index < generations.length
        && generation > 0
        && generations[index] == generation;
  }

  /** Says whether a range of handles are live, and those of consecutive indices. */
  boolean areConsecutive(long[] handles, int from, int to) {
    int shift = Pair.first(handles[from]) - from;
    if (handles[from] < 0 || shift > bound - to || Pair.first(handles[to - 1]) != shift + to - 1) {
      return false;
    }
    int[] stored = generations;
    // Each loop is simple enough for the JIT to turn into vector instructions.
    long mismatch = 0;
    for (int i = from + 1; i < to; i++) {
      mismatch |= ((handles[i] >>> 32) - (handles[i - 1] >>> 32)) ^ 1;
    }
    for (int i = from; i < to; i++) {
      // A removed body's negative generation spoils the upper half.
      mismatch |= (handles[i] & 0xFFFF_FFFFL) ^ stored[shift + i];
    }
    return mismatch == 0;
  }

  /** Returns the index of a live body, and refuses any other handle. */
  public int index(Argument name, long handle) {
    if (!isLive(handle)) {
      throw Refusals.handle(name, Refusals.WHOLE, handle);
    }
    return Pair.first(handle);
  }

  /** Returns the index that the next body will get: the lowest free one, to keep arrays dense. */
  int nextIndex() {
    if (size == Limits.MAX_BODIES || (freeCount == 0 && bound == 1 << Limits.INDEX_BITS)) {
      throw Refusals.full();
    }
    return freeCount == 0 ? bound : free.next(lowestFree);
  }

  void issue(int index) {
    if (index == bound) {
      bound++;
    } else {
      free.remove(index);
      freeCount--;
      lowestFree = index;
    }
    generations[index] = 1 - generations[index];
    live.add(index);
    addedSinceTick.add(index);
    anyAdded = true;
    size++;
  }

  void retire(int index) {
    generations[index] = -generations[index];
    live.remove(index);
    size--;
    if (generations[index] == -Integer.MAX_VALUE) {
      return; // Out of generations, so the index is never used again.
    }
    if (addedSinceTick.contains(index)) {
      free.add(index);
      freeCount++;
      lowestFree = Math.min(lowestFree, index);
    } else {
      removedSinceTick.add(index);
      removedSinceTickCount++;
    }
  }

  /** Frees the indices whose end events the tick that just finished has replaced. */
  void tickFinished() {
    if (anyAdded) {
      addedSinceTick.clear();
      anyAdded = false;
    }
    if (removedBeforeTickCount > 0) {
      free.addAll(removedBeforeTick);
      removedBeforeTick.clear();
      freeCount += removedBeforeTickCount;
      lowestFree = 0;
    }
    if (removedSinceTickCount > 0) {
      removedBeforeTick.addAll(removedSinceTick);
      removedSinceTick.clear();
    }
    removedBeforeTickCount = removedSinceTickCount;
    removedSinceTickCount = 0;
  }

  public Standing standing(int index) {
    if (live.contains(index)) {
      return addedSinceTick.contains(index) ? Standing.NEW : Standing.LIVE;
    }
    if (free.contains(index)) {
      return Standing.FREE;
    }
    return removedBeforeTick.contains(index) ? Standing.ENDED : Standing.REMOVED;
  }

  /** Puts the next index in a state, with a positive generation. */
  void append(Standing standing, int generation) {
    int index = bound;
    generations[index] = 1 - generation;
    issue(index);
    addedSinceTick.set(index, standing == Standing.NEW || standing == Standing.FREE);
    if (!standing.isLive()) {
      retire(index);
    }
    if (standing == Standing.ENDED && removedSinceTick.contains(index)) {
      removedSinceTick.remove(index);
      removedSinceTickCount--;
      removedBeforeTick.add(index);
      removedBeforeTickCount++;
    }
  }

  void copyFrom(Handles other) {
    System.arraycopy(other.generations, 0, generations, 0, other.bound);
    Arrays.fill(generations, other.bound, Math.max(bound, other.bound), 0);
    live.copyFrom(other.live);
    addedSinceTick.copyFrom(other.addedSinceTick);
    removedSinceTick.copyFrom(other.removedSinceTick);
    removedBeforeTick.copyFrom(other.removedBeforeTick);
    free.copyFrom(other.free);
    size = other.size;
    bound = other.bound;
    removedSinceTickCount = other.removedSinceTickCount;
    removedBeforeTickCount = other.removedBeforeTickCount;
    freeCount = other.freeCount;
    lowestFree = other.lowestFree;
    anyAdded = other.anyAdded;
  }
}
