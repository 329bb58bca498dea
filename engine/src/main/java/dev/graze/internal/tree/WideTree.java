package dev.graze.internal.tree;

import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.INTS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.graze.internal.space.Entry;
import dev.graze.internal.space.TileScratch;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.FloatOrder;
import dev.graze.internal.support.Vec3;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import org.jspecify.annotations.Nullable;

/**
 * A 16-wide tree over boxes, each given as an {@link Entry}. It holds no pointers: slot s of a
 * level's node n bounds node 16 n + s of the level below. The slots of level 0 are the entries
 * themselves.
 */
public final class WideTree {
  public static final int WIDTH = 16;

  /** A node is six rows of floats: the minima in x, y and z, then the maxima. */
  public static final int NODE = 6 * WIDTH;

  public static final int MAXIMA = 3 * WIDTH;

  /** Enough for every index. */
  public static final int MAX_LEVELS = 7;

  /** The tag of a slot whose entry was erased. */
  public static final int ERASED = -1;

  /** A cube's girth is three sides, and the nearest entry is usually within half a cell. */
  private static final double GIRTH_PER_SPACING = 7;

  /** Past the last level is one more slot, which bounds the whole tree. */
  private final int[] levelStarts = new int[MAX_LEVELS + 1];

  private float[] nodes = new float[0];
  private int[] tags = new int[0];
  private int size;
  private int slots;
  private int levels;
  private double extent;
  private double spacing;
  private @Nullable Slabs slabs;

  /** Returns how many slots of level 0 have been used, erased ones included. */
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

  /** Returns the least coordinate of any entry on an axis. */
  public float min(int axis) {
    return nodes[levelStarts[levels] + axis * WIDTH];
  }

  public float max(int axis) {
    return nodes[levelStarts[levels] + MAXIMA + axis * WIDTH];
  }

  /** Returns the sum of the sides of the box about every entry. */
  public double girth() {
    return girth(levelStarts[levels]);
  }

  /** Returns where the first row of a slot is in {@link #nodes}. */
  int box(int level, int slot) {
    return levelStarts[level] + offset(slot);
  }

  float girth(int box) {
    return (nodes[box + MAXIMA] - nodes[box])
        + (nodes[box + MAXIMA + WIDTH] - nodes[box + WIDTH])
        + (nodes[box + MAXIMA + 2 * WIDTH] - nodes[box + 2 * WIDTH]);
  }

  /** Returns very roughly how far a point among evenly spread entries is from the nearest. */
  double spacing() {
    return spacing;
  }

  /** Finds the centre and the half extents of a slot that is not empty. */
  public void bounds(int level, int slot, Vec3 centre, Vec3 half) {
    int at = box(level, slot);
    half.set(nodes[at + MAXIMA], nodes[at + MAXIMA + WIDTH], nodes[at + MAXIMA + 2 * WIDTH]);
    centre.set(
        (nodes[at] + half.x) / 2,
        (nodes[at + WIDTH] + half.y) / 2,
        (nodes[at + 2 * WIDTH] + half.z) / 2);
    half.setDifference(half, centre);
  }

  /** Returns a length that no entry's point is further than from the origin. */
  double extent() {
    return extent;
  }

  /** Brings a leaf into the cache. The caller must keep the result, or the JIT drops the loads. */
  int prefetchLeaf(int leaf, boolean withTriangles) {
    int bits = tags[Math.min(leaf * WIDTH + WIDTH / 2, tags.length - 1)];
    if (withTriangles && slabs != null) {
      bits ^= slabs.prefetchLeaf(leaf);
    }
    for (int row = 0; row < NODE; row += WIDTH) {
      bits ^= Float.floatToRawIntBits(nodes[leaf * NODE + row]);
    }
    return bits ^ Float.floatToRawIntBits(nodes[leaf * NODE + NODE - 1]);
  }

  private void measure() {
    spacing = Math.max(0, girth()) / (GIRTH_PER_SPACING * StrictMath.cbrt(size + 1));
    extent = 0;
    for (int axis = 0; axis < 3; axis++) {
      extent += Math.max(0, Math.max(-min(axis), max(axis))) * (1 + 1e-6);
    }
  }

  /** Tightens a tree that will not change again, and whose slots hold these triangles. */
  public void addSlabs(float[] corners) {
    slabs = new Slabs(corners);
  }

  @Nullable Slabs slabs() {
    return slabs;
  }

  public void clear() {
    size = 0;
    slots = 0;
  }

  public WideTree copy() {
    var copy = new WideTree();
    System.arraycopy(levelStarts, 0, copy.levelStarts, 0, levelStarts.length);
    copy.nodes = nodes.clone();
    copy.tags = tags.clone();
    copy.size = size;
    copy.slots = slots;
    copy.levels = levels;
    copy.measure();
    return copy;
  }

  /** Takes the bounds of a tree that has the same slots and tags. */
  public void copyBoundsFrom(WideTree other) {
    System.arraycopy(other.nodes, 0, nodes, 0, nodes.length);
    measure();
  }

  /** Makes room for exactly this many slots, if there is less. The tree must be built next. */
  void reserve(int capacity) {
    if (capacity > tags.length) {
      int leaves = Math.ceilDiv(capacity, WIDTH);
      tags = new int[capacity];
      nodes = new float[(leaves + leaves / (WIDTH - 1) + Math.min(MAX_LEVELS, leaves) + 1) * NODE];
    }
  }

  /** The same, unless there is room for nearly as many. */
  public void reserveAbout(int capacity) {
    if (capacity - capacity / 8 > tags.length) {
      reserve(capacity);
    }
  }

  /** Replaces the tree by one over the first entries of a tile, quickly rather than tightly. */
  public void build(TileScratch scratch, int count, int spareSlots) {
    if (count > 0) {
      LeafOrder.sort(scratch, count);
    }
    build(scratch.entries, scratch.sorted, count, spareSlots);
  }

  /** Replaces the tree by one whose slots hold entries in a given order. */
  public void build(float[] entries, int[] order, int count, int spareSlots) {
    size = count;
    slots = Math.max(1, count + spareSlots);
    if (slots > tags.length) {
      reserve(Capacity.withHeadroom(slots));
    }
    for (int slot = 0; slot < count; slot++) {
      write(slot, entries, order[slot] * Entry.FLOATS);
    }
    levels = 0;
    int used = count;
    int nodeCount = slots;
    do {
      nodeCount = Math.ceilDiv(nodeCount, WIDTH);
      int start = levelStarts[levels++];
      levelStarts[levels] = start + nodeCount * NODE;
      emptySlots(start, used, nodeCount * WIDTH);
      used = nodeCount;
    } while (nodeCount > 1);
    refit();
  }

  /** Gives a slot's entry a box of six doubles, less an origin. {@link #refit} must follow. */
  public void move(int slot, double[] box, Vec3 origin) {
    float[] leaves = nodes;
    int to = offset(slot);
    leaves[to + MAXIMA + 2 * WIDTH] = (float) (box[5] - origin.z);
    leaves[to + MAXIMA + WIDTH] = (float) (box[4] - origin.y);
    leaves[to + MAXIMA] = (float) (box[3] - origin.x);
    leaves[to + 2 * WIDTH] = (float) (box[2] - origin.z);
    leaves[to + WIDTH] = (float) (box[1] - origin.y);
    leaves[to] = (float) (box[0] - origin.x);
  }

  /** Fits every node to the entries below it. */
  public void refit() {
    for (int level = 0; level < levels; level++) {
      int start = levelStarts[level];
      boundNodes(nodes, start, (levelStarts[level + 1] - start) / NODE, levelStarts[level + 1]);
    }
    measure();
  }

  /** Returns the sum of the sides of a leaf's box, which is 0 if it is empty. */
  public float leafGirth(int leaf) {
    float girth = girth(box(1, leaf));
    return girth > 0 ? girth : 0;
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

  public boolean isFull() {
    return size == slots;
  }

  /** Takes a spare slot, which {@link #replace} must fill. */
  public int claimSlot() {
    return size++;
  }

  public void erase(int slot) {
    emptySlots(0, slot, slot + 1);
    tags[slot] = ERASED;
  }

  /** Puts an entry in a slot and enlarges the nodes above. Says whether the whole tree grew. */
  public boolean replace(int slot, float[] entry) {
    write(slot, entry, 0);
    boolean grew = true;
    for (int level = 1; grew && level <= levels; level++) {
      int at = box(level, slot >>> (4 * level));
      grew = false;
      for (int axis = 0; axis < 3; axis++, at += WIDTH) {
        float min = entry[Entry.MIN + axis];
        float max = entry[Entry.MAX + axis];
        if (min < nodes[at] || max > nodes[at + MAXIMA]) {
          nodes[at] = Math.min(nodes[at], min);
          nodes[at + MAXIMA] = Math.max(nodes[at + MAXIMA], max);
          grew = true;
        }
      }
    }
    if (grew) {
      measure();
    }
    return grew;
  }

  /** Returns by what share an entry would enlarge the leaf that holds a used slot. */
  public float growth(int slot, float[] entry) {
    int at = box(1, slot >>> 4);
    float extent = Float.MIN_NORMAL;
    float excess = 0;
    for (int axis = 0; axis < 3; axis++, at += WIDTH) {
      extent += nodes[at + MAXIMA] - nodes[at];
      excess += Math.max(0, nodes[at] - entry[Entry.MIN + axis]);
      excess += Math.max(0, entry[Entry.MAX + axis] - nodes[at + MAXIMA]);
    }
    return excess / extent;
  }

  private static int offset(int slot) {
    return (slot >>> 4) * NODE + (slot & (WIDTH - 1));
  }

  private void write(int slot, float[] entries, int from) {
    float[] leaves = nodes;
    int to = offset(slot);
    leaves[to] = entries[from + Entry.MIN];
    leaves[to + WIDTH] = entries[from + Entry.MIN + 1];
    leaves[to + 2 * WIDTH] = entries[from + Entry.MIN + 2];
    leaves[to + MAXIMA] = entries[from + Entry.MAX];
    leaves[to + MAXIMA + WIDTH] = entries[from + Entry.MAX + 1];
    leaves[to + MAXIMA + 2 * WIDTH] = entries[from + Entry.MAX + 2];
    tags[slot] = Entry.tag(entries, from);
  }

  /** Gives slots an inside-out box, which overlaps nothing and enlarges no parent. */
  private void emptySlots(int levelStart, int from, int to) {
    for (int slot = from, run; slot < to; slot += run) {
      run = Math.min(to, (slot | (WIDTH - 1)) + 1) - slot;
      int first = levelStart + offset(slot);
      for (int row = first; row < first + MAXIMA; row += WIDTH) {
        Arrays.fill(nodes, row, row + run, Float.POSITIVE_INFINITY);
        Arrays.fill(nodes, row + MAXIMA, row + MAXIMA + run, Float.NEGATIVE_INFINITY);
      }
    }
  }

  /** Writes the bounds of each node of a level into its slot in the next. */
  static void boundNodes(float[] nodes, int start, int count, int parents) {
    for (int i = 0; i < 3 * count; i++) {
      int node = i / 3;
      int row = i % 3 * WIDTH;
      int from = start + node * NODE + row;
      IntVector min = IntVector.broadcast(INTS, Integer.MAX_VALUE);
      IntVector max = IntVector.broadcast(INTS, Integer.MIN_VALUE);
      for (int lane = 0; lane < WIDTH; lane += LANES) {
        IntVector low = FloatVector.fromArray(FLOATS, nodes, from + lane).reinterpretAsInts();
        IntVector high =
            FloatVector.fromArray(FLOATS, nodes, from + MAXIMA + lane).reinterpretAsInts();
        min = min.min(low.lanewise(XOR, low.lanewise(ASHR, 31).lanewise(LSHR, 1)));
        max = max.max(high.lanewise(XOR, high.lanewise(ASHR, 31).lanewise(LSHR, 1)));
      }

      int to = parents + offset(node) + row;
      nodes[to] = FloatOrder.toFloat(min.reduceLanes(VectorOperators.MIN));
      nodes[to + MAXIMA] = FloatOrder.toFloat(max.reduceLanes(VectorOperators.MAX));
    }
  }
}
