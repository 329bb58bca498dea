package dev.graze.geometry;

import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Refusals;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The rules for this package's arguments. Each method returns only if its argument is valid. */
final class Require {
  private Require() {}

  static <T> T present(Name name, @Nullable T value) {
    if (value == null) {
      throw Faults.missing(name);
    }
    return value;
  }

  static void point(Name name, Vector3dc point) {
    present(name, point);
    coordinate(name, Refusals.WHOLE, point.x());
    coordinate(name, Refusals.WHOLE, point.y());
    coordinate(name, Refusals.WHOLE, point.z());
  }

  static void point(Name name, Vector2dc point) {
    present(name, point);
    coordinate(name, Refusals.WHOLE, point.x());
    coordinate(name, Refusals.WHOLE, point.y());
  }

  /** Checks an array that is filled with at least one point. */
  static void points(Name name, double[] points, int dimensions) {
    if (present(name, points).length == 0 || points.length % dimensions != 0) {
      throw Faults.pointArray(name, points.length, dimensions);
    }
    coordinates(name, points, points.length);
  }

  /** Checks the first elements of an array, and that it has them. */
  static void coordinates(Name name, double[] values, long count) {
    length(name, values, count);
    for (int i = 0; i < count; i++) {
      coordinate(name, i, values[i]);
    }
  }

  static void length(Name name, double[] values, long needed) {
    if (present(name, values).length < needed) {
      throw Faults.length(name, values.length, needed);
    }
  }

  static void distance(Name name, double value) {
    if (!(value >= 0 && value <= Limits.MAX_COORDINATE)) {
      throw Faults.range(name, value, 0, Limits.MAX_COORDINATE);
    }
  }

  /** Checks a vector of any finite length, and returns the size of its largest part. */
  static double finite(Name name, Vector3dc vector) {
    present(name, vector);
    double largest = Triple.largest(vector.x(), vector.y(), vector.z());
    if (!Double.isFinite(largest)) {
      throw Faults.notFinite(name, vector);
    }
    return largest;
  }

  /** Checks a finite vector that is not zero, and returns its {@link Triple#scaleFor scale}. */
  static double direction(Name name, Vector3dc vector) {
    double largest = finite(name, vector);
    if (largest == 0) {
      throw Faults.zero(name);
    }
    return Triple.scaleFor(largest);
  }

  private static void coordinate(Name name, int element, double value) {
    if (!(Math.abs(value) <= Limits.MAX_COORDINATE)) {
      throw Faults.coordinate(name, element, value);
    }
  }
}
