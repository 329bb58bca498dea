package dev.graze.internal.store;

import static dev.graze.internal.support.Branchless.isNonZero;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Quaternions;
import dev.graze.internal.support.Refusals;
import dev.graze.internal.support.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Sets many poses at once: checks them all, and only then writes them.
 *
 * <p>Threads check different blocks of the input, but write different ranges of bodies. A body that
 * is named twice is thus written by one thread, in order.
 */
public final class PoseLoader {
  private static final int BLOCK = 512;
  private static final int POSES_PER_SLICE = 4096;
  private static final long[] NO_HANDLES = {};
  private static final double[] NO_POSITIONS = {};

  private final Bodies bodies;
  private final Workers workers;
  private final Workers.Job checkJob = (slice, _) -> check(slice);
  private final Workers.Job writeJob = (slice, _) -> write(slice);

  /** For each slice: the input's element numbers that it writes next, and the bodies it turned. */
  private final int[][] picked;

  private final int[][] turned;

  /** For each block: its lowest and highest body index. */
  private long[] indexRanges = new long[0];

  private long[] handles = NO_HANDLES;
  private double[] positions = NO_POSITIONS;
  private float @Nullable [] rotations;
  private int count;
  private int slices;
  private volatile boolean needsRescaling;

  public PoseLoader(Bodies bodies, Workers workers) {
    this.bodies = bodies;
    this.workers = workers;
    picked = new int[workers.count()][BLOCK];
    turned = new int[workers.count()][BLOCK];
  }

  /** Sets positions, and rotations unless they are null. */
  public void load(long[] handles, double[] positions, float @Nullable [] rotations, int count) {
    Checks.count(count);
    Checks.length(Argument.BODIES, handles.length, count);
    Checks.length(Argument.POSITIONS, positions.length, 3L * count);
    if (rotations != null) {
      Checks.length(Argument.ROTATIONS, rotations.length, 4L * count);
    }
    indexRanges = Capacity.atLeast(indexRanges, Math.ceilDiv(count, BLOCK));
    this.handles = handles;
    this.positions = positions;
    this.rotations = rotations;
    this.count = count;
    slices = workers.slices(count, POSES_PER_SLICE);
    needsRescaling = false;
    try {
      workers.run(checkJob, slices);
      bodies.markTouched();
      workers.run(writeJob, slices);
      logChanges();
    } finally {
      this.handles = NO_HANDLES;
      this.positions = NO_POSITIONS;
      this.rotations = null;
    }
  }

  private void logChanges() {
    for (int i = 0; i < count && !bodies.log.isOverflowed(); i++) {
      int index = Pair.first(handles[i]);
      if (bodies.changed.contains(index)) {
        bodies.log.add(index);
      }
    }
  }

  private void check(int slice) {
    int blocks = Math.ceilDiv(count, BLOCK);
    int end = Workers.sliceStart(slice + 1, slices, blocks);
    for (int block = Workers.sliceStart(slice, slices, blocks); block < end; block++) {
      int from = block * BLOCK;
      int to = Math.min(count, from + BLOCK);
      indexRanges[block] = checkHandles(from, to);
      Checks.coordinates(Argument.POSITIONS, positions, 3 * from, 3 * to);
      if (rotations != null && Quaternions.checkAll(rotations, from, to)) {
        needsRescaling = true;
      }
    }
  }

  private long checkHandles(int from, int to) {
    Handles table = bodies.handles;
    int lowest = Integer.MAX_VALUE;
    int highest = 0;
    for (int i = from; i < to; i++) {
      long handle = handles[i];
      if (!table.isLive(handle)) {
        throw Refusals.handle(Argument.BODIES, i, handle);
      }
      lowest = Math.min(lowest, Pair.first(handle));
      highest = Math.max(highest, Pair.first(handle));
    }
    return Pair.of(lowest, highest);
  }

  private void write(int slice) {
    // Whole words of the changed set, so that no two threads write the same one.
    int words = Math.ceilDiv(bodies.handles.bound(), 64);
    int ownFrom = 64 * Workers.sliceStart(slice, slices, words);
    int ownTo = 64 * Workers.sliceStart(slice + 1, slices, words);
    int[] elements = picked[slice];
    for (int from = 0; from < count; from += BLOCK) {
      long range = indexRanges[from / BLOCK];
      if (Pair.second(range) >= ownFrom && Pair.first(range) < ownTo) {
        int size = pick(from, Math.min(count, from + BLOCK), ownFrom, ownTo, elements);
        writePositions(elements, size);
        if (rotations != null) {
          writeRotations(rotations, elements, size, turned[slice]);
        }
      }
    }
  }

  private int pick(int from, int to, int ownFrom, int ownTo, int[] elements) {
    int size = 0;
    for (int i = from; i < to; i++) {
      int index = Pair.first(handles[i]);
      elements[size] = i;
      size += (~(index - ownFrom) & (index - ownTo)) >>> 31;
    }
    return size;
  }

  private void writePositions(int[] elements, int size) {
    double[] given = positions;
    double[] stored = bodies.positions;
    for (int k = 0; k < size; k++) {
      int index = Pair.first(handles[elements[k]]);
      int from = 3 * elements[k];
      int to = 3 * index;
      double x = given[from];
      double y = given[from + 1];
      double z = given[from + 2];
      long difference = xor(stored[to], x) | xor(stored[to + 1], y) | xor(stored[to + 2], z);
      stored[to] = x;
      stored[to + 1] = y;
      stored[to + 2] = z;
      bodies.changed.addIf(index, isNonZero(difference));
    }
  }

  private void writeRotations(float[] given, int[] elements, int size, int[] turned) {
    float[] stored = bodies.rotations;
    int turnedCount = 0;
    for (int k = 0; k < size; k++) {
      int index = Pair.first(handles[elements[k]]);
      int from = 4 * elements[k];
      int to = 4 * index;
      float x = given[from];
      float y = given[from + 1];
      float z = given[from + 2];
      float w = given[from + 3];
      int difference =
          xor(stored[to], x)
              | xor(stored[to + 1], y)
              | xor(stored[to + 2], z)
              | xor(stored[to + 3], w);
      stored[to] = x;
      stored[to + 1] = y;
      stored[to + 2] = z;
      stored[to + 3] = w;
      turned[turnedCount] = index;
      turnedCount += isNonZero(difference);
    }
    boolean rescale = needsRescaling;
    for (int k = 0; k < turnedCount; k++) {
      if (rescale) {
        Quaternions.rescale(stored, 4 * turned[k], 1);
      }
      bodies.changed.add(turned[k]);
      Reach.update(bodies, turned[k]);
    }
  }

  private static long xor(double a, double b) {
    return Double.doubleToRawLongBits(a) ^ Double.doubleToRawLongBits(b);
  }

  private static int xor(float a, float b) {
    return Float.floatToRawIntBits(a) ^ Float.floatToRawIntBits(b);
  }
}
