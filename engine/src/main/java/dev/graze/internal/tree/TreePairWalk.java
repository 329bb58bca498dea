package dev.graze.internal.tree;

import static dev.graze.internal.tree.WideTree.WIDTH;

import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Vec3;

/**
 * Visits, once each, the entries of one tree that may touch an entry of another. It goes down both
 * at once, always opening the larger of two boxes.
 */
public final class TreePairWalk {
  private static final Vec3 ORIGIN = new Vec3();
  private static final int LEVEL_SHIFT = 28;
  private static final int SLOT_MASK = (1 << LEVEL_SHIFT) - 1;

  /** From the other tree to the one whose entries are visited, and back. */
  public final Mapping toOwn = new Mapping();

  public final Mapping toOther = new Mapping();

  private final NodeTest ownTest = new NodeTest(toOwn.probe);
  private final NodeTest otherTest = new NodeTest(toOther.probe);

  /** The pairs of slots still to visit. Each slot is its level above its number in that level. */
  private final long[] stack = new long[2 * WideTree.MAX_LEVELS * WIDTH];

  private final float[] ranks = new float[stack.length];
  private final Vec3 ownCentre = new Vec3();
  private final Vec3 ownHalf = new Vec3();
  private final Vec3 otherCentre = new Vec3();
  private final Vec3 otherHalf = new Vec3();
  private final Bits visited = new Bits();
  private int size;
  private final int[] keys = new int[WIDTH];

  public void begin(WideTree own, WideTree other) {
    visited.reserve(own.size());
    visited.clearBelow(own.size());
    stack[0] = Pair.of(own.levels() << LEVEL_SHIFT, other.levels() << LEVEL_SHIFT);
    size = 1;
  }

  /** Returns the next slot of the first tree's level 0, or {@link TreeWalk#DONE}. */
  public int next(WideTree own, WideTree other) {
    while (size > 0) {
      int ownSlot = Pair.first(stack[--size]);
      int otherSlot = Pair.second(stack[size]);
      boolean ownIsEntry = ownSlot <= SLOT_MASK;
      boolean otherIsEntry = otherSlot <= SLOT_MASK;
      if (ownIsEntry && visited.contains(ownSlot)) {
        continue;
      }
      if (ownIsEntry && otherIsEntry) {
        visited.add(ownSlot);
        return ownSlot;
      }
      own.bounds(ownSlot >>> LEVEL_SHIFT, ownSlot & SLOT_MASK, ownCentre, ownHalf);
      other.bounds(otherSlot >>> LEVEL_SHIFT, otherSlot & SLOT_MASK, otherCentre, otherHalf);
      toOwn.map(otherCentre, otherHalf);
      if (otherIsEntry
          || (!ownIsEntry && 1.5 * ownHalf.taxicabLength() > toOwn.probe.half.taxicabLength())) {
        open(own, ownSlot, ownTest, toOwn.probe, Pair.of(0, otherSlot), Integer.SIZE);
      } else {
        toOther.map(ownCentre, ownHalf);
        open(other, otherSlot, otherTest, toOther.probe, Pair.of(ownSlot, 0), 0);
      }
    }
    return TreeWalk.DONE;
  }

  /**
   * Stacks a slot's children that a probe touches, each beside its partner, the most central on
   * top.
   */
  private void open(WideTree tree, int slot, NodeTest test, Probe probe, long partner, int shift) {
    int level = (slot >>> LEVEL_SHIFT) - 1;
    int firstChild = (slot & SLOT_MASK) * WIDTH;
    test.prepare(tree, ORIGIN);
    int base = size;
    int hits =
        test.test(
            tree.nodes(),
            tree.levelStart(level) + (slot & SLOT_MASK) * WideTree.NODE,
            test.keyBound(),
            keys,
            0);
    for (; hits != 0; hits &= hits - 1) {
      int child = firstChild + Integer.numberOfTrailingZeros(hits);
      tree.bounds(level, child, ownCentre, ownHalf);
      ownCentre.setDifference(ownCentre, probe.centre);
      float rank = (float) ownCentre.squaredLength();
      int at = size++;
      for (; at > base && ranks[at - 1] < rank; at--) {
        ranks[at] = ranks[at - 1];
        stack[at] = stack[at - 1];
      }
      ranks[at] = rank;
      stack[at] = partner | (long) (level << LEVEL_SHIFT | child) << shift;
    }
  }
}
