package dev.graze.internal.hull;

import java.util.Arrays;

/** Sorts a large cloud along a Morton curve, so that points near in space are near in memory. */
final class CurveOrder {
  /** A smaller cloud stays in the cache in any order. */
  private static final int MIN_POINTS = 1 << 14;

  private static final int LAST_CELL = (1 << 10) - 1;
  private static final int EVERY_THIRD_BIT = 0x9249249;

  private CurveOrder() {}

  static Cloud of(Cloud cloud) {
    if (cloud.size < MIN_POINTS) {
      return cloud;
    }
    long[] keys = new long[cloud.size];
    Arrays.setAll(keys, point -> point);
    for (int axis = 0; axis < 3; axis++) {
      int low = cloud.extreme(axis, -1);
      double width = cloud.offset(low, cloud.extreme(axis, 1), axis);
      for (int point = 0; width > 0 && point < cloud.size; point++) {
        int cell = (int) (LAST_CELL * cloud.offset(low, point, axis) / width);
        keys[point] |= (long) Integer.expand(cell, EVERY_THIRD_BIT) << (Integer.SIZE + axis);
      }
    }
    Arrays.sort(keys);
    return new Cloud(cloud.select(Arrays.stream(keys).mapToInt(key -> (int) key).toArray()));
  }
}
