package dev.graze.internal.grid;

import dev.graze.internal.space.Entry;
import dev.graze.internal.support.Bits;
import dev.graze.internal.tree.MedianBuilder;
import dev.graze.internal.tree.WideTree;
import java.util.BitSet;

/**
 * A height field's samples and holes, and a tree over square blocks of its cells. A block's tag is
 * its number, counted a row at a time.
 *
 * <p>Edits only ever widen a block's bounds, so the tree also holds the field as it was. Its order
 * ignores the heights, so a field that is built anew and given the same bounds has the same tree.
 */
public final class HeightGrid extends Editable {
  /** The cells along a block's side. A tree over single cells would be seven times the samples. */
  public static final int BLOCK = 2;

  public final int columns;
  public final int rows;
  public final float cellWidth;
  public final float cellDepth;
  public final int blockColumns;
  public final WideTree tree;

  private final float[] heights;
  private final Bits holes = new Bits();
  private final int[] blockSlots;
  private final float[] entry = new float[Entry.FLOATS];

  /** Keeps the heights, which have been checked. */
  public HeightGrid(float[] heights, int columns, float cellWidth, float cellDepth) {
    this.heights = heights;
    this.columns = columns;
    this.cellWidth = cellWidth;
    this.cellDepth = cellDepth;
    rows = heights.length / columns;
    holes.reserve(heights.length);
    blockColumns = Math.ceilDiv(columns - 1, BLOCK);
    blockSlots = new int[blockColumns * Math.ceilDiv(rows - 1, BLOCK)];
    var builder = new MedianBuilder(blockSlots.length);
    for (int block = 0; block < blockSlots.length; block++) {
      bound(block, entry);
      for (int axis = 0; axis < 3; axis++) {
        builder.setBounds(block, axis, entry[Entry.MIN + axis], entry[Entry.MAX + axis]);
      }
    }
    builder.ignoreAxis(1);
    tree = builder.build();
    for (int slot = 0; slot < blockSlots.length; slot++) {
      blockSlots[tree.tags()[slot]] = slot;
    }
  }

  private HeightGrid(HeightGrid original) {
    heights = original.heights.clone();
    columns = original.columns;
    rows = original.rows;
    cellWidth = original.cellWidth;
    cellDepth = original.cellDepth;
    holes.reserve(heights.length);
    blockColumns = original.blockColumns;
    blockSlots = original.blockSlots;
    tree = original.tree.copy();
  }

  public HeightGrid copy(BitSet withHoles) {
    var copy = new HeightGrid(this);
    withHoles.stream().forEach(copy.holes::add);
    return copy;
  }

  public float height(int column, int row) {
    return heights[row * columns + column];
  }

  /** Returns a height as it was after a number of edits. */
  public float height(int column, int row, long edits) {
    int sample = row * columns + column;
    return Float.intBitsToFloat(
        log.valueAfter(edits, sample, Float.floatToRawIntBits(heights[sample])));
  }

  /** Brings the samples about a spot into the cache. The caller must keep the result. */
  public int prefetch(double x, double z) {
    int column = Math.clamp((int) (x / cellWidth), 0, columns - 2);
    int row = Math.clamp((int) (z / cellDepth + 0.5), 1, rows - 1);
    return Float.floatToRawIntBits(
        height(column, row - 1)
            + height(column, row)
            + height(column, Math.min(row + 1, rows - 1)));
  }

  public int cell(int column, int row) {
    return row * (columns - 1) + column;
  }

  public boolean isHole(int column, int row) {
    return holes.contains(cell(column, row));
  }

  public boolean isHole(int column, int row, long edits) {
    return log.valueAfter(edits, ~cell(column, row), holes.bit(cell(column, row))) != 0;
  }

  public BitSet holes() {
    return BitSet.valueOf(holes.words());
  }

  public void setHole(int column, int row, boolean hole) {
    remember(~cell(column, row), holes.bit(cell(column, row)));
    holes.set(cell(column, row), hole);
  }

  public void setHeight(int column, int row, float height) {
    remember(row * columns + column, Float.floatToRawIntBits(height(column, row)));
    heights[row * columns + column] = height;
    for (int z = Math.max(0, row - 1) / BLOCK; z <= Math.min(row, rows - 2) / BLOCK; z++) {
      for (int x = Math.max(0, column - 1) / BLOCK;
          x <= Math.min(column, columns - 2) / BLOCK;
          x++) {
        widen(z * blockColumns + x, height);
      }
    }
  }

  public int blockCount() {
    return blockSlots.length;
  }

  /** Makes a block's bounds hold a height. */
  public void widen(int block, float height) {
    tree.copyEntry(blockSlots[block], entry, 0);
    entry[Entry.MIN + 1] = Math.min(entry[Entry.MIN + 1], height);
    entry[Entry.MAX + 1] = Math.max(entry[Entry.MAX + 1], height);
    var _ = tree.replace(blockSlots[block], entry);
  }

  /** Says whether a block's bounds are wider than its samples need, and finds them. */
  public boolean isWidened(int block, float[] bounds) {
    tree.copyEntry(blockSlots[block], bounds, 0);
    float low = bounds[Entry.MIN + 1];
    float high = bounds[Entry.MAX + 1];
    bound(block, bounds);
    boolean widened = low < bounds[Entry.MIN + 1] || high > bounds[Entry.MAX + 1];
    bounds[Entry.MIN + 1] = low;
    bounds[Entry.MAX + 1] = high;
    return widened;
  }

  @Override
  void copyFrom(Editable other) {
    var grid = (HeightGrid) other;
    System.arraycopy(grid.heights, 0, heights, 0, heights.length);
    holes.copyFrom(grid.holes);
    tree.copyBoundsFrom(grid.tree);
  }

  private void bound(int block, float[] entry) {
    int firstColumn = block % blockColumns * BLOCK;
    int firstRow = block / blockColumns * BLOCK;
    int lastColumn = Math.min(firstColumn + BLOCK, columns - 1);
    int lastRow = Math.min(firstRow + BLOCK, rows - 1);
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (int row = firstRow; row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        low = Math.min(low, height(column, row));
        high = Math.max(high, height(column, row));
      }
    }
    entry[Entry.MIN] = (float) ((double) firstColumn * cellWidth);
    entry[Entry.MIN + 1] = low;
    entry[Entry.MIN + 2] = (float) ((double) firstRow * cellDepth);
    entry[Entry.MAX] = (float) ((double) lastColumn * cellWidth);
    entry[Entry.MAX + 1] = high;
    entry[Entry.MAX + 2] = (float) ((double) lastRow * cellDepth);
    Entry.setTag(entry, 0, block);
  }
}
