package dev.graze.internal.broadphase;

import dev.graze.internal.space.Entry;
import dev.graze.internal.space.TileBins;
import dev.graze.internal.space.TileScratch;
import dev.graze.internal.support.Bits;
import dev.graze.internal.tree.WideTree;
import java.util.Arrays;

/**
 * Keeps boxes that do not change in a tree for each tile, so that no tick need bin or sweep them.
 *
 * <p>Waking a box only clears its bit, and its entries count for nothing without it. The trees are
 * rebuilt in rounds, a tile at a time, at the pace at which sweeping still boxes wastes work. A box
 * that stays still for a whole round is then in all its tiles' trees, and in no other, and rests.
 */
final class RestingBoxes {
  /** The cost of putting a box in a tree, relative to sweeping it once. */
  private static final int REBUILD_COST = 2;

  private final TileBins bins;
  private final Bits resting = new Bits();

  /** The boxes that have been awake, but still, since this round began. */
  private final Bits settling = new Bits();

  private WideTree[] trees = new WideTree[0];
  private boolean inUse;
  private int nextTile;
  private long credit;

  RestingBoxes(TileBins bins) {
    this.bins = bins;
  }

  Bits members() {
    return resting;
  }

  WideTree tree(int tile) {
    return trees[tile];
  }

  /** Returns how many entries a tile has, binned or in its tree. */
  int population(int tile) {
    return bins.size(tile) + trees[tile].size();
  }

  void reserve(int capacity) {
    resting.reserve(capacity);
    settling.reserve(capacity);
  }

  /** Makes a tree for each tile of a new tiling. */
  void followTiling() {
    int made = trees.length;
    if (made < bins.tiling().tileCount()) {
      trees = Arrays.copyOf(trees, 2 * bins.tiling().tileCount());
      for (int tile = made; tile < trees.length; tile++) {
        trees[tile] = new WideTree();
      }
    }
  }

  void wake(Bits changed) {
    resting.setDifference(resting, changed);
    settling.setDifference(settling, changed);
  }

  void wakeAll() {
    if (inUse) {
      resting.clear();
      settling.clear();
      for (WideTree tree : trees) {
        tree.clear();
      }
    }
    inUse = false;
    nextTile = 0;
    credit = 0;
  }

  /**
   * Rebuilds as many trees as the waste so far pays for.
   *
   * @param scratch has room for any tile's {@link #population}
   */
  void settle(Bits awake, Bits changed, int stillCount, TileScratch scratch) {
    credit += Math.max(0, stillCount);
    while (credit > (long) REBUILD_COST * population(nextTile)) {
      credit -= (long) REBUILD_COST * population(nextTile);
      if (nextTile == 0) {
        settling.setDifference(awake, changed);
        inUse = true;
      }
      rebuild(nextTile, scratch);
      if (++nextTile == bins.tiling().tileCount()) {
        resting.addAll(settling);
        nextTile = 0;
        credit = 0;
      }
    }
  }

  private void rebuild(int tile, TileScratch scratch) {
    float[] entries = scratch.entries;
    int binned = bins.copy(tile, entries);
    int count = 0;
    for (int at = 0; at < binned * Entry.FLOATS; at += Entry.FLOATS) {
      int kept = settling.bit(Entry.index(Entry.tag(entries, at)));
      System.arraycopy(entries, at, entries, count * Entry.FLOATS, Entry.FLOATS);
      count += kept;
    }
    WideTree tree = trees[tile];
    for (int slot = 0; slot < tree.size(); slot++) {
      tree.copyEntry(slot, entries, count * Entry.FLOATS);
      count += resting.bit(Entry.index(tree.tags()[slot]));
    }
    tree.build(scratch, count, 0);
  }
}
