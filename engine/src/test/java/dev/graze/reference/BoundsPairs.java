package dev.graze.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds overlapping axis-aligned boxes by comparing each with every other, except that they are
 * lined up along one axis so that the comparing can stop at the first box out of range. A box is
 * six numbers: its lowest x, y and z, then its highest.
 */
public final class BoundsPairs {
  private BoundsPairs() {}

  /** The tightest boxes around the solids. */
  public static double[] boundsOf(List<Solid> solids) {
    List<Vec> axes = List.of(Vec.X, Vec.Y, Vec.Z);
    double[] boxes = new double[6 * solids.size()];
    for (int i = 0; i < solids.size(); i++) {
      Solid solid = solids.get(i);
      for (int k = 0; k < 3; k++) {
        Vec axis = axes.get(k);
        boxes[6 * i + k] = solid.centre().dot(axis) - solid.reach(axis.times(-1));
        boxes[6 * i + 3 + k] = solid.centre().dot(axis) + solid.reach(axis);
      }
    }
    return boxes;
  }

  /** The indices of all boxes that overlap or touch, sorted. */
  public static List<Pair> find(double[] boxes, int count) {
    return find(boxes, count, _ -> true);
  }

  /** The same, but only the pairs in which at least one index is {@code wanted}. */
  public static List<Pair> find(double[] boxes, int count, IntPredicate wanted) {
    int axis =
        Collections.min(List.of(0, 1, 2), Comparator.comparingInt(k -> work(boxes, count, k)));
    int[] order =
        IntStream.range(0, count)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> boxes[6 * i + axis]))
            .mapToInt(i -> i)
            .toArray();
    double[] lined = new double[6 * count];
    Arrays.setAll(lined, n -> boxes[6 * order[n / 6] + n % 6]);
    int[] nextWanted = new int[count + 1];
    nextWanted[count] = count;
    for (int i = count - 1; i >= 0; i--) {
      nextWanted[i] = wanted.test(order[i]) ? i : nextWanted[i + 1];
    }
    int[] nextOfAll = IntStream.rangeClosed(0, count).toArray();
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int[] next = nextWanted[i] == i ? nextOfAll : nextWanted;
      double end = lined[6 * i + 3 + axis];
      for (int j = next[i + 1]; j < count && lined[6 * j + axis] <= end; j = next[j + 1]) {
        if (meet(lined, i, j, 0) && meet(lined, i, j, 1) && meet(lined, i, j, 2)) {
          pairs.add(Pair.sorted(order[i], order[j]));
        }
      }
    }
    Collections.sort(pairs);
    return pairs;
  }

  private static boolean meet(double[] boxes, int i, int j, int axis) {
    return Math.max(boxes[6 * i + axis], boxes[6 * j + axis])
        <= Math.min(boxes[6 * i + 3 + axis], boxes[6 * j + 3 + axis]);
  }

  /** How many pairs of a sample overlap on an axis. This decides speed, never the result. */
  private static int work(double[] boxes, int count, int axis) {
    int stride = 1 + count / 200;
    int overlaps = 0;
    for (int i = 0; i < count; i += stride) {
      for (int j = 0; j < i; j += stride) {
        overlaps += meet(boxes, i, j, axis) ? 1 : 0;
      }
    }
    return overlaps;
  }
}
