package dev.graze.internal.tree;

import static dev.graze.internal.tree.WideTree.WIDTH;

import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Vec3;

/**
 * Visits the entries of a {@link WideTree} that a {@link Probe} may touch, nearer branches first.
 */
public final class TreeWalk {
  /** What {@link #next} returns when there are no more. */
  public static final int DONE = -1;

  private static final int LEVEL_SHIFT = 28;

  private final NodeTest test;

  /** The slots still to visit, each a key paired with its level above its number in that level. */
  private final long[] stack = new long[WideTree.MAX_LEVELS * WIDTH];

  private int size;

  public TreeWalk(Probe probe) {
    test = new NodeTest(probe);
  }

  /** Starts on a tree whose coordinates are relative to an origin. */
  public void begin(WideTree tree, Vec3 origin) {
    test.prepare(tree, origin);
    stack[0] = Pair.of(0, tree.levels() << LEVEL_SHIFT);
    size = 1;
  }

  public void end() {
 size = 0;
 }

 /** Returns the next slot of level 0 in the tree given to {@link #begin}. */
  public int next(WideTree tree) {
    int keyBound = test.keyBound();
    float[] nodes = tree.nodes();
    int top = size;
    while (top > 0) {
      long visit = stack[--top];
      if (Pair.first(visit) > keyBound) {
        continue;
      }
      int level = (Pair.second(visit) >>> LEVEL_SHIFT) - 1;
      int slot = Pair.second(visit) & ((1 << LEVEL_SHIFT) - 1);
      if (level < 0) {
        size = top;
        return slot;
      }
      int hits = test.test(nodes, tree.levelStart(level) + slot * WideTree.NODE, keyBound);
      top = push(hits, level << LEVEL_SHIFT | slot * WIDTH, top);
    }
    size = 0;
    return DONE;
  }

  /** Stacks a node's hits with the nearest on top, and returns the stack's new size. */
  private int push(int hits, int firstSlot, int base) {
    int top = base;
    for (; hits != 0; hits &= hits - 1) {
      int lane = Integer.numberOfTrailingZeros(hits);
      long visit = Pair.of(test.keys[lane], firstSlot + lane);
      int at = top++;
      for (; at > base && Pair.first(stack[at - 1]) < Pair.first(visit); at--) {
        stack[at] = stack[at - 1];
      }
      stack[at] = visit;
    }
    return top;
  }
}
