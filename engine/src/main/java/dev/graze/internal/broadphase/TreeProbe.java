package dev.graze.internal.broadphase;

import static dev.graze.internal.support.Branchless.isNonZero;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.tree.WideTree.MAXIMA;
import static dev.graze.internal.tree.WideTree.WIDTH;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;

import dev.graze.internal.space.Entry;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Preload;
import dev.graze.internal.tree.WideTree;

/**
 * Finds the resting bodies that a tile's changed entries overlap. Entries go down the tree
 * together, a level at a time, so that no jump depends on one box and their cache misses overlap.
 */
final class TreeProbe {
  private static final int BATCH = 256;

  /** With a probe for every so many entries of a tree, most of its leaves are visited. */
  private static final int ENTRIES_PER_PROBE = 2 * WIDTH;

  private final Bits resting;
  private final PairBlock out;

  /** For each level: the visits to make, as an entry's offset and a node's number in the level. */
  private final long[][] visits = new long[WideTree.MAX_LEVELS][2 * BATCH];

  private final int[][] hits = new int[WideTree.MAX_LEVELS][2 * BATCH];
  private final long[] leafHits = new long[2 * BATCH];

  @SuppressWarnings("unused") // See BodyTable.prefetchPoses.
  private int prefetched;

  TreeProbe(Bits resting, PairBlock out) {
    this.resting = resting;
    this.out = out;
  }

  void probe(WideTree tree, float[] entries, int count) {
    int top = tree.levels() - 1;
    if (count > tree.size() / ENTRIES_PER_PROBE) {
      // Most leaves will be read.
      prefetched +=
          Preload.first(tree.nodes(), tree.size() / WIDTH * WideTree.NODE)
              ^ Preload.first(tree.tags(), tree.size());
    }
    for (int from = 0; from < count; from += BATCH) {
      int size = 0;
      for (int entry = from; entry < Math.min(count, from + BATCH); entry++) {
        int at = entry * Entry.FLOATS;
        visits[top][size] = Pair.of(at, 0);
        size += 1 - isNonZero(Entry.tag(entries, at) & Entry.STILL);
      }
      descend(tree, entries, top, size);
    }
  }

  private void descend(WideTree tree, float[] entries, int level, int count) {
    long[] own = visits[level];
    int[] slots = hits[level];
    long[] below = level == 0 ? leafHits : visits[level - 1];
    overlap(tree.nodes(), tree.levelStart(level), entries, own, slots, count);
    int size = 0;
    while (count > 0) {
      // Each round takes one slot from each visit, and keeps the visits that have more.
      int kept = 0;
      int round = Math.min(count, BATCH);
      int first = count - round;
      for (int i = first; i < count; i++) {
        long visit = own[i];
        int left = slots[i];
        below[size] =
            Pair.of(
                Pair.first(visit),
                Pair.second(visit) * WIDTH + Integer.numberOfTrailingZeros(left));
        size += isNonZero(left);
        left &= left - 1;
        own[first + kept] = visit;
        slots[first + kept] = left;
        kept += isNonZero(left);
      }
      count = first + kept;
      if (size >= BATCH || count == 0) {
        if (level == 0) {
          report(tree.tags(), entries, size);
        } else {
          descend(tree, entries, level - 1, size);
        }
        size = 0;
      }
    }
  }

  /** Sets, for each visit, a bit for each slot of its node that its entry overlaps. */
  static void overlap(
      float[] nodes, int levelStart, float[] entries, long[] visits, int[] hits, int count) {
    for (int i = 0; i < count; i++) {
      int at = (int) (visits[i] >>> 32);
      int node = levelStart + (int) visits[i] * WideTree.NODE;
      long slots = 0;
      for (int lane = 0; lane < WIDTH; lane += LANES) {
        int min = node + lane;
        int max = min + MAXIMA;
        slots |=
            fromArray(FLOATS, nodes, min)
                    .compare(LE, entries[at + Entry.MAX])
                    .and(
                        fromArray(FLOATS, nodes, min + WIDTH)
                            .compare(LE, entries[at + Entry.MAX + 1]))
                    .and(
                        fromArray(FLOATS, nodes, min + 2 * WIDTH)
                            .compare(LE, entries[at + Entry.MAX + 2]))
                    .and(fromArray(FLOATS, nodes, max).compare(GE, entries[at + Entry.MIN]))
                    .and(
                        fromArray(FLOATS, nodes, max + WIDTH)
                            .compare(GE, entries[at + Entry.MIN + 1]))
                    .and(
                        fromArray(FLOATS, nodes, max + 2 * WIDTH)
                            .compare(GE, entries[at + Entry.MIN + 2]))
                    .toLong()
                << lane;
      }
      hits[i] = (int) slots;
    }
  }

  private void report(int[] tags, float[] entries, int count) {
    out.reserve(count);
    long[] pairs = out.pairs;
    int size = out.size;
    for (int i = 0; i < count; i++) {
      int mover = Entry.tag(entries, Pair.first(leafHits[i]));
      int other = tags[Pair.second(leafHits[i])];
      pairs[size] = Pair.ordered(Entry.index(mover), Entry.index(other));
      size += Entry.reportable(mover, other) & resting.bit(Entry.index(other));
    }
    out.size = size;
  }
}
