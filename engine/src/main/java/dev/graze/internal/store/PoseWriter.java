package dev.graze.internal.store;

import static dev.graze.internal.support.Branchless.isNonZero;

import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Quaternions;
import org.jspecify.annotations.Nullable;

/**
 * One thread's writing of checked poses. A body whose pose has the same bits is not marked as
 * changed.
 */
final class PoseWriter {
  private final Bodies bodies;

  /** The elements of a block that this thread writes. */
  private final int[] picked = new int[PoseLoader.BLOCK + 1];

  private final int[] indices = new int[PoseLoader.BLOCK];

  /** The bodies of a block whose rotations changed. */
  private final int[] turned = new int[PoseLoader.BLOCK + 1];

  @SuppressWarnings("unused") // See BodyTable.prefetchPoses.
  private int prefetched;

  private boolean rescale;
  private int highestTurned;

  PoseWriter(Bodies bodies) {
    this.bodies = bodies;
  }

  void begin(boolean needsRescaling) {
    rescale = needsRescaling;
    highestTurned = -1;
  }

  /** Says whether a body from an index on may have been turned since {@link #begin}. */
  boolean mayHaveTurned(int index) {
    return index <= highestTurned;
  }

  /** Writes the positions of consecutive bodies. */
  void writePositions(double[] given, int element, int index, int count) {
    double[] stored = bodies.positions;
    for (int done = 0; done < count; done += Long.SIZE) {
      int size = Math.min(Long.SIZE, count - done);
      int from = 3 * (element + done);
      int to = 3 * (index + done);
      // Nearly every body that moves at all moves along x, which is quick to see.
      int moved = 0;
      while (moved < size && given[from + 3 * moved] != stored[to + 3 * moved]) {
        moved++;
      }
      long changed = moved == 0 ? 0 : -1L >>> -moved;
      for (int k = moved; k < size; k++) {
        changed |= (long) differs(given, from + 3 * k, stored, to + 3 * k) << k;
      }
      bodies.changed.addWord(index + done, changed);
    }
    System.arraycopy(given, 3 * element, stored, 3 * index, 3 * count);
  }

  /** Writes the rotations of consecutive bodies. */
  void writeRotations(float[] given, int element, int index, int count) {
    float[] stored = bodies.rotations;
    int turnedCount = 0;
    for (int k = 0; k < count; k++) {
      turned[turnedCount] = index + k;
      turnedCount += differs(given, 4 * (element + k), stored, 4 * (index + k));
    }
    System.arraycopy(given, 4 * element, stored, 4 * index, 4 * count);
    finishTurned(turnedCount);
  }

  /** Writes those elements of a range whose bodies have indices in another. */
  void writeScattered(
      long[] handles,
      double[] positions,
      float @Nullable [] rotations,
      int from,
      int to,
      int ownFrom,
      int ownTo) {
    int size = 0;
    for (int i = from; i < to; i++) {
      int index = Pair.first(handles[i]);
      picked[size] = i;
      size += (~(index - ownFrom) & (index - ownTo)) >>> 31;
    }
    for (int k = 0; k < size; k++) {
      indices[k] = Pair.first(handles[picked[k]]);
    }
    prefetched += bodies.prefetchPoses(indices, 0, size);
    scatterPositions(positions, size);
    if (rotations != null) {
      scatterRotations(rotations, size);
    }
  }

  private void scatterPositions(double[] given, int size) {
    double[] stored = bodies.positions;
    for (int k = 0; k < size; k++) {
      int index = indices[k];
      int from = 3 * picked[k];
      int to = 3 * index;
      bodies.changed.addIf(index, differs(given, from, stored, to));
      stored[to] = given[from];
      stored[to + 1] = given[from + 1];
      stored[to + 2] = given[from + 2];
    }
  }

  private void scatterRotations(float[] given, int size) {
    float[] stored = bodies.rotations;
    int turnedCount = 0;
    for (int k = 0; k < size; k++) {
      int index = indices[k];
      int from = 4 * picked[k];
      int to = 4 * index;
      turned[turnedCount] = index;
      turnedCount += differs(given, from, stored, to);
      stored[to] = given[from];
      stored[to + 1] = given[from + 1];
      stored[to + 2] = given[from + 2];
      stored[to + 3] = given[from + 3];
    }
    finishTurned(turnedCount);
  }

  private void finishTurned(int count) {
    prefetched += bodies.prefetchSizes(turned, 0, count);
    int highest = highestTurned;
    for (int k = 0; k < count; k++) {
      int index = turned[k];
      if (rescale) {
        Quaternions.rescale(bodies.rotations, 4 * index, 1);
      }
      bodies.changed.add(index);
      Reach.update(bodies, index);
      highest = Math.max(highest, index);
    }
    highestTurned = highest;
  }

  private static int differs(double[] a, int i, double[] b, int j) {
    return isNonZero(xor(a[i], b[j]) | xor(a[i + 1], b[j + 1]) | xor(a[i + 2], b[j + 2]));
  }

  private static int differs(float[] a, int i, float[] b, int j) {
    return isNonZero(
        xor(a[i], b[j])
            | xor(a[i + 1], b[j + 1])
            | xor(a[i + 2], b[j + 2])
            | xor(a[i + 3], b[j + 3]));
  }

  private static long xor(double a, double b) {
    return Double.doubleToRawLongBits(a) ^ Double.doubleToRawLongBits(b);
  }

  private static int xor(float a, float b) {
    return Float.floatToRawIntBits(a) ^ Float.floatToRawIntBits(b);
  }
}
