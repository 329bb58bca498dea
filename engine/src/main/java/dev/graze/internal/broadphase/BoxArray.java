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

  /** Reads from an array until {@link #release}. Each box is checked as it is read. */
  public void hold(double[] boxes, int count) {
    Checks.count(count);
    Checks.length(Argument.BOXES, boxes.length, (long) BOX * count);
    given = boxes;
  }

  public void release() {
    given = NONE;
  }

  @Override
  public int read(int[] tags, int count, double[] boxes) {
    if (count > 0 && tags[count - 1] - tags[0] == count - 1) {
      copy(tags[0], count, boxes, 0);
    } else {
      for (int k = 0; k < count; k++) {
        copy(tags[k], 1, boxes, k);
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

  private void copy(int first, int count, double[] boxes, int to) {
    double[] own = given;
    System.arraycopy(own, BOX * first, boxes, BOX * to, BOX * count);
    ArrayChecks.coordinates(Argument.BOXES, own, BOX * first, BOX * (first + count));
    for (int box = first; box < first + count; box++) {
      int at = BOX * box;
      if (own[at] > own[at + 3] || own[at + 1] > own[at + 4] || own[at + 2] > own[at + 5]) {
        int min = own[at] > own[at + 3] ? at : own[at + 1] > own[at + 4] ? at + 1 : at + 2;
        throw Refusals.invertedBox(min, own[min], own[min + 3]);
      }
    }
  }

  private boolean overlap(int a, int b) {
    boolean overlap = true;
    for (int axis = 0; axis < 3; axis++) {
      overlap &= given[a + axis] <= given[b + 3 + axis] && given[b + axis] <= given[a + 3 + axis];
    }
    return overlap;
  }
}
