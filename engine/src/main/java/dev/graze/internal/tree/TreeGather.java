package dev.graze.internal.tree;

import static dev.graze.internal.tree.WideTree.WIDTH;

import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Vec3;
import java.util.Arrays;

/**
 * Lists all the entries of a {@link WideTree} that a {@link Probe} with a fixed bound may touch. It
 * goes a level at a time, so that the nodes' cache misses overlap and few jumps depend on them.
 */
public final class TreeGather {
  /** This many of a node's hits are written whether or not it has them. */
  private static final int USUAL_HITS = 4;

  private static final int FIRST_CAPACITY = 1 << 13;

  private final NodeTest test;

  /** The slots of one level, then those of the next. */
  private int[] slots = new int[FIRST_CAPACITY];

  /** For each node of the latest level: its slots' keys, and a bit for each that was hit. */
  private int[] keys = new int[FIRST_CAPACITY];

  private int[] hits = new int[FIRST_CAPACITY / WIDTH];
  private int first;
  private int opened;

  /** Keeps the JIT from dropping the loads that bring leaves into the cache. */
  @SuppressWarnings("unused")
  private int prefetched;

  public TreeGather(Probe probe) {
    this(new NodeTest(probe));
  }

  TreeGather(NodeTest test) {
    this.test = test;
  }

  /** Searches a tree whose coordinates are relative to an origin, and returns how many it found. */
  public int gather(WideTree tree, Vec3 origin) {
    test.prepare(tree, origin);
    return gather(tree, tree.levels() - 1, 0, test.keyBound());
  }

  /** Searches below one node, with a test that has been prepared. */
  int gather(WideTree tree, int top, int node, int keyBound) {
    float[] nodes = tree.nodes();
    first = 0;
    slots[0] = node;
    int count = 1;
    for (int level = top; level >= 0 && count > 0; level--) {
      if (count > hits.length) {
        hits = new int[Capacity.withHeadroom(count)];
        keys = new int[WIDTH * hits.length];
      }
      if (level == 0) {
        int bits = 0;
        for (int i = 0; i < count; i++) {
          bits ^= tree.prefetchLeaf(slots[first + i], test.isSweep());
        }
        prefetched = bits;
      }
      int start = tree.levelStart(level);
      for (int i = 0; i < count; i++) {
        hits[i] =
            test.test(nodes, start + slots[first + i] * WideTree.NODE, keyBound, keys, WIDTH * i);
      }
      opened = count;
      count = expand(count);
    }
    return count;
  }

  /** Writes the key of each slot that was found, with its place in the list as its lowest bits. */
  void writeKeys(int count, int placeMask, int[] out) {
    for (int i = 0, node = 0; i < count; i++) {
      int slot = slots[first + i];
      while (slots[first - opened + node] != slot >>> 4) {
        node++;
      }
      out[i] = (keys[WIDTH * node + (slot & (WIDTH - 1))] & ~placeMask) | i;
    }
  }

  /** Returns one of the slots of level 0 that were found. */
  public int slot(int i) {
    return slots[first + i];
  }

  private int expand(int count) {
    int next = first + count;
    if (next + count * WIDTH > slots.length) {
      slots = Arrays.copyOf(slots, Capacity.withHeadroom(next + count * WIDTH));
    }
    int[] list = slots;
    int end = next;
    for (int i = 0; i < count; i++) {
      int left = hits[i];
      int base = list[first + i] * WIDTH;
      int at = end;
      end += Integer.bitCount(left);
      do {
        for (int k = 0; k < USUAL_HITS; k++) {
          list[at++] = base + Integer.numberOfTrailingZeros(left);
          left &= left - 1;
        }
      } while (left != 0);
    }
    first = next;
    return end - next;
  }
}
