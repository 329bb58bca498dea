package dev.graze.internal.pieces;

import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.PairSorter;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.support.Workers;
import java.util.Arrays;

/** A reusable list of the contacts of one pair of solids. */
public final class Touches {
  /** A body that slides over a mesh touches more or fewer triangles, and must not then allocate. */
  private static final int FIRST_CAPACITY = 64;

  private final PairSorter sorter = new PairSorter(new Workers(1));
  private final Vec3 spare = new Vec3();
  private Touch[] touches = new Touch[0];

  /**
   * Every touch's number, once: those in use, and then the free ones. Moving a reference is slow.
   */
  private int[] order = new int[0];

  private long[] keys = new long[0];
  private int size;

  Touches() {
    grow();
  }

  public int size() {
    return size;
  }

  public Touch get(int i) {
    return touches[order[i]];
  }

  /** Returns the first of the deepest contacts. There must be one. */
  public Touch deepest() {
    Touch deepest = get(0);
    for (int i = 1; i < size; i++) {
      deepest = get(i).gap.distance < deepest.gap.distance ? get(i) : deepest;
    }
    return deepest;
  }

  /** Says whether a piece, on a side, lies behind the plane of any contact from one on. */
  boolean cover(int from, Solid piece, int side, double slack) {
    for (int i = from; i < size; i++) {
      if (get(i).covers(piece, side, slack, spare)) {
        return true;
      }
    }
    return false;
  }

  void clear() {
    size = 0;
  }

  Touch add(Gap gap, boolean firm) {
    if (size == touches.length) {
      grow();
    }
    Touch touch = get(size++);
    touch.start(gap, firm);
    return touch;
  }

  /** Orders the contacts from one on: firm ones first, and then deeper ones. */
  void sortByStrength(int from) {
    for (int i = from; i < size; i++) {
      int shallowness =
          ~Float.floatToRawIntBits((float) get(i).gap.depth()) >>> 1 & ((1 << 30) - 1);
      keys[i - from] = Pair.of(get(i).isFirm ? shallowness : shallowness | 1 << 30, i);
    }
    arrange(from);
  }

  void sortByParts() {
    for (int side = 1; side >= 0 && size > 1; side--) {
      for (int i = 0; i < size; i++) {
        keys[i] = Pair.of(side == 0 ? get(i).gap.partA : get(i).gap.partB, i);
      }
      arrange(0);
    }
  }

  /** Drops the contacts from one on that are not kept. */
  void compact(int from) {
    int kept = from;
    for (int i = from; i < size; i++) {
      int number = order[i];
      order[i] = order[kept];
      order[kept] = number;
      kept += touches[number].isKept ? 1 : 0;
    }
    size = kept;
  }

  private void arrange(int from) {
    keys = sorter.sort(keys, size - from, 31, 0);
    for (int i = from; i < size; i++) {
      keys[i - from] = order[Pair.second(keys[i - from])];
    }
    for (int i = from; i < size; i++) {
      order[i] = (int) keys[i - from];
    }
  }

  private void grow() {
    int made = touches.length;
    if (made >= Limits.MAX_TOUCHES) {
      throw new PairLimitException(true);
    }
    touches = Arrays.copyOf(touches, Math.max(FIRST_CAPACITY, 2 * made));
    order = Arrays.copyOf(order, touches.length);
    for (int i = made; i < touches.length; i++) {
      touches[i] = new Touch();
      order[i] = i;
    }
    keys = sorter.sort(new long[touches.length], 0, 1, 1);
  }
}
