package dev.graze.internal.grid;

import org.agrona.collections.Long2LongHashMap;

/** What the latest edits of a grid overwrote, so that a rewound query can see past them. */
public final class EditLog {
  /** As a number of edits to see: all of them. */
  public static final long PRESENT = Long.MAX_VALUE;

  private static final long NONE = -1;

  /** An entry's longs. */
  private static final int CELL = 0;

  private static final int OLD_VALUE = 1;
  private static final int TICK = 2;
  private static final int EARLIER_OF_CELL = 3;
  private static final int ENTRY = 4;

  private final Long2LongHashMap latestOfCell = new Long2LongHashMap(NONE);

  /** Entries are numbered from the grid's first edit on, and wrap around. */
  private long[] ring = new long[ENTRY];

  private long oldest;
  private long count;

  /** Returns how many edits were ever logged. */
  public long count() {
    return count;
  }

  /** Returns what a cell held after a number of edits. */
  public int valueAfter(long edits, long cell, int present) {
    int value = present;
    for (long entry = edits < count ? latestOfCell.get(cell) : NONE;
        entry >= Math.max(edits, oldest);
        entry = ring[offset(ring, entry) + EARLIER_OF_CELL]) {
      value = (int) ring[offset(ring, entry) + OLD_VALUE];
    }
    return value;
  }

  void add(long cell, int oldValue, long tick) {
    if (ENTRY * (count - oldest) == ring.length) {
      long[] grown = new long[Math.max(64 * ENTRY, 2 * ring.length)];
      for (long entry = oldest; entry < count; entry++) {
        System.arraycopy(ring, offset(ring, entry), grown, offset(grown, entry), ENTRY);
      }
      ring = grown;
    }
    int at = offset(ring, count);
    ring[at + CELL] = cell;
    ring[at + OLD_VALUE] = oldValue;
    ring[at + TICK] = tick;
    ring[at + EARLIER_OF_CELL] = latestOfCell.put(cell, count++);
  }

  boolean hasEntryUpTo(long tick) {
    return oldest < count && ring[offset(ring, oldest) + TICK] <= tick;
  }

  /** Returns the entry's cell. */
  long removeOldest() {
    long cell = ring[offset(ring, oldest) + CELL];
    if (latestOfCell.get(cell) == oldest++) {
      latestOfCell.remove(cell);
    }
    return cell;
  }

  void clear() {
    latestOfCell.clear();
    oldest = count;
  }

  private static int offset(long[] ring, long entry) {
    return (int) (ENTRY * entry) & (ring.length - 1);
  }
}
