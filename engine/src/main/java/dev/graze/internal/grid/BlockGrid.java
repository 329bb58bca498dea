package dev.graze.internal.grid;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Refusals;
import org.joml.Vector3ic;

/** The blocks of a voxel shape, and the range that they lie in. */
public final class BlockGrid extends Editable {
  /** It stays empty if a game's own storage has the blocks. */
  public final BlockTree tree = new BlockTree();

  /**
   * The lowest and highest coordinates, on each axis, at which there ever was a block. The range is
   * inside out until there has been one.
   */
  public final int[] min = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};

  public final int[] max = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};

  /** How far from zero a block's coordinates may be. */
  private final int limit;

  public BlockGrid(int limit) {
    this.limit = limit;
  }

  public BlockGrid copy() {
    var copy = new BlockGrid(limit);
    copy.copyFrom(this);
    return copy;
  }

  public boolean hasRange() {
    return min[0] <= max[0];
  }

  public boolean isInRange(int x, int y, int z) {
    return x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1] && z >= min[2] && z <= max[2];
  }

  public void checkCell(int x, int y, int z) {
    Checks.between(Argument.X, x, -limit, limit);
    Checks.between(Argument.Y, y, -limit, limit);
    Checks.between(Argument.Z, z, -limit, limit);
  }

  public void checkRange(Vector3ic low, Vector3ic high) {
    Checks.present(Argument.MIN, low);
    Checks.present(Argument.MAX, high);
    for (int axis = 0; axis < 3; axis++) {
      Checks.between(Argument.MIN, low.get(axis), -limit, limit);
      Checks.between(Argument.MAX, high.get(axis), -limit, limit);
      if (low.get(axis) > high.get(axis)) {
        throw Refusals.invertedCorners();
      }
    }
  }

  /** Widens the range. */
  public void include(Vector3ic low, Vector3ic high) {
    include(low.x(), low.y(), low.z());
    include(high.x(), high.y(), high.z());
  }

  private void include(int x, int y, int z) {
    for (int axis = 0; axis < 3; axis++) {
      int coordinate = axis == 0 ? x : axis == 1 ? y : z;
      min[axis] = Math.min(min[axis], coordinate);
      max[axis] = Math.max(max[axis], coordinate);
    }
  }

  /** A logged edit pins its brick, so that a search of the past cannot skip it as empty. */
  public void set(int x, int y, int z, int block) {
    int treeX = x + BlockTree.OFFSET;
    int treeY = y + BlockTree.OFFSET;
    int treeZ = z + BlockTree.OFFSET;
    int old = tree.content(0, treeX, treeY, treeZ);
    tree.set(treeX, treeY, treeZ, block, isLogged() ? 1 : 0);
    include(x, y, z);
    if (isLogged()) {
      remember(BlockTree.place(tree.find(1, treeX, treeY, treeZ), treeX, treeY, treeZ), old);
    }
  }

  @Override
  void forget(long cell) {
    tree.unpin((int) cell);
  }

  @Override
  void copyFrom(Editable other) {
    var grid = (BlockGrid) other;
    tree.copyFrom(grid.tree);
    System.arraycopy(grid.min, 0, min, 0, 3);
    System.arraycopy(grid.max, 0, max, 0, 3);
  }
}
