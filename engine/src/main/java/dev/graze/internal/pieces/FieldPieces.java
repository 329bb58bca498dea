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
  /** A search that spans at most this many cells tries them all, and skips the tree. */
  private static final int FEW_CELLS = 16;

  private final LocalProbe probe;
  private final Solid triangle = new Solid();
  private final Vec3 centre = new Vec3();
  private final Vec3 half = new Vec3();
  private boolean usesTree;

  /** The rectangle of cells that is being listed, with both ends included. */
  private int firstColumn;

  private int lastColumn;
  private int lastRow;
  private int column;
  private int row;
  private boolean secondTriangleIsNext;

  FieldPieces(LocalProbe probe) {
    this.probe = probe;
  }

  void begin(Solid whole, Solid other, Search search) {
    HeightGrid grid = grid(whole);
    probe.aim(whole, other, search);
    Probe region = probe.region;
    double reachX = region.half.x + region.bound;
    double reachZ = region.half.z + region.bound;
    usesTree =
        search.swept
            || (2 * reachX + grid.cellWidth) * (2 * reachZ + grid.cellDepth)
                > FEW_CELLS * grid.cellWidth * grid.cellDepth;
    secondTriangleIsNext = false;
    if (usesTree) {
      if (!search.swept && search.bound == 0) {
        probe.ignoreDistances();
      }
      probe.begin(grid.tree, whole, other, search);
      listCells(grid, 0, -1, 0, -1);
    } else {
      listCells(
          grid,
          (int) ((region.centre.x - reachX) / grid.cellWidth),
          (int) ((region.centre.x + reachX) / grid.cellWidth),
          (int) ((region.centre.z - reachZ) / grid.cellDepth),
          (int) ((region.centre.z + reachZ) / grid.cellDepth));
    }
  }

  private void listCells(HeightGrid grid, int fromColumn, int toColumn, int fromRow, int toRow) {
    firstColumn = Math.max(0, fromColumn);
    lastColumn = Math.min(toColumn, grid.columns - 2);
    row = Math.max(0, fromRow);
    lastRow = firstColumn > lastColumn ? -1 : Math.min(toRow, grid.rows - 2);
    column = firstColumn - 1;
  }

  @Nullable Solid next(Solid whole, Solid other, Search search) {
    HeightGrid grid = grid(whole);
    if (secondTriangleIsNext) {
      place(whole, grid, column, row + 1, triangle.c);
      triangle.setTriangle(2 * grid.cell(column, row) + 1);
    } else if (findCell(grid, whole.edits, other, search)) {
      place(whole, grid, column, row, triangle.a);
      place(whole, grid, column + 1, row + 1, triangle.b);
      place(whole, grid, column + 1, row, triangle.c);
      triangle.setTriangle(2 * grid.cell(column, row));
    } else {
      return null;
    }
    secondTriangleIsNext = !secondTriangleIsNext;
    return triangle;
  }

  private boolean findCell(HeightGrid grid, long edits, Solid other, Search search) {
    while (true) {
      if (++column > lastColumn && row <= lastRow) {
        column = firstColumn;
        row++;
      }
      if (row <= lastRow) {
        if (mayTouchCell(grid, edits) && !grid.isHole(column, row, edits)) {
          return true;
        }
        continue;
      }
      int slot = usesTree ? probe.next(grid.tree, other, search) : TreeWalk.DONE;
      if (slot == TreeWalk.DONE) {
        return false;
      }
      int block = grid.tree.tags()[slot];
      int blockRow = block / grid.blockColumns;
      int fromColumn = (block - blockRow * grid.blockColumns) * HeightGrid.BLOCK;
      int fromRow = blockRow * HeightGrid.BLOCK;
      listCells(
          grid,
          fromColumn,
          fromColumn + HeightGrid.BLOCK - 1,
          fromRow,
          fromRow + HeightGrid.BLOCK - 1);
    }
  }

  private boolean mayTouchCell(HeightGrid grid, long edits) {
    float near = grid.height(column, row, edits);
    float right = grid.height(column + 1, row, edits);
    float back = grid.height(column, row + 1, edits);
    float far = grid.height(column + 1, row + 1, edits);
    double low = Math.min(Math.min(near, right), Math.min(back, far));
    double high = Math.max(Math.max(near, right), Math.max(back, far));
    centre.set((column + 0.5) * grid.cellWidth, (low + high) / 2, (row + 0.5) * grid.cellDepth);
    half.set(0.5 * grid.cellWidth, (high - low) / 2, 0.5 * grid.cellDepth);
    return !probe.region.misses(centre, half);
  }

  private static void place(Solid whole, HeightGrid grid, int column, int row, Vec3 out) {
    whole.place(
        (double) column * grid.cellWidth,
        grid.height(column, row, whole.edits),
        (double) row * grid.cellDepth,
        out);
  }

  private static HeightGrid grid(Solid whole) {
    return ((HeightField) whole.shape()).grid();
  }
}
