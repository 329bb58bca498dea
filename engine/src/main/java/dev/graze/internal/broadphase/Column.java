package dev.graze.internal.broadphase;

import static dev.graze.internal.support.Branchless.isNonZero;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.support.Simd.MAX_LANES;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;

import dev.graze.internal.space.Entry;
import dev.graze.internal.space.TileGrid;
import dev.graze.internal.space.TileScratch;
import dev.graze.internal.support.Pair;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * Sweep and prune within one column. A vector of neighbouring boxes is compared with the vector
 * that starts one box later, then two, and so on until every lane has passed its box's end. That
 * takes one unpredictable jump for a whole vector of boxes, where a sweep box by box takes one
 * each.
 */
final class Column {
  /** The kernel pauses once it has this many steps with hits, so that they stay in cache. */
  private static final int STEP_BATCH = 512;

  private final PairBlock out;

  /** Bounds along the column (u) and across it (v, w), in the order of their buckets. */
  private float[] minU = new float[0];

  private float[] minV = new float[0];
  private float[] minW = new float[0];
  private float[] maxU = new float[0];
  private float[] maxV = new float[0];
  private float[] maxW = new float[0];
  private int[] tags = new int[0];

  /** For each step with a hit: where its two vectors start, and which lanes overlap. */
  private long[] stepStarts = new long[0];

  private int[] stepHits = new int[0];
  private int stepCount;

  Column(PairBlock out) {
    this.out = out;
  }

  void reserve(int capacity) {
    int padded = capacity + 2 * MAX_LANES;
    if (stepHits.length < padded + STEP_BATCH) {
      minU = new float[padded];
      minV = new float[padded];
      minW = new float[padded];
      maxU = new float[padded];
      maxV = new float[padded];
      maxW = new float[padded];
      tags = new int[padded];
      stepStarts = new long[padded + STEP_BATCH];
      stepHits = new int[padded + STEP_BATCH];
    }
  }

  /** Reports the overlaps within a range of the workspace's sorted items. */
  void sweep(TileScratch scratch, int from, int to) {
    int count = to - from;
    if (count < 2) {
      return;
    }
    gather(scratch, from, count);
    // NaN fails every comparison, which ends the sweep and silences the spare lanes.
    Arrays.fill(minU, count, count + 2 * MAX_LANES, Float.NaN);
    TileGrid grid = scratch.grid;
    for (int next = 0; next < count; ) {
      next = compare(next, count, grid.firstBucket(), grid.beforeLastBucket(), grid.bucketWidth());
      for (int steps = stepCount; steps > 0; ) {
        steps = reportOneHitEach(steps);
      }
    }
  }

  private void gather(TileScratch scratch, int from, int count) {
    float[] entries = scratch.entries;
    int[] sorted = scratch.sorted;
    int along = scratch.spread.along();
    // The rows are chosen here so that the loop reads each entry at constant offsets.
    float[] minX = along == 0 ? minU : along == 1 ? minW : minV;
    float[] minY = along == 0 ? minV : along == 1 ? minU : minW;
    float[] minZ = along == 0 ? minW : along == 1 ? minV : minU;
    float[] maxX = along == 0 ? maxU : along == 1 ? maxW : maxV;
    float[] maxY = along == 0 ? maxV : along == 1 ? maxU : maxW;
    float[] maxZ = along == 0 ? maxW : along == 1 ? maxV : maxU;
    for (int i = 0; i < count; i++) {
      int item = sorted[from + i];
      int at = Entry.index(item) * Entry.FLOATS;
      tags[i] = Entry.tag(entries, at) | (item & ~Entry.INDEX_MASK);
      minX[i] = entries[at + Entry.MIN];
      minY[i] = entries[at + Entry.MIN + 1];
      minZ[i] = entries[at + Entry.MIN + 2];
      maxX[i] = entries[at + Entry.MAX];
      maxY[i] = entries[at + Entry.MAX + 1];
      maxZ[i] = entries[at + Entry.MAX + 2];
    }
  }

  /** Records the steps with hits for boxes from {@code first} on, and returns where it paused. */
  private int compare(
      int first, int count, float firstBucket, float beforeLastBucket, float bucketWidth) {
    float[] minU = this.minU;
    float[] minV = this.minV;
    float[] minW = this.minW;
    float[] maxU = this.maxU;
    float[] maxV = this.maxV;
    float[] maxW = this.maxW;
    long[] stepStarts = this.stepStarts;
    int[] stepHits = this.stepHits;
    int steps = 0;
    int work = 0;
    int i = first;
    do {
      FloatVector lowU = fromArray(FLOATS, minU, i);
      FloatVector lowV = fromArray(FLOATS, minV, i);
      FloatVector lowW = fromArray(FLOATS, minW, i);
      FloatVector highU = fromArray(FLOATS, maxU, i);
      FloatVector highV = fromArray(FLOATS, maxV, i);
      FloatVector highW = fromArray(FLOATS, maxW, i);
      // Boxes are sorted only by bucket, so a lane goes on until it is surely in a later one.
      FloatVector end =
          highU
              .blend(firstBucket, highU.compare(LT, firstBucket))
              .add(bucketWidth)
              .blend(Float.POSITIVE_INFINITY, highU.compare(GE, beforeLastBucket));
      int j = i;
      FloatVector nextU;
      do {
        j++;
        nextU = fromArray(FLOATS, minU, j);
        int hits =
            (int)
                nextU
                    .compare(LE, highU)
                    .and(fromArray(FLOATS, minV, j).compare(LE, highV))
                    .and(fromArray(FLOATS, minW, j).compare(LE, highW))
                    .and(lowU.compare(LE, fromArray(FLOATS, maxU, j)))
                    .and(lowV.compare(LE, fromArray(FLOATS, maxV, j)))
                    .and(lowW.compare(LE, fromArray(FLOATS, maxW, j)))
                    .toLong();
        stepStarts[steps] = Pair.of(i, j);
        stepHits[steps] = hits;
        steps += -hits >>> 31;
      } while (nextU.compare(LE, end).anyTrue());
      work += j - i;
      i += LANES;
      // One test for both reasons to stop: a jump of its own for the rare one would deoptimize.
    } while (((i - count) & (steps - STEP_BATCH)) < 0);
    stepCount = steps;
    out.work += work;
    return i;
  }

  /**
   * Reports the lowest hit of each step, keeps the steps that have more, and returns their count.
   */
  private int reportOneHitEach(int steps) {
    long[] pairs = out.pairs;
    int kept = 0;
    for (int from = 0; from < steps; from += PairBlock.MAX_RESERVE) {
      int to = Math.min(steps, from + PairBlock.MAX_RESERVE);
      out.reserve(to - from);
      int size = out.size;
      for (int step = from; step < to; step++) {
        long starts = stepStarts[step];
        int hits = stepHits[step];
        int lane = Integer.numberOfTrailingZeros(hits);
        int a = tags[Pair.first(starts) + lane];
        int b = tags[Pair.second(starts) + lane];
        pairs[size] = Pair.ordered(Entry.index(a), Entry.index(b));
        size += Entry.reportable(a, b);
        hits &= hits - 1;
        stepStarts[kept] = starts;
        stepHits[kept] = hits;
        kept += isNonZero(hits);
      }
      out.size = size;
    }
    return kept;
  }
}
