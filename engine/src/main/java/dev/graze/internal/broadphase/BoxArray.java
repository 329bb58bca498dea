package dev.graze.internal.broadphase;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Refusals;

/** A caller's array of boxes, paired exactly as they overlap. */
public final class BoxArray implements PairSource {
  private static final double[] NONE = {};

  private double[] given = NONE;

  /** Checks the first boxes of an array, and reads from it until {@link #release}. */
  public void hold(double[] boxes, int count) {
    Checks.count(count);
    Checks.length(Argument.BOXES, boxes.length, (long) BOX * count);
    Checks.coordinates(Argument.BOXES, boxes, 0, BOX * count);
    for (int box = 0; box < BOX * count; box += BOX) {
      for (int min = box; min < box + 3; min++) {
        if (boxes[min] > boxes[min + 3]) {
          throw Refusals.invertedBox(min, boxes[min], boxes[min + 3]);
        }
      }
    }
    given = boxes;
  }

  public void release() {
    given = NONE;
  }

  @Override
  public int read(int[] tags, int count, double[] boxes) {
    if (count > 0 && tags[count - 1] - tags[0] == count - 1) {
      System.arraycopy(given, BOX * tags[0], boxes, 0, BOX * count);
    } else {
      for (int k = 0; k < count; k++) {
        System.arraycopy(given, BOX * tags[k], boxes, BOX * k, BOX);
      }
    }
    return count;
  }

  @Override
  public int keepWanted(long[] pairs, int count, boolean exact) {
    double[] boxes = given;
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int a = BOX * Pair.first(pairs[i]);
      int b = BOX * Pair.second(pairs[i]);
      boolean overlap = true;
      for (int axis = 0; axis < 3; axis++) {
        overlap &= boxes[a + axis] <= boxes[b + 3 + axis] && boxes[b + axis] <= boxes[a + 3 + axis];
      }
      pairs[kept] = pairs[i];
      kept += overlap ? 1 : 0;
    }
    return kept;
  }
}
