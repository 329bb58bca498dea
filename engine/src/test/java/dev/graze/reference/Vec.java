package dev.graze.reference;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An immutable vector, so that the reference reads like the formulas it follows. */
public record Vec(double x, double y, double z) {
  public static final Vec ZERO = new Vec(0, 0, 0);
  public static final Vec X = new Vec(1, 0, 0);
  public static final Vec Y = new Vec(0, 1, 0);
  public static final Vec Z = new Vec(0, 0, 1);

  public static Vec of(Vector3dc v) {
    return new Vec(v.x(), v.y(), v.z());
  }

  public Vector3d toJoml() {
    return new Vector3d(x, y, z);
  }

  public Vec plus(Vec o) {
    return new Vec(x + o.x, y + o.y, z + o.z);
  }

  public Vec minus(Vec o) {
    return new Vec(x - o.x, y - o.y, z - o.z);
  }

  public Vec times(double factor) {
    return new Vec(x * factor, y * factor, z * factor);
  }

  public double dot(Vec o) {
    return x * o.x + y * o.y + z * o.z;
  }

  public Vec cross(Vec o) {
    return new Vec(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public Vec unit() {
    return times(1 / length());
  }
}
