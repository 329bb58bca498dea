package dev.graze.internal.pieces;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.surface.HeightGrid;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.shape.HeightField;
import org.jspecify.annotations.Nullable;

/** Lists a height field's triangles: its tree finds blocks of cells, and each cell has two. */
final class FieldPieces {
  private static final int BLOCK_CELLS = HeightGrid.BLOCK * HeightGrid.BLOCK;

  private final LocalProbe probe;
  private final Solid triangle = new Solid();
  private final Vec3 centre = new Vec3();
  private final Vec3 half = new Vec3();
  private int blockColumn;
  private int blockRow;
  private int nextCell;
  private int column;
  private int row;
  private boolean secondTriangleIsNext;

  FieldPieces(LocalProbe probe) {
    this.probe = probe;
  }

  void begin(Solid whole, Solid other, Search search) {
    probe.begin(grid(whole).tree, whole, LocalProbe.UNSCALED, other, search);
    nextCell = BLOCK_CELLS;
    secondTriangleIsNext = false;
  }

  @Nullable Solid next(Solid whole, Search search) {
    HeightGrid grid = grid(whole);
    if (secondTriangleIsNext) {
      place(whole, grid, column, row + 1, triangle.c);
      triangle.setTriangle(2 * grid.cell(column, row) + 1);
    } else if (findCell(grid, search)) {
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

  private boolean findCell(HeightGrid grid, Search search) {
    while (true) {
      if (nextCell == BLOCK_CELLS) {
        int slot = probe.next(grid.tree, search);
        if (slot == TreeWalk.DONE) {
          return false;
        }
        int block = grid.tree.tags()[slot];
        blockRow = block / grid.blockColumns;
        blockColumn = block - blockRow * grid.blockColumns;
        nextCell = 0;
      }
      column = blockColumn * HeightGrid.BLOCK + nextCell % HeightGrid.BLOCK;
      row = blockRow * HeightGrid.BLOCK + nextCell / HeightGrid.BLOCK;
      nextCell++;
      if (column < grid.columns - 1
          && row < grid.rows - 1
          && mayTouchCell(grid)
          && !grid.isHole(column, row)) {
        return true;
      }
    }
  }

  private boolean mayTouchCell(HeightGrid grid) {
    float near = grid.height(column, row);
    float right = grid.height(column + 1, row);
    float back = grid.height(column, row + 1);
    float far = grid.height(column + 1, row + 1);
    double low = Math.min(Math.min(near, right), Math.min(back, far));
    double high = Math.max(Math.max(near, right), Math.max(back, far));
    centre.set((column + 0.5) * grid.cellWidth, (low + high) / 2, (row + 0.5) * grid.cellDepth);
    half.set(0.5 * grid.cellWidth, (high - low) / 2, 0.5 * grid.cellDepth);
    return !probe.misses(centre, half);
  }

  private static void place(Solid whole, HeightGrid grid, int column, int row, Vec3 out) {
    whole.place(
        (double) column * grid.cellWidth,
        grid.height(column, row),
        (double) row * grid.cellDepth,
        out);
  }

  private static HeightGrid grid(Solid whole) {
    return ((HeightField) whole.shape()).grid();
  }
}
