package dev.graze.internal.tree;

import static dev.graze.internal.tree.WideTree.WIDTH;

import dev.graze.internal.support.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Visits the entries of a {@link WideTree} that a {@link Probe} may touch, nearer branches first.
 * It keeps the keys of one node at each level, and takes the least that it has not yet taken.
 */
public final class TreeWalk {
  /** What {@link #next} returns when there are no more. */
  public static final int DONE = -1;

  /** A closer test of a node than the probe's box can make. */
  public interface NodeFilter {
    boolean passes(WideTree tree, int level, int slot);
  }

  private final NodeTest test;
  private final int[] keys = new int[(WideTree.MAX_LEVELS + 1) * WIDTH];

  /** For each level: the least key that may come next. */
  private final int[] floors = new int[WideTree.MAX_LEVELS + 1];

  /** The open node that is lowest, and its number in its level. */
  private int level;

  private int node;

  /** Keeps the JIT from dropping the loads that bring leaves into the cache. */
  @SuppressWarnings("unused")
  private int prefetched;

  public TreeWalk(Probe probe) {
    test = new NodeTest(probe);
  }

  /** Starts on a tree whose coordinates are relative to an origin. */
  public void begin(WideTree tree, Vec3 origin) {
    test.prepare(tree, origin);
    level = tree.levels() - 1;
    node = 0;
    open(tree, level, 0, test.keyBound());
  }

  public void end() {
    level = WideTree.MAX_LEVELS;
  }

  /** Returns the next slot of level 0 in the tree given to {@link #begin}. */
  public int next(WideTree tree) {
    return next(tree, null);
  }

  /** The same, but opens only the nodes that pass a filter, if there is one. */
  public int next(WideTree tree, @Nullable NodeFilter filter) {
    int keyBound = test.keyBound();
    int at = level;
    int number = node;
    while (at < tree.levels()) {
      int floor = floors[at];
      int rise = NodeTest.leastRise(keys, at * WIDTH, floor);
      if (rise > keyBound - floor) {
        at++;
        number /= WIDTH;
        continue;
      }
      floors[at] = floor + rise + 1;
      int slot = number * WIDTH + ((floor + rise) & (WIDTH - 1));
      if (at == 0) {
        level = 0;
        node = number;
        return slot;
      }
      if (filter == null || filter.passes(tree, at, slot)) {
        number = slot;
        open(tree, --at, number, keyBound);
      }
    }
    end();
    return DONE;
  }

  private void open(WideTree tree, int at, int number, int keyBound) {
    test.findKeys(tree.nodes(), tree.levelStart(at) + number * WideTree.NODE, keys, at * WIDTH);
    if (at == 1) {
      // Most of these leaves will be opened, and their cache misses may as well overlap.
      int bits = 0;
      for (int hits = NodeTest.within(keys, WIDTH, keyBound); hits != 0; hits &= hits - 1) {
        bits ^= tree.prefetchLeaf(number * WIDTH + Integer.numberOfTrailingZeros(hits));
      }
      prefetched = bits;
    }

    floors[at] = 0;
  }
}
