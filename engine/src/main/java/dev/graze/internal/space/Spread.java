package dev.graze.internal.space;

import dev.graze.internal.support.FloatOrder;

/** Where most of a tile's entries lie and how wide they are, estimated from a few of them. */
public final class Spread {
  private static final int SAMPLES = 48;

  /** Keeps the reciprocal of a cell's width finite when every entry is the same point. */
  private static final float MIN_EXTENT = 1e-20f;

  private final float[] starts = new float[3];
  private final float[] extents = new float[3];
  private final float[] shares = new float[3];
  private int along;

  /** Measures at least one entry. */
  public void measure(float[] entries, int count) {
    int samples = Math.min(count, Math.min(SAMPLES, 8 + count / 16));
    int step = count / samples * Entry.FLOATS;
    along = 0;
    for (int axis = 0; axis < 3; axis++) {
      measureAxis(entries, samples, step, axis);
      along = shares[axis] < shares[along] ? axis : along;
    }
  }

  /** Leaves out the lowest and the highest sample, either of which may be far away or huge. */
  private void measureAxis(float[] entries, int samples, int step, int axis) {
    int lowest = Integer.MAX_VALUE;
    int nextLowest = lowest;
    int highest = Integer.MIN_VALUE;
    int nextHighest = highest;
    for (int i = 0, at = axis; i < samples; i++, at += step) {
      int min = FloatOrder.toInt(entries[at + Entry.MIN]);
      int max = FloatOrder.toInt(entries[at + Entry.MAX]);
      nextLowest = Math.min(nextLowest, Math.max(lowest, min));
      lowest = Math.min(lowest, min);
      nextHighest = Math.max(nextHighest, Math.min(highest, max));
      highest = Math.max(highest, max);
    }
    float low = FloatOrder.toFloat(samples < 4 ? lowest : nextLowest);
    float high = FloatOrder.toFloat(samples < 4 ? highest : nextHighest);

    // An even spread goes on for two gaps past the second sample from each end.
    float margin = 2 * (high - low) / samples;
    starts[axis] = low - margin;
    extents[axis] = Math.max(high - low + 2 * margin, MIN_EXTENT);
    float widths = 0;
    for (int i = 0, at = axis; i < samples; i++, at += step) {
      float width = entries[at + Entry.MAX] - entries[at + Entry.MIN];
      widths += width < extents[axis] ? width : extents[axis];
    }
    shares[axis] = (widths / samples + MIN_EXTENT) / extents[axis];
  }

  float start(int axis) {
    return starts[axis];
  }

  public float extent(int axis) {
    return extents[axis];
  }

  /** Returns the share of the extent that an average entry covers. */
  public float share(int axis) {
    return shares[axis];
  }

  /** Returns the axis that separates the entries best. */
  public int along() {
    return along;
  }

  public int firstAcross() {
    return (along + 1) % 3;
  }

  public int secondAcross() {
    return (along + 2) % 3;
  }
}
