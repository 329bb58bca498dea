package dev.graze.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The facing test, projections and perpendiculars. Vectors need not have unit length, {@code dest}
 * may be one of the arguments, and nothing here allocates.
 */
public final class Vectors {
  /**
   * In radians: what rounding can put between a vector and a multiple of it, with room to spare.
   */
  private static final double ANGLE_SLACK = 0x1p-49;

  /** A caller who keeps angles in floats has this for π, and it is a little more. */
  private static final double FLOAT_PI = (float) Math.PI;

  private Vectors() {}

  /**
   * Says whether the angle between two vectors is at most a limit. Vectors that point the same way
   * pass a limit of 0, and all pass a limit of π.
   *
   * @param maxAngle in radians, from 0 to π: half of a field of view
   * @throws IllegalArgumentException if a vector is zero or not finite, or the limit out of range
   */
  public static boolean isWithinAngle(Vector3dc a, Vector3dc b, double maxAngle) {
    double scaleA = Require.direction(Name.A, a);
    double scaleB = Require.direction(Name.B, b);
    if (!(maxAngle >= 0 && maxAngle <= FLOAT_PI)) {
      throw Faults.angle(Name.MAX_ANGLE, maxAngle, true);
    }
    double limit = Math.min(maxAngle, Math.PI);
    return isWithinAngle(
        a.x() * scaleA,
        a.y() * scaleA,
        a.z() * scaleA,
        b.x() * scaleB,
        b.y() * scaleB,
        b.z() * scaleB,
        Math.cos(limit),
        Math.sin(limit));
  }

  /**
   * The facing test for an inner loop, which checks nothing. It takes the limit's sine as well as
   * its cosine, because a cosine alone cannot tell angles near 0 or π apart. A zero vector passes,
   * and one with a NaN fails. Other lengths must be from 1e-60 to 1e60.
   *
   * @param cosine of a limit from 0 to π
   * @param sine of the same limit
   */
  public static boolean isWithinAngle(
      double ax,
      double ay,
      double az,
      double bx,
      double by,
      double bz,
      double cosine,
      double sine) {
    double along = ax * bx + ay * by + az * bz;
    if (along < 0 && cosine > 0.5) {
      // The sine of the difference, below, is also zero when that difference is π.
      return false;
    }
    double x = ay * bz - az * by;
    double y = az * bx - ax * bz;
    double z = ax * by - ay * bx;
    double across = Math.sqrt(x * x + y * y + z * z);
    return across * cosine - along * sine <= ANGLE_SLACK * (Math.abs(along) + across);
  }

  /**
   * Writes the part of a vector that lies along a direction, and returns {@code dest}.
   *
   * @throws IllegalArgumentException if either is not finite, or the direction is zero
   */
  public static Vector3d project(Vector3dc vector, Vector3dc direction, Vector3d dest) {
    Require.finite(Name.VECTOR, vector);
    double scale = Require.direction(Name.DIRECTION, direction);
    double x = direction.x() * scale;
    double y = direction.y() * scale;
    double z = direction.z() * scale;
    double share = (vector.x() * x + vector.y() * y + vector.z() * z) / (x * x + y * y + z * z);
    return Require.present(Name.DEST, dest).set(x * share, y * share, z * share);
  }

  /**
   * Writes a unit vector at right angles to the given one, and returns {@code dest}.
   *
   * @throws IllegalArgumentException if the vector is zero or not finite
   */
  public static Vector3d perpendicular(Vector3dc vector, Vector3d dest) {
    double scale = Require.direction(Name.VECTOR, vector);
    Require.present(Name.DEST, dest);
    double x = vector.x() * scale;
    double y = vector.y() * scale;
    double z = vector.z() * scale;
    if (Math.abs(x) > Math.abs(z)) {
      double length = Triple.length(x, y, 0);
      return dest.set(-y / length, x / length, 0);
    }
    double length = Triple.length(0, y, z);
    return dest.set(0, -z / length, y / length);
  }
}
