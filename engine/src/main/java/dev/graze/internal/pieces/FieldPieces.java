package dev.graze.internal.pieces;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.grid.HeightGrid;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.shape.HeightField;
import org.jspecify.annotations.Nullable;

/** Lists a height field's triangles: its tree finds blocks of cells, and each cell has two. */
final class FieldPieces {
  /**
   * A search that spans at most this many cells tries them all, and skips the tree. By straddling,
   * it may meet twice as many and two more, whose triangles still fit one batch.
   */
  private static final int FEW_CELLS = TriangleSieve.CAPACITY / 4 - 1;

  private final LocalProbe probe;
  private final TriangleSieve sieve;
  private final Solid triangle = new Solid();
  private final Vec3 centre = new Vec3();
  private final Vec3 half = new Vec3();
  private boolean usesTree;

  FieldPieces(LocalProbe probe, TriangleSieve sieve) {
    this.probe = probe;
    this.sieve = sieve;
  }

  void begin(Solid whole, Solid other, Search search) {
    HeightGrid grid = grid(whole);
    sieve.begin(whole, other, search);
    usesTree = false;
    if (sieve.applies && listIfFew(grid, whole.edits, sieve.middle, sieve.arm, sieve.reach)) {
      return;
    }
    probe.aim(whole, other, search);
    Probe region = probe.region;
    usesTree =
        search.swept || !listIfFew(grid, whole.edits, region.centre, region.half, region.bound);
    if (usesTree) {
      if (!search.swept && search.bound == 0) {
        probe.ignoreDistances();
      }
      probe.begin(grid.tree, whole, other, search);
    }
  }

  /** Lists the cells within a margin of a box, unless they are many, and says whether it did. */
  private boolean listIfFew(
      HeightGrid grid, long edits, Vec3 middle, Vec3 toCorner, double margin) {
    double columnsPerUnit = 1.0 / grid.cellWidth;
    double rowsPerUnit = 1.0 / grid.cellDepth;
    double column = middle.x * columnsPerUnit;
    double row = middle.z * rowsPerUnit;
    double columns = (Math.abs(toCorner.x) + margin) * columnsPerUnit;
    double rows = (Math.abs(toCorner.z) + margin) * rowsPerUnit;
    boolean few = (2 * columns + 1) * (2 * rows + 1) <= FEW_CELLS;
    if (few) {
      listCells(
          grid,
          edits,
          (int) (column - columns),
          (int) (column + columns),
          (int) (row - rows),
          (int) (row + rows));
    }
    return few;
  }

  @Nullable Solid next(Solid whole, Solid other, Search search) {
    while (!sieve.hasNext()) {
      if (!usesTree || !listNextBlock(whole, other, search)) {
        return null;
      }
    }
    sieve.take(whole, triangle);
    return triangle;
  }

  private boolean listNextBlock(Solid whole, Solid other, Search search) {
    HeightGrid grid = grid(whole);
    int slot = probe.next(grid.tree, other, search);
    if (slot == TreeWalk.DONE) {
      return false;
    }
    int block = grid.tree.tags()[slot];
    int blockRow = block / grid.blockColumns;
    int column = (block - blockRow * grid.blockColumns) * HeightGrid.BLOCK;
    int row = blockRow * HeightGrid.BLOCK;
    listCells(
        grid, whole.edits, column, column + HeightGrid.BLOCK - 1, row, row + HeightGrid.BLOCK - 1);
    return true;
  }

  /** Both ends are included. One loop serves rows and columns, since its end is hard to predict. */
  private void listCells(
      HeightGrid grid, long edits, int fromColumn, int toColumn, int fromRow, int toRow) {
    int firstColumn = Math.max(0, fromColumn);
    int lastColumn = Math.min(toColumn, grid.columns - 2);
    int lastRow = firstColumn > lastColumn ? -1 : Math.min(toRow, grid.rows - 2);
    for (int column = firstColumn, row = Math.max(0, fromRow); row <= lastRow; ) {
      addCell(grid, edits, column, row);
      int wraps = (lastColumn - ++column) >> 31;
      column += wraps & (firstColumn - column);
      row -= wraps;
    }
    sieve.sift();
  }

  private void addCell(HeightGrid grid, long edits, int column, int row) {
    float near = grid.height(column, row, edits);
    float right = grid.height(column + 1, row, edits);
    float back = grid.height(column, row + 1, edits);
    float far = grid.height(column + 1, row + 1, edits);
    if (!sieve.applies) {
      double low = Math.min(Math.min(near, right), Math.min(back, far));
      double high = Math.max(Math.max(near, right), Math.max(back, far));
      centre.set((column + 0.5) * grid.cellWidth, (low + high) / 2, (row + 0.5) * grid.cellDepth);
      half.set(0.5 * grid.cellWidth, (high - low) / 2, 0.5 * grid.cellDepth);
      if (probe.region.misses(centre, half)) {
        return;
      }
    }
    if (grid.isHole(column, row, edits)) {
      return;
    }
    double nearX = (double) column * grid.cellWidth;
    double nearZ = (double) row * grid.cellDepth;
    double farX = (column + 1.0) * grid.cellWidth;
    double farZ = (row + 1.0) * grid.cellDepth;
    sieve.setCorner(0, nearX, near, nearZ);
    sieve.setCorner(1, farX, far, farZ);
    sieve.setCorner(2, farX, right, nearZ);
    sieve.add(2 * grid.cell(column, row));
    sieve.setCorner(0, nearX, near, nearZ);
    sieve.setCorner(1, farX, far, farZ);
    sieve.setCorner(2, nearX, back, farZ);
    sieve.add(2 * grid.cell(column, row) + 1);
  }

  private static HeightGrid grid(Solid whole) {
    return ((HeightField) whole.shape()).grid();
  }
}
