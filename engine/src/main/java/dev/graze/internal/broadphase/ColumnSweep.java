package dev.graze.internal.broadphase;

import static dev.graze.internal.support.Branchless.isNonZero;

import dev.graze.internal.space.Entry;
import dev.graze.internal.space.Spread;
import dev.graze.internal.space.TileGrid;
import dev.graze.internal.space.TileScratch;

/**
 * Finds the overlaps among one tile's entries: cuts the tile into columns, lists each entry in
 * every column that it touches, and sweeps each {@link Column}.
 */
final class ColumnSweep {
  /** Costs relative to comparing one box with another, for choosing the columns. */
  private static final float ENTRY_COST = 40;

  private static final float COPY_COST = 40;
  private static final float COLUMN_COST = 600;

  private static final int ENTRIES_PER_CELL = 2;

  private final TileScratch scratch;
  private final Column column;
  private int firstColumns;
  private int secondColumns;

  ColumnSweep(TileScratch scratch, PairBlock out) {
    this.scratch = scratch;
    column = new Column(out);
  }

  void reserve() {
    column.reserve(scratch.capacity());
  }

  /** Sweeps the first entries in the workspace. */
  void sweep(int count) {
    TileGrid grid = scratch.grid;
    scratch.spread.measure(scratch.entries, count);
    chooseColumns(count);
    int items;
    do {
      grid.layOut(scratch.spread, firstColumns, secondColumns, count / ENTRIES_PER_CELL);
      grid.locate(scratch.entries, count, scratch.cells);
      items = listEntries(count);
      // Used only if large boxes, which the sample missed, left no room for their copies.
      firstColumns = Math.ceilDiv(firstColumns, 2);
      secondColumns = Math.ceilDiv(secondColumns, 2);
    } while (items < 0);
    scratch.sort(items, grid.cellCount());
    int from = 0;
    for (int last = grid.buckets() - 1; last < grid.cellCount(); last += grid.buckets()) {
      int to = scratch.cellEnds[last];
      column.sweep(scratch, from, to);
      from = to;
    }
  }

  /** Adds columns while the comparisons that they save outweigh the copies that they need. */
  private void chooseColumns(int count) {
    firstColumns = 1;
    secondColumns = 1;
    for (float cost = cost(count, 1, 1); ; ) {
      float withFirst = cost(count, firstColumns + 1, secondColumns);
      float withSecond = cost(count, firstColumns, secondColumns + 1);
      if (withFirst < cost && withFirst <= withSecond) {
        firstColumns++;
        cost = withFirst;
      } else if (withSecond < cost) {
        secondColumns++;
        cost = withSecond;
      } else {
        return;
      }
    }
  }

  private float cost(int count, int first, int second) {
    Spread spread = scratch.spread;
    float copies =
        (1 + (first - 1) * spread.share(spread.firstAcross()))
            * (1 + (second - 1) * spread.share(spread.secondAcross()));
    float comparisons = count * copies / (first * second) * spread.share(spread.along());
    return copies * (ENTRY_COST + comparisons)
        + (copies - 1) * COPY_COST
        + COLUMN_COST * first * second / count;
  }

  /**
   * Lists each entry under its cell in each column, and returns the count, or -1 if out of room.
   */
  private int listEntries(int count) {
    int[] cells = scratch.cells;
    int[] keys = scratch.keys;
    int[] items = scratch.items;
    int[] straddlers = scratch.sorted;
    int along = scratch.spread.along();
    int straddlerCount = 0;
    for (int entry = 0; entry < count; entry++) {
      int at = entry * Entry.FLOATS;
      int lowCorner = cells[at + Entry.MIN] + cells[at + Entry.MIN + 1] + cells[at + Entry.MIN + 2];
      int highCorner =
          cells[at + Entry.MAX] + cells[at + Entry.MAX + 1] + cells[at + Entry.MAX + 2];
      keys[entry] = lowCorner;
      items[entry] = entry;
      straddlers[straddlerCount] = entry;
      straddlerCount +=
          isNonZero(
              highCorner
                  - lowCorner
                  - cells[at + Entry.MAX + along]
                  + cells[at + Entry.MIN + along]);
    }
    return listCopies(straddlers, straddlerCount, count);
  }

  private int listCopies(int[] straddlers, int straddlerCount, int size) {
    int[] cells = scratch.cells;
    int[] keys = scratch.keys;
    int[] items = scratch.items;
    int first = scratch.spread.firstAcross();
    int second = scratch.spread.secondAcross();
    int firstStride = scratch.grid.stride(first);
    int secondStride = scratch.grid.stride(second);
    int firstLate = Entry.LATE << first;
    int secondLate = Entry.LATE << second;
    int room = keys.length - firstColumns * secondColumns - 3;
    for (int i = 0; i < straddlerCount; i++) {
      if (size > room) {
        return -1;
      }
      int entry = straddlers[i];
      int at = entry * Entry.FLOATS;
      int key = keys[entry];
      int firstSpan = cells[at + Entry.MAX + first] - cells[at + Entry.MIN + first];
      int secondSpan = cells[at + Entry.MAX + second] - cells[at + Entry.MIN + second];
      if (firstSpan <= firstStride && secondSpan <= secondStride) {
        // The usual case, without jumps: write all three neighbours, and keep those that are
        // touched.
        keys[size] = key + firstSpan;
        items[size] = entry | firstLate;
        size += isNonZero(firstSpan);
        keys[size] = key + secondSpan;
        items[size] = entry | secondLate;
        size += isNonZero(secondSpan);
        keys[size] = key + firstSpan + secondSpan;
        items[size] = entry | firstLate | secondLate;
        size += isNonZero(firstSpan) & isNonZero(secondSpan);
        continue;
      }
      for (int v = 0; v <= secondSpan; v += secondStride) {
        for (int u = v == 0 ? firstStride : 0; u <= firstSpan; u += firstStride) {
          keys[size] = key + u + v;
          items[size++] = entry | (u > 0 ? firstLate : 0) | (v > 0 ? secondLate : 0);
        }
      }
    }
    return size;
  }
}
