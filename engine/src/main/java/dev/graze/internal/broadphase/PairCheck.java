package dev.graze.internal.broadphase;

import static jdk.incubator.vector.FloatVector.SPECIES_128;
import static jdk.incubator.vector.FloatVector.fromArray;

import dev.graze.internal.space.Entry;
import dev.graze.internal.space.TileScratch;
import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Pair;
import jdk.incubator.vector.FloatVector;

/**
 * Takes a closer look at a tile's entries whose footprints overlap, and passes on the pairs that
 * this cell is to report. Bodies are judged by their bounding spheres, which spares the narrowphase
 * a third of its work, and bare boxes by their bounds.
 */
final class PairCheck {
  /** Marks a pair whose boxes just touch as floats, so that only their doubles can tell. */
  static final long DOUBTFUL = Long.MIN_VALUE;

  /** Covers the rounding of entries, relative to their distance from the tile's origin. */
  private static final float ROUNDING = 5e-7f;

  /** The pairs to check: two entries' numbers, each below the flags of its item. */
  final long[] hits = new long[PairBlock.MAX_RESERVE];

  /** Counts the effort spent, in units of about one item swept. */
  long work;

  private final TileScratch scratch;
  private final PairBlock out;
  private final boolean bySpheres;
  private int size;

  /** Covers the rounding of the bounds as doubles, far from the world's origin. */
  private float margin;

  PairCheck(TileScratch scratch, PairBlock out, boolean bySpheres) {
    this.scratch = scratch;
    this.out = out;
    this.bySpheres = bySpheres;
  }

  void begin(double[] regions, int origin) {
    size = 0;
    margin =
        (float)
            (2e-15
                * (Math.abs(regions[origin])
                    + Math.abs(regions[origin + 1])
                    + Math.abs(regions[origin + 2])));
  }

  /** Returns where in {@link #hits} the caller is to write this many pairs. */
  int reserve(int count) {
    if (size + count > hits.length) {
      flush();
    }
    work += count;
    size += count;
    return size - count;
  }

  void flush() {
    out.reserve(size);
    out.size =
        bySpheres
            ? checkSpheres(scratch.entries, out.pairs, out.size)
            : checkBoxes(scratch.entries, hits, size, out.pairs, out.size);
    size = 0;
  }

  /** Works with twice the centres, which are the sums of the bounds. */
  private int checkSpheres(float[] entries, long[] pairs, int listed) {
    int kept = listed;
    for (int i = 0; i < size; i++) {
      int itemA = Pair.first(hits[i]);
      int itemB = Pair.second(hits[i]);
      int a = Entry.index(itemA) * Entry.FLOATS;
      int b = Entry.index(itemB) * Entry.FLOATS;
      float x = entries[a + Entry.MIN] + entries[a + Entry.MAX];
      float y = entries[a + Entry.MIN + 1] + entries[a + Entry.MAX + 1];
      float z = entries[a + Entry.MIN + 2] + entries[a + Entry.MAX + 2];
      float radii = entries[a + Entry.RADIUS] + entries[b + Entry.RADIUS];
      float reach = radii + radii + margin + ROUNDING * (Math.abs(x) + Math.abs(y) + Math.abs(z));
      x -= entries[b + Entry.MIN] + entries[b + Entry.MAX];
      y -= entries[b + Entry.MIN + 1] + entries[b + Entry.MAX + 1];
      z -= entries[b + Entry.MIN + 2] + entries[b + Entry.MAX + 2];
      int apart = Branchless.isNegative(reach * reach - (x * x + y * y + z * z));
      int tagA = Entry.tag(entries, a);
      int tagB = Entry.tag(entries, b);
      pairs[kept] = Pair.ordered(Entry.index(tagA), Entry.index(tagB));
      kept += Entry.reportable(tagA | itemA, tagB | itemB) & ~apart;
    }
    return kept;
  }

  static int checkBoxes(float[] entries, long[] hits, int size, long[] pairs, int listed) {
    int kept = listed;
    for (int i = 0; i < size; i++) {
      int itemA = Pair.first(hits[i]);
      int itemB = Pair.second(hits[i]);
      int a = Entry.index(itemA) * Entry.FLOATS;
      int b = Entry.index(itemB) * Entry.FLOATS;
      FloatVector minA = fromArray(SPECIES_128, entries, a + Entry.MIN);
      FloatVector maxA = fromArray(SPECIES_128, entries, a + Entry.MAX);
      FloatVector minB = fromArray(SPECIES_128, entries, b + Entry.MIN);
      FloatVector maxB = fromArray(SPECIES_128, entries, b + Entry.MAX);
      int apart =
          Branchless.isNonZero((int) maxA.lt(minB).or(maxB.lt(minA)).toLong() & Entry.AXIS_LANES);
      int doubtful =
          Branchless.isNonZero((int) maxA.eq(minB).or(maxB.eq(minA)).toLong() & Entry.AXIS_LANES);

      int tagA = Entry.tag(entries, a);
      int tagB = Entry.tag(entries, b);
      pairs[kept] =
          Pair.ordered(Entry.index(tagA), Entry.index(tagB)) | (DOUBTFUL & -(long) doubtful);
      kept += Entry.reportable(tagA | itemA, tagB | itemB) & ~apart;
    }
    return kept;
  }
}
