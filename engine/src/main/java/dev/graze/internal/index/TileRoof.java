package dev.graze.internal.index;

import dev.graze.internal.space.Entry;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.WideTree;

/** The tree over the tiles of a {@link BodyIndex}. A tile's slot is its number. */
final class TileRoof {
  final WideTree tree = new WideTree();
  final Vec3 origin = new Vec3();

  private final Vec3 offset = new Vec3();
  private float[] entries = new float[0];
  private int[] order = new int[0];

  /** Tiles are numbered in the order of their splits, which keeps neighbours together. */
  void build(BodyIndex index, int tiles) {
    entries = Capacity.atLeast(entries, tiles * Entry.FLOATS);
    order = Capacity.atLeast(order, tiles);
    index.origin(tiles / 2, origin);
    for (int tile = 0; tile < tiles; tile++) {
      bound(index, tile, tile * Entry.FLOATS);
      order[tile] = tile;
    }
    tree.build(entries, order, tiles, 0);
  }

  void update(BodyIndex index, int tile) {
    bound(index, tile, 0);
    var _ = tree.replace(tile, entries);
  }

  private void bound(BodyIndex index, int tile, int at) {
    index.origin(tile, offset);
    offset.setDifference(offset, origin);
    bound(index.tree(tile), 0, offset.x, at);
    bound(index.tree(tile), 1, offset.y, at);
    bound(index.tree(tile), 2, offset.z, at);
    Entry.setTag(entries, at, tile);
  }

  /** Steps outward first, since the tile's own rounding may be coarser than the roof's. */
  private void bound(WideTree tile, int axis, double shift, int at) {
    entries[at + Entry.MIN + axis] = (float) (Math.nextDown(tile.min(axis)) + shift);
    entries[at + Entry.MAX + axis] = (float) (Math.nextUp(tile.max(axis)) + shift);
  }
}
