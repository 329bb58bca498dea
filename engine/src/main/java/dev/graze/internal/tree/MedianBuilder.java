package dev.graze.internal.tree;

import dev.graze.internal.space.Entry;
import dev.graze.internal.support.VectorModule;
import java.util.Arrays;

/**
 * Builds the tree of a shape, which is built once and walked often. It halves the boxes across
 * their widest spread again and again, cutting only between whole nodes.
 */
public final class MedianBuilder {
  private final float[] entries;
  private final int[] order;

  /** Twice the centre of each box, in the order of {@link #order}. */
  private final float[][] centres;

  /** Starts a tree whose boxes have the tags 0 to {@code count - 1}. */
  public MedianBuilder(int count) {
    VectorModule.require();
    entries = new float[count * Entry.FLOATS];
    centres = new float[3][count];
    order = new int[count];
    Arrays.setAll(order, tag -> tag);
  }

  public void setBounds(int tag, int axis, float min, float max) {
    entries[tag * Entry.FLOATS + Entry.MIN + axis] = min;
    entries[tag * Entry.FLOATS + Entry.MAX + axis] = max;
    centres[axis][tag] = min + max;
  }

  public WideTree build() {
    for (int tag = 0; tag < order.length; tag++) {
      Entry.setTag(entries, tag * Entry.FLOATS, tag);
    }
    divide(0, order.length);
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
    select(widestAxis(from, to), from, to - 1, cut);
    divide(from, cut);
    divide(cut, to);
  }

  private float[] widestAxis(int from, int to) {
    float[] widest = centres[0];
    float widestSpread = 0;
    for (float[] axis : centres) {
      float low = axis[from];
      float high = low;
      for (int i = from; i < to; i++) {
        low = Math.min(low, axis[i]);
        high = Math.max(high, axis[i]);
      }
      if (high - low > widestSpread) {
        widest = axis;
        widestSpread = high - low;
      }
    }
    return widest;
  }

  /** Hoare's selection, with scrambled pivots so that no tidy order of triangles makes it slow. */
  private void select(float[] keys, int low, int high, int cut) {
    for (int round = 1; low < high; round++) {
      float pivot = keys[low + (((low + high + round) * 0x9E3779B9) >>> 4) % (high - low + 1)];
      int up = low;
      int down = high;
      while (up <= down) {
        while (keys[up] < pivot) {
          up++;
        }
        while (keys[down] > pivot) {
          down--;
        }
        if (up <= down) {
          swap(up++, down--);
        }
      }
      low = cut > down ? up : low;
      high = cut < up ? down : high;
    }
  }

  private void swap(int i, int j) {
    int tag = order[i];
    order[i] = order[j];
    order[j] = tag;
    for (float[] axis : centres) {
      float centre = axis[i];
      axis[i] = axis[j];
      axis[j] = centre;
    }
  }
}
