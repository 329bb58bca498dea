package dev.graze.internal.pieces;

import dev.graze.internal.grid.BlockTree;

/**
 * Visits the cells of a {@link BlockTree} that meet a range of blocks. It starts at a level at
 * which they are few, and goes into those that the caller opens.
 */
final class CellWalk {
  /** The range, with both ends included. */
  final int[] min = new int[3];

  final int[] max = new int[3];

  /** The lowest block of the cell in hand. */
  final int[] cell = new int[3];

  int level;

  /** The first and last cells to visit among the siblings of the one in hand. */
  private final int[] from = new int[3];

  private final int[] to = new int[3];
  private int top;
  private boolean fresh;
  private boolean done = true;

  /**
   * Starts on the range.
   *
   * @param span the range's longest side before it was cut to the shape's, so that the order does
   *     not depend on how large the shape has grown
   */
  void begin(double span) {
    top = Math.clamp(Math.getExponent(span) / 2, 0, BlockTree.LEVELS);
    level = top;
    findSiblings();
    fresh = true;
    done = min[0] > max[0] || min[1] > max[1] || min[2] > max[2];
  }

  void end() {
    done = true;
  }

  /** Moves to the next cell, and says whether there is one. */
  boolean next() {
    if (done) {
      return false;
    }
    if (fresh) {
      System.arraycopy(from, 0, cell, 0, 3);
      fresh = false;
      return true;
    }

    while (!step(0) && !step(2) && !step(1)) {
      if (level == top) {
        end();
        return false;
      }
      level++;
      for (int axis = 0; axis < 3; axis++) {
        cell[axis] &= -BlockTree.side(level);
      }
      findSiblings();
    }
    return true;
  }

  /** Has the children of the cell in hand come next. */
  void open() {
    level--;
    findSiblings();
    fresh = true;
  }

  private boolean step(int axis) {
    boolean more = cell[axis] < to[axis];
    cell[axis] = more ? cell[axis] + BlockTree.side(level) : from[axis];
    return more;
  }

  private void findSiblings() {
    int own = -BlockTree.side(level);
    int parent = own << 2;
    for (int axis = 0; axis < 3; axis++) {
      from[axis] = own & (level == top ? min[axis] : Math.max(min[axis], cell[axis] & parent));
      to[axis] = own & (level == top ? max[axis] : Math.min(max[axis], cell[axis] | ~parent));
    }
  }
}
