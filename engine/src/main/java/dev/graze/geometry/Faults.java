package dev.graze.geometry;

import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Refusals;
import org.joml.Vector3dc;

/** The wording of this package's refusals, kept apart for the reason in {@link Refusals}. */
final class Faults {
  private Faults() {}

  static NullPointerException missing(Name name) {
    return new NullPointerException(name + " is null");
  }

  static IllegalArgumentException coordinate(Name name, int element, double value) {
    return refuse(
        element == Refusals.WHOLE ? name : name + "[" + element + "]",
        "must be within " + Limits.MAX_COORDINATE + " of zero, but holds " + value);
  }

  static IllegalArgumentException range(Name name, double value, double min, double max) {
    return refuse(name, "must be from " + min + " to " + max + ", but is " + value);
  }

  static IllegalArgumentException openRange(Name name, double value, double min, double max) {
    return refuse(name, "must be above " + min + " and below " + max + ", but is " + value);
  }

  static IllegalArgumentException angle(Name name, double value, boolean endsAllowed) {
    return refuse(
        name,
        "must be in radians, "
            + (endsAllowed ? "from 0 to pi" : "above 0 and below pi")
            + ", but is "
            + value);
  }

  static IllegalArgumentException far(double far, double near) {
    return refuse(
        Name.FAR,
        "must be above near ("
            + near
            + ") and either infinite or at most "
            + Limits.MAX_COORDINATE
            + ", but is "
            + far);
  }

  static IllegalArgumentException notFinite(Name name, Vector3dc vector) {
    return refuse(name, "must be finite, but is " + spell(vector));
  }

  static IllegalArgumentException zero(Name name) {
    return refuse(name, "is the zero vector, which has no direction");
  }

  static IllegalArgumentException upAlongDirection() {
    return refuse(Name.UP, "must not be parallel to direction");
  }

  static IllegalArgumentException length(Name name, int length, long needed) {
    return refuse(name, "has " + length + " elements, but needs " + needed);
  }

  static IllegalArgumentException pointArray(Name name, int length, int dimensions) {
    return refuse(
        name,
        "must hold one or more points of "
            + dimensions
            + " coordinates each, but has "
            + length
            + " elements");
  }

  static IllegalArgumentException count(int count) {
    return refuse(Name.COUNT, "must not be negative, but is " + count);
  }

  static IllegalArgumentException index(int index, int size) {
    return refuse(Name.INDEX, "must be at least 0 and below " + size + ", but is " + index);
  }

  static IllegalArgumentException invertedBox(Vector3dc min, Vector3dc max) {
    return refuse(Name.MIN, spell(min) + " is above max " + spell(max) + " on an axis");
  }

  static IllegalArgumentException degenerateTriangle(Vector3dc a, Vector3dc b, Vector3dc c) {
    return new IllegalArgumentException(
        "a, b and c are on one line, so the triangle is degenerate and has no normal: "
            + String.join(", ", spell(a), spell(b), spell(c)));
  }

  static IllegalArgumentException plane(int at) {
    return refuse(
        Name.PLANES + "[" + at + "]",
        "must start a plane with a finite, non-zero normal and a finite d; only the far plane's d"
            + " may be +infinity");
  }

  static IllegalArgumentException notAFrustum() {
    return refuse(
        Name.PLANES,
        "do not form a frustum: they must be near, left, right, bottom, top and far, with normals"
            + " that point inward, and the four side edges must run from near to far without"
            + " crossing");
  }

  static IllegalStateException unsetFrustum() {
    return new IllegalStateException("the frustum is not set; call setCamera or setPlanes first");
  }

  private static String spell(Vector3dc vector) {
    return "(" + vector.x() + ", " + vector.y() + ", " + vector.z() + ")";
  }

  private static IllegalArgumentException refuse(Object name, String fault) {
    return new IllegalArgumentException(name + " " + fault);
  }
}
