package dev.graze.internal.tree;

import dev.graze.internal.space.Entry;
import dev.graze.internal.space.Spread;
import dev.graze.internal.space.TileGrid;
import dev.graze.internal.space.TileScratch;

/**
 * Orders a tile's entries so that any run of 16 is compact. The order snakes up and down columns
 * that are about as wide as such a run is long.
 */
final class LeafOrder {
  private LeafOrder() {}

  /** Leaves the entries' numbers in {@link TileScratch#sorted}. */
  static void sort(TileScratch scratch, int count) {
    Spread spread = scratch.spread;
    spread.measure(scratch.entries, count);
    int first = spread.firstAcross();
    int second = spread.secondAcross();
    int firstColumns = 1;
    int secondColumns = 1;
    while (true) {
      // Narrows the columns while they are wider than their leaves are long.
      float leafLength =
          spread.extent(spread.along()) * WideTree.WIDTH * firstColumns * secondColumns / count;
      float firstWidth = spread.extent(first) / (firstColumns + 0.5f);
      float secondWidth = spread.extent(second) / (secondColumns + 0.5f);
      if (Math.max(firstWidth, secondWidth) <= leafLength
          || firstColumns * secondColumns * WideTree.WIDTH > count) {
        break;
      }
      if (firstWidth > secondWidth) {
        firstColumns++;
      } else {
        secondColumns++;
      }
    }
    scratch.grid.layOut(spread, firstColumns, secondColumns, count / 2);
    scratch.grid.locate(scratch.entries, count, scratch.cells);
    writeKeys(scratch, count, firstColumns);
    scratch.sort(count, scratch.grid.cellCount() + 1);
  }

  private static void writeKeys(TileScratch scratch, int count, int firstColumns) {
    TileGrid grid = scratch.grid;
    int[] cells = scratch.cells;
    int along = scratch.spread.along();
    int first = scratch.spread.firstAcross();
    int second = scratch.spread.secondAcross();
    int buckets = grid.buckets();
    int firstStride = grid.stride(first);
    int secondStride = grid.stride(second);
    int hugeAlong = Math.max(buckets / 2, 2);

    // Maps a cell's number to its place on the snake. The sort overwrites this table afterwards.
    int[] snake = scratch.sorted;
    for (int column = 0; column < grid.cellCount() / buckets; column++) {
      int row = column / firstColumns;
      int turn = row % 2 == 0 ? column : (2 * row + 1) * firstColumns - 1 - column;
      for (int bucket = 0; bucket < buckets; bucket++) {
        snake[column * buckets + bucket] =
            1 + turn * buckets + (turn % 2 == 0 ? bucket : buckets - 1 - bucket);
      }
    }
    for (int entry = 0; entry < count; entry++) {
      int min = entry * Entry.FLOATS + Entry.MIN;
      int max = entry * Entry.FLOATS + Entry.MAX;
      // Huge boxes go first, together, so that they bloat few leaves.
      boolean huge =
          cells[max + along] - cells[min + along] > hugeAlong
              || cells[max + first] - cells[min + first] > 2 * firstStride
              || cells[max + second] - cells[min + second] > 2 * secondStride;
      scratch.keys[entry] = huge ? 0 : snake[cells[min] + cells[min + 1] + cells[min + 2]];
      scratch.items[entry] = entry;
    }
  }
}
