package dev.graze.internal.support;

import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The rules for arguments. Each method returns only if its argument is valid. */
public final class Checks {

  private Checks() {}

  public static <T> T present(Argument name, @Nullable T value) {
    if (value == null) {
      throw Refusals.missing(name);
    }
    return value;
  }

  public static int count(int count) {
    if (count < 0 || count > Limits.MAX_BODIES) {
      throw Refusals.count(count);
    }
    return count;
  }

  public static void length(Argument name, int length, long needed) {
    if (length < needed) {
      throw Refusals.shortArray(name, length, needed);
    }
  }

  public static double coordinate(Argument name, int element, double value) {
    if (!(Math.abs(value) <= Limits.MAX_COORDINATE)) {
      throw Refusals.coordinate(name, element, value);
    }
    return value;
  }

  public static void point(Argument name, @Nullable Vector3dc point) {
    Vector3dc given = present(name, point);
    coordinate(name, Refusals.WHOLE, given.x());
    coordinate(name, Refusals.WHOLE, given.y());
    coordinate(name, Refusals.WHOLE, given.z());
  }

  public static void rotation(Argument name, @Nullable Quaternionfc rotation) {
    Quaternionfc given = present(name, rotation);
    Quaternions.checkedExponent(name, Refusals.WHOLE, given.x(), given.y(), given.z(), given.w());
  }

  /** Checks a direction, and brings it to unit length. */
  public static void direction(Argument name, int element, Vec3 direction) {
    double squared = direction.squaredLength();
    if (!(squared > 1e-200 && squared < 1e200)) {
      double largest =
          Math.max(Math.abs(direction.x), Math.max(Math.abs(direction.y), Math.abs(direction.z)));
      if (!(largest > 0 && largest <= Double.MAX_VALUE)) {
        throw Refusals.direction(name, element, direction);
      }
      direction.set(direction.x / largest, direction.y / largest, direction.z / largest);
    }
    direction.normalise();
  }

  /** Checks a distance, which may be infinite. */
  public static double range(Argument name, int element, double range) {
    if (!(range >= 0)) {
      throw Refusals.range(name, element, range);
    }
    return range;
  }

  public static double between(Argument name, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw Refusals.between(name, value, min, max);
    }
    return value;
  }
}
