package dev.graze.internal.space;

import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Pair;
import java.util.Arrays;

/**
 * Finds the tiles that some boxes touch. The boxes go down the {@link Tiling} together, a split at
 * a time, so that no jump depends on one box.
 */
final class StrayWalk {
  private final Tiling tiling;
  private final int batch;

  /** A stack of visits, each a {@link Pair} of a box's number and a place. */
  private long[] visits;

  private final long[] taken;
  private final long[] arrivals;
  private int size;

  StrayWalk(Tiling tiling, int maxBoxes) {
    this.tiling = tiling;
    batch = maxBoxes;
    taken = new long[batch];
    arrivals = new long[batch + 1];
    visits = new long[4 * batch];
  }

  void begin(int[] boxNumbers, int count) {
    for (size = 0; size < count; size++) {
      visits[size] = Pair.of(boxNumbers[size], tiling.root());
    }
  }

  boolean isDone() {
    return size == 0;
  }

  /**
   * Takes a batch of visits one step on, and returns how many had arrived at a tile.
   *
   * @param whole whether to follow the whole of each box, or only its lowest corner
   */
  int advance(double[] boxes, boolean whole) {
    int first = Math.max(0, size - batch);
    int arrived = 0;
    int count = 0;
    for (int i = first; i < size; i++) {
      long visit = visits[i];
      int isTile = Pair.second(visit) >>> 31;
      arrivals[arrived] = visit;
      arrived += isTile;
      taken[count] = visit;
      count += 1 - isTile;
    }
    if (first + 2 * count > visits.length) {
      visits = Arrays.copyOf(visits, 2 * visits.length);
    }
    int top = first;
    int highCorner = whole ? 3 : 0;
    for (int i = 0; i < count; i++) {
      int box = Pair.first(taken[i]);
      int low = tiling.side(Pair.second(taken[i]), boxes, box * BoxSource.BOX);
      int high = tiling.side(Pair.second(taken[i]), boxes, box * BoxSource.BOX + highCorner);
      visits[top++] = Pair.of(box, low);
      visits[top] = Pair.of(box, high);
      top += Branchless.isNonZero(high - low);
    }
    size = top;
    return arrived;
  }

  int box(int arrival) {
    return Pair.first(arrivals[arrival]);
  }

  int tile(int arrival) {
    return ~Pair.second(arrivals[arrival]);
  }
}
