package dev.graze.internal.pieces;

import dev.graze.internal.grid.BlockGrid;
import dev.graze.internal.grid.BlockTree;
import dev.graze.internal.tree.Probe;

/**
 * Cuts a search of voxels into ranges of blocks for a {@link CellWalk}, the nearer ones first. A
 * path becomes the layers that it crosses along its main axis, and leaps over air. A search for
 * what is nearest becomes cubes that double.
 */
final class BlockRanges {
  private static final double FIRST_REACH = 2;

  /** How far from the region's box the range in hand reaches. */
  double reach;

  /** In blocks. */
  private final Probe region;

  private final CellWalk walk;

  /** For a path: its main axis, which way it runs there, and the next layer. */
  private int axis;

  private int sign;
  private double layer;

  /** The part of the path that is within the shape's range. */
  private double enter;

  private double exit;
  private boolean doubles;
  private boolean done;

  BlockRanges(Probe region, CellWalk walk) {
    this.region = region;
    this.walk = walk;
  }

  void begin(BlockGrid grid, Search search) {
    walk.end();
    done = !grid.hasRange();
    doubles = search.bound > 0;
    reach = 0;
    if (search.swept && !done) {
      aimPath(grid);
    }
  }

  /**
   * Starts the walk on the next range, and says whether there is one.
   *
   * @param airLevel a level at which all the cells of the last range were air, or 0
   */
  boolean next(BlockGrid grid, int airLevel) {
    return !done && (region.mode == Probe.SWEEP ? nextLayer(grid, airLevel) : nextCube(grid));
  }

  private boolean nextCube(BlockGrid grid) {
    if (reach > 0 && reach >= region.bound) {
      return false;
    }
    reach = doubles ? Math.min(region.bound, Math.max(FIRST_REACH, 2 * reach)) : region.bound;
    done = reach >= region.bound;
    double span = 0;
    for (int k = 0; k < 3; k++) {
      double half = region.half.get(k) + reach;
      span = Math.max(span, cut(grid, k, region.centre.get(k) - half, region.centre.get(k) + half));
    }
    walk.begin(span);
    return true;
  }

  private void aimPath(BlockGrid grid) {
    axis = 0;
    enter = 0;
    exit = Double.POSITIVE_INFINITY;
    for (int k = 0; k < 3; k++) {
      double pace = region.direction.get(k);
      axis = Math.abs(pace) > Math.abs(region.direction.get(axis)) ? k : axis;
      double low = grid.min[k] - region.half.get(k) - region.centre.get(k);
      double high = grid.max[k] + 1 + region.half.get(k) - region.centre.get(k);
      if (pace == 0) {
        done |= low > 0 || high < 0;
      } else {
        enter = Math.max(enter, Math.min(low / pace, high / pace));
        exit = Math.min(exit, Math.max(low / pace, high / pace));
      }
    }
    done |= enter > exit;
    sign = region.direction.get(axis) < 0 ? -1 : 1;
    layer = rearLayer(enter);
    layer = sign > 0 ? Math.max(layer, grid.min[axis]) : Math.min(layer, grid.max[axis]);
  }

  private boolean nextLayer(BlockGrid grid, int airLevel) {
    if (airLevel > 0) {
      leap(grid, airLevel);
    }
    double half = region.half.get(axis) + 0.5;
    double pace = Math.abs(region.direction.get(axis));
    double ahead = sign * (layer + 0.5 - region.centre.get(axis));
    double first = Math.max(enter, (ahead - half) / pace);
    double last = Math.min(Math.min(exit, region.bound), (ahead + half) / pace);
    if (first > Math.min(exit, region.bound) || layer < grid.min[axis] || layer > grid.max[axis]) {
      return false;
    }
    double span = 0;
    for (int k = 0; k < 3; k++) {
      double from = region.direction.get(k) * first;
      double to = region.direction.get(k) * last;
      double low = region.centre.get(k) + Math.min(from, to) - region.half.get(k);
      double high = region.centre.get(k) + Math.max(from, to) + region.half.get(k);
      span = Math.max(span, k == axis ? cut(grid, k, layer, layer) : cut(grid, k, low, high));
    }
    walk.begin(span);
    layer += sign;
    return true;
  }

  /** Skips the layers that stay within the cells of a level that the last one met. */
  private void leap(BlockGrid grid, int level) {
    double leaves = exit;
    for (int k = 0; k < 3; k++) {
      double pace = region.direction.get(k);
      int edge = lastOfCell(k, pace < 0, level);
      boolean endless = pace < 0 ? edge <= grid.min[k] : edge >= grid.max[k];
      if (k != axis && pace != 0 && !endless) {
        double room = pace < 0 ? region.centre.get(k) - edge : edge + 1 - region.centre.get(k);
        leaves = Math.min(leaves, (room - region.half.get(k)) / Math.abs(pace));
      }
    }
    double beyond = sign * lastOfCell(axis, sign < 0, level) + 1.0;
    layer = sign * Math.max(sign * layer, Math.min(beyond, sign * rearLayer(leaves)));
  }

  /** Returns the farthest block, one way along an axis, of the cells that the last range met. */
  private int lastOfCell(int k, boolean downward, int level) {
    int inner = BlockTree.side(level) - 1;
    return (downward ? walk.min[k] & ~inner : walk.max[k] | inner) - BlockTree.OFFSET;
  }

  private double rearLayer(double travelled) {
    return Math.floor(
        region.centre.get(axis)
            + region.direction.get(axis) * travelled
            - sign * region.half.get(axis));
  }

  /** Sets the range on one axis to the blocks that meet an interval, and returns its length. */
  private double cut(BlockGrid grid, int k, double low, double high) {
    walk.min[k] =
        (int) Math.clamp(Math.floor(low), grid.min[k], grid.max[k] + 1.0) + BlockTree.OFFSET;
    walk.max[k] =
        (int) Math.clamp(Math.floor(high), grid.min[k] - 1.0, grid.max[k]) + BlockTree.OFFSET;
    return high - low;
  }
}
