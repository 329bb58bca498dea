package dev.graze.internal.tree;

import static dev.graze.internal.tree.WideTree.WIDTH;

import dev.graze.internal.support.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Visits the entries of a {@link WideTree} that a {@link Probe} may touch, nearer branches first.
 * It keeps the keys of one node at each level, and takes the least that it has not yet taken.
 *
 * <p>Each such choice costs a mispredicted jump and a cache miss of its own. So the entries of a
 * small branch that are likely to be wanted are first gathered all at once, into a {@link
 * Shortlist}.
 */
public final class TreeWalk {
  /** What {@link #next} returns when there are no more. */
  public static final int DONE = -1;

  /** A closer test of a node than the probe's box can make. */
  public interface NodeFilter {
    boolean passes(WideTree tree, int level, int slot);
  }

  public final Shortlist shortlist;

  private final NodeTest test;
  private final int[] keys = new int[WideTree.MAX_LEVELS * WIDTH];

  /** For each level: the least key that may come next. */
  private final int[] floors = new int[WideTree.MAX_LEVELS];

  /** For each level: a bit for each slot that is yet to be taken. */
  private final int[] lefts = new int[WideTree.MAX_LEVELS];

  /** The open node that is lowest, and its number in its level. */
  private int level;

  private int node;

  /** The level of the nodes whose branches are shortlisted, and the largest key that is. */
  private int listLevel;

  private int listBound;

  /** Whether the branch of the latest shortlist has entries past it that may yet be wanted. */
  private boolean hasRest;

  private int listNode;

  public TreeWalk(Probe probe) {
    test = new NodeTest(probe);
    shortlist = new Shortlist(test);
  }

  /** Starts on a tree whose coordinates are relative to an origin. */
  public void begin(WideTree tree, Vec3 origin) {
    begin(tree, origin, false);
  }

  /** The same, where the walk may be one that has a filter. */
  public void begin(WideTree tree, Vec3 origin, boolean filtered) {
    test.prepare(tree, origin);
    int top = tree.levels() - 1;
    listLevel = filtered || top == 0 ? -1 : Math.min(top, Shortlist.TOP_LEVEL);
    listBound = listLevel < 0 ? -1 : test.likelyKeyBound(tree);
    end();
    enter(tree, top, 0, test.keyBound());
  }

  public void end() {
    shortlist.clear();
    hasRest = false;
    level = WideTree.MAX_LEVELS;
  }

  /** Returns the next slot of level 0 in the tree given to {@link #begin}. */
  public int next(WideTree tree) {
    return next(tree, null);
  }

  /** The same, but opens only the nodes that pass a filter, if there is one. */
  public int next(WideTree tree, @Nullable NodeFilter filter) {
    int keyBound = test.keyBound();
    while (true) {
      int slot = shortlist.take(keyBound);
      if (slot != DONE) {
        return slot;
      }
      if (hasRest) {
        hasRest = false;
        if (keyBound > listBound) {
          open(tree, listLevel, listNode, keyBound);
        }
      }
      int at = level;
      if (at >= tree.levels()) {
        return DONE;
      }
      int left = lefts[at];
      int floor = floors[at];
      int key =
          left == 0
              ? Integer.MAX_VALUE
              : (left & (left - 1)) == 0
                  ? keys[at * WIDTH + Integer.numberOfTrailingZeros(left)]
                  : floor + NodeTest.leastRise(keys, at * WIDTH, floor);
      if (key > keyBound) {
        level++;
        node /= WIDTH;
        continue;
      }
      floors[at] = key + 1;
      lefts[at] = left & ~(1 << (key & (WIDTH - 1)));
      slot = node * WIDTH + (key & (WIDTH - 1));
      if (at == 0) {
        return slot;
      }
      if (filter == null || filter.passes(tree, at, slot)) {
        enter(tree, at - 1, slot, keyBound);
      }
    }
  }

  private void enter(WideTree tree, int at, int number, int keyBound) {
    if (at == listLevel) {
      shortlist.fill(tree, at, number, Math.min(keyBound, listBound));
      hasRest = true;
      listNode = number;
    } else {
      open(tree, at, number, keyBound);
    }
  }

  private void open(WideTree tree, int at, int number, int keyBound) {
    lefts[at] =
        test.test(
            tree.nodes(), tree.levelStart(at) + number * WideTree.NODE, keyBound, keys, at * WIDTH);
    floors[at] = 0;
    if (at == 0 && listLevel >= 0) {
      floors[0] = listBound + 1;
      lefts[0] &= ~NodeTest.within(keys, 0, listBound);
    }
    level = at;
    node = number;
  }
}
