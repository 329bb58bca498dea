package dev.graze.internal.tree;

import dev.graze.internal.space.Entry;
import dev.graze.internal.support.FloatOrder;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.VectorModule;
import java.util.Arrays;

/**
 * Builds the tree of a shape, which is built once and walked often. It halves the boxes across
 * their widest spread again and again, cutting only between whole nodes.
 */
public final class MedianBuilder {
  /** The spread of a range is judged from about this many of its boxes. */
  private static final int SAMPLES = 32;

  /** From this many keys on, it pays to choose a pivot among several. */
  private static final int MANY = 200;

  private static final int PIVOTS = 11;

  private final float[] entries;

  /** For each axis and tag: twice the box's centre, as an int that orders as the float does. */
  private final int[][] centres;

  /**
   * Each box as a {@link Pair} of its centre along the latest axis and its tag. No two are equal.
   */
  private final long[] keys;

  private final int[] picks = new int[PIVOTS];

  /** Starts a tree whose boxes have the tags 0 to {@code count - 1}. */
  public MedianBuilder(int count) {
    VectorModule.require();
    entries = new float[count * Entry.FLOATS];
    centres = new int[3][count];
    keys = new long[count];
  }

  public void setBounds(int tag, int axis, float min, float max) {
    entries[tag * Entry.FLOATS + Entry.MIN + axis] = min;
    entries[tag * Entry.FLOATS + Entry.MAX + axis] = max;
    centres[axis][tag] = FloatOrder.toInt(min + max);
  }

  /** Keeps the bounds that were set on an axis from deciding the tree's order. */
  public void ignoreAxis(int axis) {
    Arrays.fill(centres[axis], 0);
  }

  public WideTree build() {
    for (int tag = 0; tag < keys.length; tag++) {
      Entry.setTag(entries, tag * Entry.FLOATS, tag);
      keys[tag] = tag;
    }
    divide(0, keys.length);
    int[] order = centres[0];
    Arrays.setAll(order, slot -> Pair.second(keys[slot]));
    var tree = new WideTree();
    tree.reserve(order.length);
    tree.build(entries, order, order.length, 0);
    return tree;
  }

  private void divide(int from, int to) {
    if (to - from <= WideTree.WIDTH) {
      return;
    }
    int nodeSize = WideTree.WIDTH;
    while (nodeSize * WideTree.WIDTH < to - from) {
      nodeSize *= WideTree.WIDTH;
    }
    int cut = from + Math.ceilDiv(to - from, nodeSize) / 2 * nodeSize;
    int[] axis = widestAxis(from, to);
    for (int i = from; i < to; i++) {
      int tag = Pair.second(keys[i]);
      keys[i] = Pair.of(axis[tag], tag);
    }
    select(from, to, cut);
    divide(from, cut);
    divide(cut, to);
  }

  private int[] widestAxis(int from, int to) {
    int step = (to - from) / SAMPLES | 1;
    int[] widest = centres[0];
    float widestSpread = 0;
    for (int[] axis : centres) {
      int low = Integer.MAX_VALUE;
      int high = Integer.MIN_VALUE;
      for (int i = from; i < to; i += step) {
        low = Math.min(low, axis[Pair.second(keys[i])]);
        high = Math.max(high, axis[Pair.second(keys[i])]);
      }
      float spread = FloatOrder.toFloat(high) - FloatOrder.toFloat(low);
      if (spread > widestSpread) {
        widest = axis;
        widestSpread = spread;
      }
    }
    return widest;
  }

  /** Quickselect, with scrambled pivots so that no tidy order of triangles makes it slow. */
  private void select(int from, int to, int cut) {
    for (int round = 1; from < cut && cut < to; round++) {
      int pick = to - from < MANY ? scramble(from, to, round) : pickNear(from, to, cut, round);
      long pivot = keys[pick];
      keys[pick] = keys[to - 1];
      // Lomuto's partition, which needs no jump if it swaps every time.
      int below = from;
      for (int i = from; i < to - 1; i++) {
        long key = keys[i];
        keys[i] = keys[below];
        keys[below] = key;
        long difference = key - pivot;
        below += (int) ((difference ^ ((key ^ pivot) & (difference ^ key))) >>> 63);
      }
      keys[to - 1] = keys[below];
      keys[below] = pivot;
      from = below < cut ? below + 1 : from;
      to = below < cut ? to : below;
    }
  }

  private static int scramble(int from, int to, int seed) {
    return from
        + (int)
            ((Integer.toUnsignedLong((from + to + seed) * 0x9E3779B9) * (to - from))
                >>> Integer.SIZE);
  }

  /** Picks the pivot from a sample, a little toward the middle from where the cut should fall. */
  private int pickNear(int from, int to, int cut, int round) {
    for (int i = 0; i < PIVOTS; i++) {
      int pick = scramble(from, to, round * PIVOTS + i);
      int at = i;
      for (; at > 0 && keys[picks[at - 1]] > keys[pick]; at--) {
        picks[at] = picks[at - 1];
      }
      picks[at] = pick;
    }
    return picks[1 + (int) ((long) (PIVOTS - 2) * (cut - from) / (to - from))];
  }
}
