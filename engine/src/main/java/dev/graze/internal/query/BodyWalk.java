package dev.graze.internal.query;

import dev.graze.internal.space.Entry;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.internal.tree.WideTree;

/** Visits the selected bodies whose bounds a probe may touch, nearer ones mostly first. */
final class BodyWalk {
  static final int DONE = -1;

  final Probe probe = new Probe();

  private final BodyIndex index;
  private final Selection selection;
  private final TreeWalk tiles = new TreeWalk(probe);
  private final TreeWalk slots = new TreeWalk(probe);
  private final Vec3 origin = new Vec3();
  private int tile;

  BodyWalk(BodyIndex index, Selection selection) {
    this.index = index;
    this.selection = selection;
  }

  void begin() {
    index.refresh();
    tiles.begin(index.roof().tree, index.roof().origin);
    nextTile();
  }

  /** Returns the next body's index. */
  int next() {
    while (tile != TreeWalk.DONE) {
      WideTree tree = index.tree(tile);
      int slot = slots.next(tree);
      if (slot == TreeWalk.DONE) {
        nextTile();
      } else if (selection.admits(Entry.index(tree.tags()[slot]))) {
        return Entry.index(tree.tags()[slot]);
      }
    }
    return DONE;
  }

  private void nextTile() {
    tile = tiles.next(index.roof().tree);
    if (tile != TreeWalk.DONE) {
      index.origin(tile, origin);
      slots.begin(index.tree(tile), origin);
    }
  }
}
