package dev.graze.internal.store;

import dev.graze.internal.support.Quaternions;
import dev.graze.internal.support.Vec3;

/**
 * Computes how far a body reaches along each world axis from the centre of its bounds. That changes
 * only with the shape or the rotation, so it is stored.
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

  /** Returns the radius of a shape about the centre of its bounds, which no rotation changes. */
  static float radius(Outline outline) {
    Vec3 sizes = outline.sizes;
    double radius =
        switch (outline.kind) {
          case Kind.SPHERE, Kind.CAPSULE -> sizes.x + sizes.y;
          case Kind.CYLINDER, Kind.CONE -> Math.sqrt(sizes.x * sizes.x + sizes.y * sizes.y);
          default -> sizes.length();
        };
    return (float) (radius + RELATIVE_PADDING * (2 * radius + outline.centre.taxicabLength()))
        + ABSOLUTE_PADDING;
  }

  static void update(BodyTable bodies, int index) {
    float[] reaches = bodies.reaches;
    int at = 3 * index;
    int kind = bodies.kinds[index];
    float hx = bodies.sizes[at];
    float hy = bodies.sizes[at + 1];
    float hz = bodies.sizes[at + 2];
    float padding = (hx + hy + hz) * RELATIVE_PADDING + ABSOLUTE_PADDING;
    if (kind == Kind.SPHERE) {
      reaches[at] = hx + padding;
      reaches[at + 1] = hx + padding;
      reaches[at + 2] = hx + padding;
      return;
    }
    float x = bodies.rotations[4 * index];
    float y = bodies.rotations[4 * index + 1];
    float z = bodies.rotations[4 * index + 2];
    float w = bodies.rotations[4 * index + 3];
    if (!Kind.isPrimitive(kind)) {
      padding += RELATIVE_PADDING * turnCentre(bodies, index);
    }
    // The terms below are the rows of the rotation matrix, times half the quaternion's squared
    // length.
    float unit = 0.5f * ((x * x + y * y) + (z * z + w * w));
    float diagonal = w * w - unit;
    float scale = 1 / unit;
    reaches[at] =
        padding + along(kind, hx, hy, hz, scale, diagonal + x * x, x * y - z * w, x * z + y * w);
    reaches[at + 1] =
        padding + along(kind, hx, hy, hz, scale, x * y + z * w, diagonal + y * y, y * z - x * w);
    reaches[at + 2] =
        padding + along(kind, hx, hy, hz, scale, x * z - y * w, y * z + x * w, diagonal + z * z);
  }

  /** Returns the reach along a local direction, which the scale brings to unit length. */
  private static float along(
      int kind, float hx, float hy, float hz, float scale, float x, float y, float z) {
    if (kind == Kind.CAPSULE) {
      return hx + scale * hy * Math.abs(y);
    }
    if (kind == Kind.CYLINDER || kind == Kind.CONE) {
      return scale * (hx * (float) Math.sqrt(x * x + z * z) + hy * Math.abs(y));
    }
    return scale * (hx * Math.abs(x) + hy * Math.abs(y) + hz * Math.abs(z));
  }

  /** Turns the local centre with the body, and returns about how far out it is. */
  private static float turnCentre(BodyTable bodies, int index) {
    float[] centres = bodies.centres;
    int at = BodyTable.CENTRE * index;
    Quaternions.rotate(
        bodies.rotations,
        4 * index,
        1,
        centres[at + 3],
        centres[at + 4],
        centres[at + 5],
        centres,
        at);
    return Math.abs(centres[at]) + Math.abs(centres[at + 1]) + Math.abs(centres[at + 2]);
  }
}
