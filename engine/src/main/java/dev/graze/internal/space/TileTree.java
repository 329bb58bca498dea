package dev.graze.internal.space;

import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;

import dev.graze.internal.support.Capacity;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;

/**
 * A 16-wide tree over the entries of one tile. It is built whole and holds no pointers: slot s of a
 * level's node n is the next level's node 16 n + s. Level 0 holds the entries themselves.
 */
public final class TileTree {
  public static final int WIDTH = 16;

  /** A node is six rows of floats: the minima in x, y and z, then the maxima. */
  public static final int NODE = 6 * WIDTH;

  public static final int MAXIMA = 3 * WIDTH;

  /** Enough for every index. */
  public static final int MAX_LEVELS = 7;

  private final int[] levelStarts = new int[MAX_LEVELS];
  private float[] nodes = new float[0];
  private int[] tags = new int[0];
  private int size;
  private int levels;

  public int size() {
    return size;
  }

  /** Returns how many levels there are. The last is a single node. */
  public int levels() {
    return levels;
  }

  public float[] nodes() {
    return nodes;
  }

  /** Returns where a level begins in {@link #nodes}. */
  public int levelStart(int level) {
    return levelStarts[level];
  }

  /** Returns the tag of each slot of level 0. */
  public int[] tags() {
    return tags;
  }

  public void clear() {
    size = 0;
    levels = 0;
  }

  /** Writes a slot of level 0 back as an entry. */
  public void copyEntry(int slot, float[] entries, int at) {
    int from = offset(slot);
    for (int axis = 0; axis < 3; axis++) {
      entries[at + Entry.MIN + axis] = nodes[from + axis * WIDTH];
      entries[at + Entry.MAX + axis] = nodes[from + MAXIMA + axis * WIDTH];
    }
    Entry.setTag(entries, at, tags[slot]);
  }

  /** Replaces the tree by one over the first entries in a workspace. */
  public void build(TileScratch scratch, int count) {
    clear();
    if (count == 0) {
      return;
    }
    int leaves = Math.ceilDiv(count, WIDTH);
    tags = Capacity.atLeast(tags, count);
    nodes = Capacity.atLeast(nodes, (leaves + leaves / (WIDTH - 1) + MAX_LEVELS) * NODE);
    LeafOrder.sort(scratch, count);
    fillLeaves(scratch.entries, scratch.sorted, count);
    for (int slots = count; ; slots = Math.ceilDiv(slots, WIDTH)) {
      int start = levelStarts[levels++];
      int nodeCount = Math.ceilDiv(slots, WIDTH);
      emptyLastSlots(start + (nodeCount - 1) * NODE, slots - (nodeCount - 1) * WIDTH);
      if (nodeCount == 1) {
        break;
      }
      levelStarts[levels] = start + nodeCount * NODE;
      boundNodes(nodes, start, nodeCount, levelStarts[levels]);
    }
    size = count;
  }

  private static int offset(int slot) {
    return (slot >>> 4) * NODE + (slot & (WIDTH - 1));
  }

  private void fillLeaves(float[] entries, int[] order, int count) {
    float[] leaves = nodes;
    for (int slot = 0; slot < count; slot++) {
      int from = order[slot] * Entry.FLOATS;
      int to = offset(slot);
      leaves[to] = entries[from + Entry.MIN];
      leaves[to + WIDTH] = entries[from + Entry.MIN + 1];
      leaves[to + 2 * WIDTH] = entries[from + Entry.MIN + 2];
      leaves[to + MAXIMA] = entries[from + Entry.MAX];
      leaves[to + MAXIMA + WIDTH] = entries[from + Entry.MAX + 1];
      leaves[to + MAXIMA + 2 * WIDTH] = entries[from + Entry.MAX + 2];
      tags[slot] = Entry.tag(entries, from);
    }
  }

  /** Gives unused slots an inside-out box, which overlaps nothing and enlarges no parent. */
  private void emptyLastSlots(int node, int used) {
    for (int row = node; row < node + MAXIMA; row += WIDTH) {
      Arrays.fill(nodes, row + used, row + WIDTH, Float.POSITIVE_INFINITY);
      Arrays.fill(nodes, row + MAXIMA + used, row + MAXIMA + WIDTH, Float.NEGATIVE_INFINITY);
    }
  }

  /** Writes the bounds of each node of a level into its slot in the next. */
  static void boundNodes(float[] nodes, int start, int count, int parents) {
    for (int i = 0; i < 3 * count; i++) {
      int node = i / 3;
      int row = i % 3 * WIDTH;
      int from = start + node * NODE + row;
      FloatVector min = FloatVector.fromArray(FLOATS, nodes, from);
      FloatVector max = FloatVector.fromArray(FLOATS, nodes, from + MAXIMA);
      for (int lane = LANES; lane < WIDTH; lane += LANES) {
        min = min.min(FloatVector.fromArray(FLOATS, nodes, from + lane));
        max = max.max(FloatVector.fromArray(FLOATS, nodes, from + MAXIMA + lane));
      }
      int to = parents + offset(node) + row;
      nodes[to] = min.reduceLanes(VectorOperators.MIN);
      nodes[to + MAXIMA] = max.reduceLanes(VectorOperators.MAX);
    }
  }
}
