package dev.graze.internal.support;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Three doubles, for the scalar geometry to work in. JOML's vectors will not do, since their
 * arithmetic depends on system properties.
 */
public final class Vec3 {
  public double x;
  public double y;
  public double z;

  public void set(double x, double y, double z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  public void set(Vec3 v) {
    set(v.x, v.y, v.z);
  }

  public void set(Vector3dc v) {
    set(v.x(), v.y(), v.z());
  }

  public double get(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  public void setComponent(int axis, double value) {
    set(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
  }

  public void load(double[] values, int at) {
    set(values[at], values[at + 1], values[at + 2]);
  }

  public void load(float[] values, int at) {
    set(values[at], values[at + 1], values[at + 2]);
  }

  public void store(double[] values, int at) {
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
  }

  /** Adding zero clears a negative zero, here and in {@link #into}. */
  public void store(float[] values, int at) {
    values[at] = (float) x + 0f;
    values[at + 1] = (float) y + 0f;
    values[at + 2] = (float) z + 0f;
  }

  public Vector3d into(Vector3d dest) {
    return dest.set(x + 0.0, y + 0.0, z + 0.0);
  }

  public Vector3f into(Vector3f dest) {
    return dest.set((float) x + 0f, (float) y + 0f, (float) z + 0f);
  }

  public void setDifference(Vec3 a, Vec3 b) {
    set(a.x - b.x, a.y - b.y, a.z - b.z);
  }

  public void setScaled(Vec3 v, double factor) {
    set(v.x * factor, v.y * factor, v.z * factor);
  }

  /** Becomes the point that lies a multiple of a step away from a start. */
  public void setAlong(Vec3 start, Vec3 step, double multiple) {
    set(start.x + step.x * multiple, start.y + step.y * multiple, start.z + step.z * multiple);
  }

  public void setMidpoint(Vec3 a, Vec3 b) {
    set((a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2);
  }

  public void setCross(Vec3 a, Vec3 b) {
    set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  /** Becomes a unit vector at right angles to another, by Duff and others' formula (JCGT 2017). */
  public void setPerpendicular(Vec3 unit) {
    double sign = Math.copySign(1.0, unit.z);
    double share = -unit.y / (sign + unit.z);
    set(unit.x * share, sign + unit.y * share, -unit.y);
  }

  public void add(Vec3 v) {
    set(x + v.x, y + v.y, z + v.z);
  }

  public void addScaled(Vec3 v, double factor) {
    setAlong(this, v, factor);
  }

  /** Takes away the part along a unit vector. */
  public void flatten(Vec3 unit) {
    addScaled(unit, -dot(unit));
  }

  public void scale(double factor) {
    setScaled(this, factor);
  }

  /** Scales to unit length and returns the old length. A zero vector becomes +Y. */
  public double normalise() {
    double length = length();
    if (length > 0) {
      scale(1 / length);
    } else {
      set(0, 1, 0);
    }
    return length;
  }

  public double dot(Vec3 v) {
    return x * v.x + y * v.y + z * v.z;
  }

  public double dot(double[] values, int at) {
    return x * values[at] + y * values[at + 1] + z * values[at + 2];
  }

  public double squaredLength() {
    return dot(this);
  }

  public double length() {
    return Math.sqrt(squaredLength());
  }

  /** Returns the sum of the parts' magnitudes, which is at least the length. */
  public double taxicabLength() {
    return Math.abs(x) + Math.abs(y) + Math.abs(z);
  }
}
