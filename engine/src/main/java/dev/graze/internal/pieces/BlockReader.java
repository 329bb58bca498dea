package dev.graze.internal.pieces;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.grid.BlockGrid;
import dev.graze.internal.grid.BlockTree;
import dev.graze.internal.support.Vec3;
import dev.graze.shape.Voxels;

/**
 * One thread's reading of a voxel shape as it is or as it was, in the coordinates of {@link
 * BlockTree}. It remembers the last brick.
 */
final class BlockReader {
  /** How far past a face to look for its neighbour, in blocks. */
  static final double HAIR = 1e-4;

  /** The highest level at which the cell that was read last is known to be all one block. */
  int sameLevel;

  private int brickX;
  private int brickY;
  private int brickZ;
  private int brick;

  /** Must come before the first read of a shape, since it may have been edited. */
  void open() {
    brickX = -1;
  }

  /** Returns the block that a cell is made of, or {@link BlockTree#MIXED}. */
  int content(Solid whole, int level, int x, int y, int z) {
    var voxels = (Voxels) whole.shape();
    sameLevel = 0;
    if (voxels.storage() != null) {
      return level > 0
          ? BlockTree.MIXED
          : voxels.block(x - BlockTree.OFFSET, y - BlockTree.OFFSET, z - BlockTree.OFFSET);
    }
    BlockGrid grid = voxels.grid();
    int found = level > 0 ? grid.tree.find(level, x, y, z) : findBrick(grid.tree, x, y, z);
    if (found >= 0) {
      sameLevel = found >>> BlockTree.LEVEL_SHIFT;
      return (char) found;
    }
    if (level > 0) {
      return BlockTree.MIXED;
    }
    int place = BlockTree.place(found, x, y, z);
    return grid.log.valueAfter(whole.edits, place, grid.tree.blockAt(place));
  }

  /** Says whether a point, in blocks from the corner of a given one, is in something solid. */
  boolean isSolid(Solid whole, int[] cell, Vec3 point) {
    int stepX = (int) Math.floor(point.x);
    int stepY = (int) Math.floor(point.y);
    int stepZ = (int) Math.floor(point.z);
    int block = content(whole, 0, cell[0] + stepX, cell[1] + stepY, cell[2] + stepZ);
    double x = point.x - stepX;
    double y = point.y - stepY;
    double z = point.z - stepZ;
    float[] boxes = ((Voxels) whole.shape()).boxesOf(block);
    for (int at = 0; at < boxes.length; at += 6) {
      if (x >= boxes[at]
          && y >= boxes[at + 1]
          && z >= boxes[at + 2]
          && x <= boxes[at + 3]
          && y <= boxes[at + 4]
          && z <= boxes[at + 5]) {
        return true;
      }
    }
    return false;
  }

  private int findBrick(BlockTree tree, int x, int y, int z) {
    if (x >> 2 != brickX || y >> 2 != brickY || z >> 2 != brickZ) {
      brickX = x >> 2;
      brickY = y >> 2;
      brickZ = z >> 2;
      brick = tree.find(1, x, y, z);
    }
    return brick;
  }
}
