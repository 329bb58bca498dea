package dev.graze.internal.broadphase;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.ArrayChecks;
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
    ArrayChecks.coordinates(Argument.BOXES, boxes, 0, BOX * count);
    for (int at = 0; at < BOX * count; at += BOX) {
      if (boxes[at] > boxes[at + 3]
          || boxes[at + 1] > boxes[at + 4]
          || boxes[at + 2] > boxes[at + 5]) {
        int min = boxes[at] > boxes[at + 3] ? at : boxes[at + 1] > boxes[at + 4] ? at + 1 : at + 2;
        throw Refusals.invertedBox(min, boxes[min], boxes[min + 3]);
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
    int kept = 0;
    for (int i = 0; i < count; i++) {
      long pair = pairs[i] & ~PairCheck.DOUBTFUL;
      if (pair == pairs[i] || overlap(BOX * Pair.first(pair), BOX * Pair.second(pair))) {
        pairs[kept++] = pair;
      }
    }
    return kept;
  }

  private boolean overlap(int a, int b) {
    boolean overlap = true;
    for (int axis = 0; axis < 3; axis++) {
      overlap &= given[a + axis] <= given[b + 3 + axis] && given[b + axis] <= given[a + 3 + axis];
    }
    return overlap;
  }
}
