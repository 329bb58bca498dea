package dev.graze.internal.narrowphase;

import dev.graze.internal.support.Simd;

/**
 * The layout of a batch of pairs in one float array: a row for each quantity, and a lane in every
 * row for each pair. The y of lane i's normal is at {@code NORMAL + Y + i}.
 *
 * <p>Within a pair, A is the body in whose frame the kernels work: the one that comes later among
 * sphere, capsule and box, or the larger of two alike. B is the other. "Local" means along A's
 * axes.
 */
final class Rows {
  /** The most pairs in a batch. A batch's rows stay in the first-level cache. */
  static final int BATCH = 256;

  /** Each {@link Group} has its own run of lanes. */
  static final int LANE_COUNT = Group.COUNT * BATCH;

  /** The extra cache line spreads the rows over the cache's sets. */
  static final int ROW = LANE_COUNT + Simd.MAX_LANES;

  static final int X = 0;
  static final int Y = ROW;
  static final int Z = 2 * ROW;
  static final int W = 3 * ROW;

  /** From A's position to B's, in the world's axes. */
  static final int OFFSET = 0;

  static final int ROTATION_A = OFFSET + 3 * ROW;
  static final int ROTATION_B = ROTATION_A + 4 * ROW;

  /** Half extents, or a radius in the first row. */
  static final int SIZE_A = ROTATION_B + 4 * ROW;

  static final int SIZE_B = SIZE_A + 3 * ROW;

  /** See {@link Slack}. */
  static final int SLACK = SIZE_B + 3 * ROW;

  /** Negative if the bodies are apart. */
  static final int DEPTH = SLACK + ROW;

  /** From A to B. */
  static final int NORMAL = DEPTH + ROW;

  /** From B's position to the contact point. */
  static final int POINT = NORMAL + 3 * ROW;

  static final int LOCAL_OFFSET = POINT + 3 * ROW;
  static final int LOCAL_NORMAL = LOCAL_OFFSET + 3 * ROW;
  static final int LOCAL_POINT = LOCAL_NORMAL + 3 * ROW;

  /** B's three axes, each a local vector. */
  private static final int AXES_B = LOCAL_POINT + 3 * ROW;

  /** The workspace of {@link BoxPoint}. */
  static final int FEATURE_MIN = AXES_B + 9 * ROW;

  static final int FEATURE_MAX = FEATURE_MIN + 3 * ROW;
  static final int FREEDOM = FEATURE_MAX + 3 * ROW;
  static final int MISS = FREEDOM + 3 * ROW;

  /**
   * The workspace of {@link BoxCapsule}, in the same rows. The last three are places on B's
   * segment.
   */
  static final int RADIUS_A = FEATURE_MIN;

  static final int LOWEST = FEATURE_MAX + X;
  static final int HIGHEST = FEATURE_MAX + Y;
  static final int ALONG_B = FEATURE_MAX + Z;

  static final int LENGTH = MISS + ROW;

  private Rows() {}

  /** Returns the first row of one of B's axes, given as {@link #X}, {@link #Y} or {@link #Z}. */
  static int axisB(int axis) {
    return AXES_B + 3 * axis;
  }

  /** Returns the axis after {@link #X}, {@link #Y} or {@link #Z}, going round. */
  static int next(int axis) {
    return (axis + ROW) % (3 * ROW);
  }

  /** Returns 1 if the pair in a lane touches, and 0 if not. */
  static int touches(float[] rows, int lane) {
    return ~Float.floatToRawIntBits(rows[DEPTH + lane] + rows[SLACK + lane]) >>> 31;
  }

  /** Leaves a lane's pair to {@link GeneralPairs}. Until then it counts as touching. */
  static void markGeneral(float[] rows, int lane) {
    rows[DEPTH + lane] = Float.POSITIVE_INFINITY;
  }

  static boolean isGeneral(float[] rows, int lane) {
    return rows[DEPTH + lane] == Float.POSITIVE_INFINITY;
  }
}
