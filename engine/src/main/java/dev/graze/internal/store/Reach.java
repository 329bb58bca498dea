package dev.graze.internal.store;

/**
 * Computes how far a body reaches from its position along each world axis. It changes only with the
 * shape or the rotation, so it is stored.
 */
final class Reach {
  /**
   * Covers the narrowphase's slack and rounding several times over. Every pair that the narrowphase
   * would accept then has overlapping bounds, so the broadphase's rounding never decides a contact.
   */
  private static final float RELATIVE_PADDING = 1e-5f;

  /** Covers distances whose square underflows. */
  private static final float ABSOLUTE_PADDING = 1e-17f;

  private Reach() {}

  static void update(Bodies bodies, int index) {
    if (bodies.kinds[index] == Kind.SPHERE) {
      float reach = bodies.sizes[3 * index] * (1 + RELATIVE_PADDING) + ABSOLUTE_PADDING;
      bodies.reaches[3 * index] = reach;
      bodies.reaches[3 * index + 1] = reach;
      bodies.reaches[3 * index + 2] = reach;
    } else {
      ofBox(bodies.rotations, bodies.sizes, bodies.reaches, index);
    }
  }

  private static void ofBox(float[] rotations, float[] sizes, float[] reaches, int index) {
    float x = rotations[4 * index];
    float y = rotations[4 * index + 1];
    float z = rotations[4 * index + 2];
    float w = rotations[4 * index + 3];
    float hx = sizes[3 * index];
    float hy = sizes[3 * index + 1];
    float hz = sizes[3 * index + 2];
    // The terms below are the rotation matrix times half the quaternion's squared length.
    float unit = 0.5f * ((x * x + y * y) + (z * z + w * w));
    float diagonal = w * w - unit;
    float scale = 1 / unit;
    float padding = (hx + hy + hz) * RELATIVE_PADDING + ABSOLUTE_PADDING;
    reaches[3 * index] =
        padding
            + scale
                * (hx * Math.abs(diagonal + x * x)
                    + hy * Math.abs(x * y - z * w)
                    + hz * Math.abs(x * z + y * w));
    reaches[3 * index + 1] =
        padding
            + scale
                * (hx * Math.abs(x * y + z * w)
                    + hy * Math.abs(diagonal + y * y)
                    + hz * Math.abs(y * z - x * w));
    reaches[3 * index + 2] =
        padding
            + scale
                * (hx * Math.abs(x * z - y * w)
                    + hy * Math.abs(y * z + x * w)
                    + hz * Math.abs(diagonal + z * z));
  }
}
