package dev.graze.internal.query;

import dev.graze.internal.space.Entry;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import dev.graze.internal.tree.TreeGather;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.internal.tree.WideTree;
import java.util.Arrays;

/** Finds the selected bodies whose bounds a probe may touch: all at once, or nearer ones first. */
final class BodyWalk {
  static final int DONE = -1;

  final Probe probe = new Probe();

  /** The indices that {@link #gather} found. */
  int[] found = new int[1024];

  private final BodyIndex index;
  private final Selection selection;
  private final TreeWalk tiles = new TreeWalk(probe);
  private final TreeWalk slots = new TreeWalk(probe);
  private final TreeGather allTiles = new TreeGather(probe);
  private final TreeGather allSlots = new TreeGather(probe);
  private final Vec3 origin = new Vec3();
  private int tile;

  BodyWalk(BodyIndex index, Selection selection) {
    this.index = index;
    this.selection = selection;
  }

  /** Lists the bodies for a probe whose bound stays as it is, and returns how many there are. */
  int gather() {
    index.refresh();
    int count = 0;
    WideTree roof = index.roof().tree;
    int tileCount = roof.size() == 1 ? 1 : allTiles.gather(roof, index.roof().origin);
    for (int t = 0; t < tileCount; t++) {
      int number = roof.size() == 1 ? 0 : allTiles.slot(t);
      WideTree tree = index.tree(number);
      index.origin(number, origin);
      int slotCount = allSlots.gather(tree, origin);
      if (count + slotCount > found.length) {
        found = Arrays.copyOf(found, 2 * (count + slotCount));
      }
      for (int i = 0; i < slotCount; i++) {
        int body = Entry.index(tree.tags()[allSlots.slot(i)]);
        found[count] = body;
        count += selection.admits(body) ? 1 : 0;
      }
    }
    return count;
  }

  /** Starts a walk during which the probe's bound may shrink. */
  void begin() {
    index.refresh();
    if (index.roof().tree.size() == 1) {
      tiles.end();
      enter(0);
    } else {
      tiles.begin(index.roof().tree, index.roof().origin);
      enter(tiles.next(index.roof().tree));
    }
  }

  /** Returns the next body's index. */
  int next() {
    while (tile != TreeWalk.DONE) {
      WideTree tree = index.tree(tile);
      int slot = slots.next(tree);
      if (slot == TreeWalk.DONE) {
        enter(tiles.next(index.roof().tree));
      } else if (selection.admits(Entry.index(tree.tags()[slot]))) {
        return Entry.index(tree.tags()[slot]);
      }
    }
    return DONE;
  }

  private void enter(int next) {
    tile = next;
    if (tile != TreeWalk.DONE) {
      index.origin(tile, origin);
      slots.begin(index.tree(tile), origin);
    }
  }
}
