package dev.graze.internal.index;

import dev.graze.internal.space.BoxSource;
import dev.graze.internal.space.Entry;
import dev.graze.internal.store.BoxSet;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.support.Workers;
import dev.graze.internal.tree.WideTree;
import java.util.Arrays;

/**
 * Gives every box of an index its new bounds, in the slot that it has. That costs a fraction of a
 * rebuild, and serves until neighbours have drifted apart.
 */
final class Refit {
  /** The trees are worn out once their leaves' areas have grown by this share on average. */
  private static final double WORN_OUT = 0.25;

  /** Growth is summed in whole parts of this, so that the order of the tiles does not matter. */
  private static final double UNIT = 1 << 16;

  private static final int LONGEST_PAUSE = 32;

  private final BodyIndex index;
  private final Workers workers;
  private final Tally[] tallies;
  private final Workers.Job job = this::refitTile;

  private double wear;
  private int kept;

  /** Whether a refit has served since the last rebuild. */
  private boolean served;

  /** Where boxes jump about, even a first refit is wasted, so ever fewer are tried. */
  private int pause;

  private int pauseLeft;

  /** What one worker has found, and its workspace. */
  private static final class Tally {
    final double[] box = new double[BoxSource.BOX];
    final Vec3 origin = new Vec3();
    float[] girths = new float[0];
    int kept;
    long leaves;
    long growth;
  }

  Refit(BodyIndex index, Workers workers) {
    this.index = index;
    this.workers = workers;
    tallies = new Tally[workers.count()];
    Arrays.setAll(tallies, _ -> new Tally());
  }

  /** Notes that the trees are new. */
  void restart() {
    wear = 0;
    served = false;
  }

  /** Returns how many boxes the last refit found in the trees. It erased those that are gone. */
  int kept() {
    return kept;
  }

  /** Says whether the trees are fit for use. If not, they must be rebuilt. */
  boolean run() {
    if (pauseLeft > 0) {
      pauseLeft--;
      return false;
    }
    index.boxes().expectAllBounds();
    workers.run(job, index.tiling().tileCount());
    long leaves = 1;
    long growth = 0;
    kept = 0;
    for (Tally tally : tallies) {
      kept += tally.kept;
      leaves += tally.leaves;
      growth += tally.growth;
      tally.kept = 0;
      tally.leaves = 0;
      tally.growth = 0;
    }
    wear += growth / UNIT / leaves;
    boolean fit = wear < WORN_OUT;
    served |= fit;
    pause = served ? 0 : Math.min(LONGEST_PAUSE, 2 * pause + 1);
    pauseLeft = pause;
    return fit;
  }

  private void refitTile(int tile, int worker) {
    Tally tally = tallies[worker];
    WideTree tree = index.tree(tile);
    int leaves = Math.ceilDiv(tree.size(), WideTree.WIDTH);
    tally.girths = Capacity.atLeast(tally.girths, tree.tags().length / WideTree.WIDTH + 1);
    for (int leaf = 0; leaf < leaves; leaf++) {
      tally.girths[leaf] = tree.leafGirth(leaf);
    }
    index.origin(tile, tally.origin);
    tally.kept += rewrite(tree, tally.origin, tally.box);
    tree.refit();
    for (int leaf = 0; leaf < leaves; leaf++) {
      double ratio = (tree.leafGirth(leaf) + 1e-30) / (tally.girths[leaf] + 1e-30);
      tally.growth += (int) (UNIT * (ratio * ratio - 1));
    }
    tally.leaves += leaves;
  }

  private int rewrite(WideTree tree, Vec3 origin, double[] box) {
    BoxSet boxes = index.boxes();
    Bits members = boxes.members();

    int[] tags = tree.tags();
    int count = 0;
    for (int slot = 0; slot < tree.size(); slot++) {
      int number = Entry.index(tags[slot]);
      if (tags[slot] != WideTree.ERASED && members.contains(number)) {
        boxes.bounds(number, box, 0);
        tree.move(slot, box, origin);
        count++;
      } else {
        tree.erase(slot);
      }
    }
    return count;
  }
}
