package dev.graze.internal.index;

import dev.graze.internal.space.Entry;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import dev.graze.internal.tree.Shortlist;
import dev.graze.internal.tree.TreeGather;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.internal.tree.WideTree;
import java.util.Arrays;

/**
 * Finds the boxes of a {@link BodyIndex} that a probe may touch: all at once, or nearer ones first.
 */
public final class IndexWalk {
  public static final int DONE = -1;

  public final Probe probe = new Probe();

  /** The numbers that {@link #gather} found. */
  public int[] found = new int[1024];

  /** Whether {@link #next} is to prefetch bodies' handles along with their poses. */
  public boolean wantsHandles;

  private final TreeWalk tiles = new TreeWalk(probe);
  private final TreeWalk slots = new TreeWalk(probe);
  private final TreeGather allTiles = new TreeGather(probe);
  private final TreeGather allSlots = new TreeGather(probe);
  private final Vec3 origin = new Vec3();
  private int tile;
  private final int[] expected = new int[Shortlist.MOST_NEWS];

  @SuppressWarnings("unused") // See BodyTable.prefetchPoses.
  private int prefetched;

  /**
   * Lists the boxes for a probe whose bound stays as it is, after those that are listed already,
   * and returns how many there are in all.
   */
  public int gather(BodyIndex index, int listed) {
    index.refresh();
    int count = listed;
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
        found[count++] = Entry.index(tree.tags()[allSlots.slot(i)]);
      }
    }
    return count;
  }

  /** Starts a walk during which the probe's bound may shrink. */
  public void begin(BodyIndex index) {
    index.refresh();
    if (index.roof().tree.size() == 1) {
      tiles.end();
      enter(index, 0);
    } else {
      tiles.begin(index.roof().tree, index.roof().origin);
      enter(index, tiles.next(index.roof().tree));
    }
  }

  /** Returns the next box of the index that {@link #begin} was given. */
  public int next(BodyIndex index) {
    while (tile != TreeWalk.DONE) {
      WideTree tree = index.tree(tile);
      int slot = slots.next(tree);
      if (slot != TreeWalk.DONE) {
        prefetch(index, tree);
        return Entry.index(tree.tags()[slot]);
      }
      enter(index, tiles.next(index.roof().tree));
    }
    return DONE;
  }

  private void prefetch(BodyIndex index, WideTree tree) {
    int count = slots.shortlist.takeNews();
    for (int i = 0; i < count; i++) {
      expected[i] = Entry.index(tree.tags()[slots.shortlist.newSlot(i)]);
    }
    prefetched = index.boxes().prefetch(expected, 0, count, wantsHandles);
  }

  private void enter(BodyIndex index, int next) {
    tile = next;
    if (tile != TreeWalk.DONE) {
      index.origin(tile, origin);
      slots.begin(index.tree(tile), origin);
    }
  }
}
