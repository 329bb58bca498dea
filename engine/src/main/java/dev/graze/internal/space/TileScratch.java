package dev.graze.internal.space;

import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Counts;
import java.util.Arrays;

/** One thread's workspace for a tile: its entries, a grid over them, and their order by cell. */
public final class TileScratch {
  public final Spread spread = new Spread();
  public final TileGrid grid = new TileGrid();

  public float[] entries = new float[0];

  /** What {@link TileGrid#locate} wrote. */
  public int[] cells = new int[0];

  /** The list to sort: each item's cell, and its entry's number. */
  public int[] keys = new int[0];

  public int[] items = new int[0];

  /** The items in the order of their cells. */
  public int[] sorted = new int[0];

  /** For each cell, where its items end in {@link #sorted}. */
  public int[] cellEnds = new int[0];

  private int capacity;

  public int capacity() {
    return capacity;
  }

  /** Makes room for a tile with this many entries. */
  public void reserve(int count) {
    if (count > capacity) {
      int grown = Capacity.withHeadroom(count);
      // One more entry, since a vector can hold two.
      entries = new float[(grown + 1) * Entry.FLOATS];
      cells = new int[(grown + 1) * Entry.FLOATS];
      keys = new int[grown];
      items = new int[grown];
      sorted = new int[grown];
      cellEnds = new int[grown + 1];
      capacity = grown;
    }
  }

  /** Sorts the first items by key, where keys are below {@code keyBound}. */
  public void sort(int count, int keyBound) {
    int[] ends = cellEnds;
    Arrays.fill(ends, 0, keyBound, 0);
    for (int i = 0; i < count; i++) {
      ends[keys[i]]++;
    }
    Counts.toOffsets(ends, keyBound);
    for (int i = 0; i < count; i++) {
      sorted[ends[keys[i]]++] = items[i];
    }
  }
}
