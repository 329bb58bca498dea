package dev.graze.internal.tree;

import static dev.graze.internal.tree.WideTree.WIDTH;

import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Pair;

/**
 * Visits the entries of one tree that may touch an entry of another: with each such partner, or
 * once each. It goes down both trees at once, always opening the larger of two boxes.
 */
public final class TreePairWalk {
  private static final int LEVEL_SHIFT = 28;
  private static final int SLOT_MASK = (1 << LEVEL_SHIFT) - 1;

  /** From the other tree to the one whose entries are visited, and back. */
  public final Mapping toOwn = new Mapping();

  public final Mapping toOther = new Mapping();

  private final TurnedBoxTest ownTest = new TurnedBoxTest(toOwn, toOther);
  private final TurnedBoxTest otherTest = new TurnedBoxTest(toOther, toOwn);

  /** The pairs of slots still to visit. Each slot is its level above its number in that level. */
  private final long[] stack = new long[2 * WideTree.MAX_LEVELS * WIDTH];

  private final Bits visited = new Bits();
  private boolean onceEach;
  private int size;

  /** The bound for which the tests were prepared. */
  private double bound;

  /** About how long a unit of the other tree is in this one. */
  private float otherScale;

  public void begin(WideTree own, WideTree other, boolean once) {
    onceEach = once;
    if (once) {
      visited.reserve(own.size());
      visited.clearBelow(own.size());
    }
    bound = -1;
    otherScale =
        (float)
            Math.sqrt(
                (toOwn.stepX.squaredLength()
                        + toOwn.stepY.squaredLength()
                        + toOwn.stepZ.squaredLength())
                    / 3);
    stack[0] = Pair.of(own.levels() << LEVEL_SHIFT, other.levels() << LEVEL_SHIFT);
    size = 1;
  }

  /** Returns the next slot of the first tree's level 0, or {@link TreeWalk#DONE}. */
  public int next(WideTree own, WideTree other) {
    if (bound != toOwn.probe.bound) {
      bound = toOwn.probe.bound;
      ownTest.prepare(own, other);
      otherTest.prepare(other, own);
    }
    while (size > 0) {
      int ownSlot = Pair.first(stack[--size]);
      int otherSlot = Pair.second(stack[size]);
      if (onceEach && ownSlot <= SLOT_MASK && visited.contains(ownSlot)) {
        continue;
      }
      if ((ownSlot | otherSlot) <= SLOT_MASK) {
        if (onceEach) {
          visited.add(ownSlot);
        }
        return ownSlot;
      }
      int ownBox = own.box(ownSlot >>> LEVEL_SHIFT, ownSlot & SLOT_MASK);
      int otherBox = other.box(otherSlot >>> LEVEL_SHIFT, otherSlot & SLOT_MASK);
      boolean opensOwn =
          otherSlot <= SLOT_MASK
              || (ownSlot > SLOT_MASK && own.girth(ownBox) > otherScale * other.girth(otherBox));
      TurnedBoxTest test = opensOwn ? ownTest : otherTest;
      WideTree tree = opensOwn ? own : other;
      int slot = opensOwn ? ownSlot : otherSlot;
      int partner = opensOwn ? otherSlot : ownSlot;
      int level = (slot >>> LEVEL_SHIFT) - 1;
      int node = tree.levelStart(level) + (slot & SLOT_MASK) * WideTree.NODE;
      int hits =
          test.test(
              tree.nodes(),
              node,
              opensOwn ? other : own,
              partner >>> LEVEL_SHIFT,
              partner & SLOT_MASK);
      int child = level << LEVEL_SHIFT | (slot & SLOT_MASK) * WIDTH;
      if (hits != 0) {
        push(
            hits,
            test.distances,
            opensOwn ? Pair.of(child, otherSlot) : Pair.of(ownSlot, child),
            opensOwn ? Integer.SIZE : 0);
      }
    }
    return TreeWalk.DONE;
  }

  /** Returns the slot in the other tree that the last entry may touch. */
  public int partner() {
    return Pair.second(stack[size]);
  }

  /** Stacks a pair for each child that was hit, with the most central on top. */
  private void push(int hits, float[] distances, long firstPair, int shift) {
    int best = key(distances, hits);
    for (int left = hits & (hits - 1); left != 0; left &= left - 1) {
      int key = key(distances, left);
      stack[size++] = firstPair | (long) (Math.max(key, best) & (WIDTH - 1)) << shift;
      best = Math.min(key, best);
    }
    stack[size++] = firstPair | (long) (best & (WIDTH - 1)) << shift;
  }

  /** Returns the distance of the first hit, with its number as the lowest bits. */
  private static int key(float[] distances, int hits) {
    int child = Integer.numberOfTrailingZeros(hits);
    return (Float.floatToRawIntBits(distances[child]) & -WIDTH) | child;
  }
}
