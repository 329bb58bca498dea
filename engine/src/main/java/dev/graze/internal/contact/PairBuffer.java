package dev.graze.internal.contact;

import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Pair;

/** A list of {@link Pair}s of body indices. */
public final class PairBuffer {
  public long[] pairs = new long[0];
  public int size;

  /** Empties the list, and makes room for this many pairs. */
  void reset(int capacity) {
    pairs = Capacity.atLeast(pairs, capacity);
    size = 0;
  }

  void append(PairBuffer other) {
    System.arraycopy(other.pairs, 0, pairs, size, other.size);
    size += other.size;
  }

  void copyFrom(PairBuffer other) {
    reset(other.size);
    append(other);
  }
}
