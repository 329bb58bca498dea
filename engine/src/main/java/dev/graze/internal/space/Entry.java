package dev.graze.internal.space;

import dev.graze.internal.support.Limits;

/**
 * The layout of a box within a tile: eight floats, relative to the tile's origin.
 *
 * <p>Rounding to floats keeps the order of any two bounds, or makes them equal, so it can add an
 * overlap but never lose one.
 *
 * <p>A box also has a <em>tag</em>: its index, below flags. Two boxes that share any flag are not
 * reported as a pair. In particular, two boxes that both began before a cell on some axis have met
 * in an earlier cell, so exactly one of the cells that they share reports them.
 */
public final class Entry {
  public static final int FLOATS = 8;

  /** Where the three minima and the three maxima begin. */
  public static final int MIN = 0;

  public static final int MAX = 4;

  /** The bits of a lane mask that belong to the three axes, in a vector that holds one corner. */
  public static final int AXIS_LANES = 0b111;

  static final int INDEX_MASK = (1 << Limits.INDEX_BITS) - 1;

  /** Shifted left by an axis: the box began before this cell on that axis. */
  public static final int LATE = 1 << Limits.INDEX_BITS;

  /** The body has not changed, so its contacts with others like it are already known. */
  public static final int STILL = LATE << 3;

  public static final int STATIC = LATE << 4;

  /** Where the radius of a sphere about the box's centre is, if the box is a body's. */
  public static final int RADIUS = 7;

  private static final int TAG = 3;

  private Entry() {}

  /** Writes a box of six doubles as an entry, relative to an origin of three. */
  public static void set(
      float[] entries, int at, double[] boxes, int box, double[] origins, int origin, int tag) {
    double x = origins[origin];
    double y = origins[origin + 1];
    double z = origins[origin + 2];
    entries[at + MIN] = (float) (boxes[box] - x);
    entries[at + MIN + 1] = (float) (boxes[box + 1] - y);
    entries[at + MIN + 2] = (float) (boxes[box + 2] - z);
    entries[at + MAX] = (float) (boxes[box + 3] - x);
    entries[at + MAX + 1] = (float) (boxes[box + 4] - y);
    entries[at + MAX + 2] = (float) (boxes[box + 5] - z);
    setTag(entries, at, tag);
  }

  public static void setTag(float[] entries, int at, int tag) {
    entries[at + TAG] = Float.intBitsToFloat(tag);
  }

  public static int tag(float[] entries, int at) {
    return Float.floatToRawIntBits(entries[at + TAG]);
  }

  public static int index(int tag) {
    return tag & INDEX_MASK;
  }

  /** Returns 1 if two boxes with these tags are to be reported here, and 0 if not. */
  public static int reportable(int tagA, int tagB) {
    return ((tagA & tagB & ~INDEX_MASK) - 1) >>> 31;
  }
}
