package dev.graze.shape;

import org.joml.Vector3d;

/** The rules that the numbers of a shape follow. */
final class Sizes {
  private Sizes() {}

  static void check(String name, float size) {
    if (!(size >= 0 && size <= Shape.MAX_SIZE)) {
      throw new IllegalArgumentException(
          name + " must be from 0 to " + Shape.MAX_SIZE + ", but is " + size);
    }
  }

  static void checkCoordinate(String name, double value) {
    if (!(Math.abs(value) <= Shape.MAX_SIZE)) {
      throw new IllegalArgumentException(
          name + " must be within " + Shape.MAX_SIZE + " of zero, but is " + value);
    }
  }

  /** Returns a checked copy of some coordinates, so that the caller cannot change them later. */
  static float[] copyCoordinates(String name, float[] given) {
    float[] values = given.clone();
    for (int i = 0; i < values.length; i++) {
      if (!(Math.abs(values[i]) <= Shape.MAX_SIZE)) {
        checkCoordinate(name + "[" + i + "]", values[i]);
      }
    }
    return values;
  }

  /** Checks that an array holds from 1 to {@code most} things of three elements each. */
  static void checkTriples(String name, int length, int most) {
    if (length == 0 || length % 3 != 0 || length / 3 > most) {
      throw new IllegalArgumentException(
          name + " must hold from 1 to " + most + " triples, but has " + length + " elements");
    }
  }

  static void centredBounds(double x, double y, double z, Vector3d min, Vector3d max) {
    min.set(-x, -y, -z);
    max.set(x, y, z);
  }

  /** Returns the distance from the origin to the farthest corner of a shape's local bounds. */
  static double farthestCorner(Shape shape) {
    var min = new Vector3d();
    var max = new Vector3d();
    shape.localBounds(min, max);
    double x = Math.max(-min.x, max.x);
    double y = Math.max(-min.y, max.y);
    double z = Math.max(-min.z, max.z);
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Returns the distance from the origin to the farthest of some points, scaled on each axis. */
  static double farthestPoint(float[] points, double scaleX, double scaleY, double scaleZ) {
    double squared = 0;
    for (int at = 0; at < points.length; at += 3) {
      double x = points[at] * scaleX;
      double y = points[at + 1] * scaleY;
      double z = points[at + 2] * scaleZ;
      squared = Math.max(squared, x * x + y * y + z * z);
    }
    return Math.sqrt(squared);
  }
}
