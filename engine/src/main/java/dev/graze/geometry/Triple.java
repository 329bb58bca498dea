package dev.graze.geometry;

import dev.graze.internal.hull.Exact;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A mutable vector for this package's arithmetic, because JOML's depends on system properties. A
 * method that returns a triple has changed this one.
 */
final class Triple {
  double x;
  double y;
  double z;

  static double largest(double x, double y, double z) {
    return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
  }

  /** Returns the power of two that brings a size near 1, where its square is in range. */
  static double scaleFor(double size) {
    return Math.scalb(1.0, -Math.getExponent(size));
  }

  static double length(double x, double y, double z) {
    double squared = x * x + y * y + z * z;
    if (squared > 0x1p-900 && squared < 0x1p900) {
      return Math.sqrt(squared);
    }
    return Math.hypot(Math.hypot(x, y), z);
  }

  Triple set(double x, double y, double z) {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  Triple set(Triple other) {
    return set(other.x, other.y, other.z);
  }

  Triple set(Vector3dc vector) {
    return set(vector.x(), vector.y(), vector.z());
  }

  Triple load(double[] parts, int at) {
    return set(parts[at], parts[at + 1], parts[at + 2]);
  }

  void store(double[] parts, int at) {
    parts[at] = x;
    parts[at + 1] = y;
    parts[at + 2] = z;
  }

  Vector3d copyTo(Vector3d dest) {
    return Require.present(Name.DEST, dest).set(x, y, z);
  }

  Triple scale(double factor) {
    return set(x * factor, y * factor, z * factor);
  }

  Triple divide(double divisor) {
    return set(x / divisor, y / divisor, z / divisor);
  }

  Triple add(Triple other, double factor) {
    return set(x + other.x * factor, y + other.y * factor, z + other.z * factor);
  }

  Triple setCross(Triple a, Triple b) {
    return set(
        Exact.productDifference(a.y, b.z, a.z, b.y),
        Exact.productDifference(a.z, b.x, a.x, b.z),
        Exact.productDifference(a.x, b.y, a.y, b.x));
  }

  /** Gives the vector unit length. A zero vector becomes NaN. */
  Triple normalise() {
    scale(scaleFor(largest(x, y, z)));
    return divide(length());
  }

  double dot(Triple other) {
    return dot(other.x, other.y, other.z);
  }

  double dot(double otherX, double otherY, double otherZ) {
    return x * otherX + y * otherY + z * otherZ;
  }

  double length() {
    return length(x, y, z);
  }

  double distance(Triple other) {
    return length(other.x - x, other.y - y, other.z - z);
  }
}
