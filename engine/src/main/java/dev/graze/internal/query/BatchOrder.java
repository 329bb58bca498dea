package dev.graze.internal.query;

import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.PairSorter;
import dev.graze.internal.support.Workers;

/**
 * The order in which to answer a batch: along a Morton curve through its points, so that each query
 * finds in the cache much of what it needs.
 */
final class BatchOrder {
  /** A smaller batch is too sparse to share anything. */
  private static final int SMALLEST = 64;

  private static final int MAX_AXIS_BITS = 8;

  private final PairSorter sorter = new PairSorter(new Workers(1));
  private final double[] lows = new double[3];
  private long[] keys = new long[0];

  /** Returns the number of the query to answer at a turn. */
  int get(int turn) {
    return Pair.second(keys[turn]);
  }

  void arrange(double[] points, int count) {
    keys = Capacity.atLeast(keys, count);
    for (int i = 0; i < count; i++) {
      keys[i] = i;
    }
    if (count < SMALLEST) {
      return;
    }
    int bits = Math.min(MAX_AXIS_BITS, PairSorter.bitsFor(count) / 3);
    double scale = ((1 << bits) - 0.01) / measure(points, count);
    for (int i = 0; i < count; i++) {
      int code = 0;
      for (int axis = 0; axis < 3; axis++) {
        code |= spread((int) ((points[3 * i + axis] - lows[axis]) * scale)) << axis;
      }
      keys[i] = Pair.of(code, i);
    }
    keys = sorter.sort(keys, count, 3 * bits, 0);
  }

  /** Finds the lowest corner of the points, and returns their widest spread. */
  private double measure(double[] points, int count) {
    double widest = Float.MIN_NORMAL;
    for (int axis = 0; axis < 3; axis++) {
      double low = points[axis];
      double high = low;
      for (int at = axis; at < 3 * count; at += 3) {
        low = points[at] < low ? points[at] : low;
        high = points[at] > high ? points[at] : high;
      }
      lows[axis] = low;
      widest = Math.max(widest, high - low);
    }
    return widest;
  }

  /** Puts two zeros after each of eight bits. */
  private static int spread(int cell) {
    int bits = (cell | cell << 8) & 0x00F00F;
    bits = (bits | bits << 4) & 0x0C30C3;
    return (bits | bits << 2) & 0x249249;
  }
}
