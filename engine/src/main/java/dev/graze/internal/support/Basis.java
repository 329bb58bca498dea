package dev.graze.internal.support;

import org.joml.Quaternionfc;

/** A rotation as a matrix. {@code xy} is the outer y of the local X axis. */
public final class Basis {
  private double xx = 1;
  private double xy;
  private double xz;
  private double yx;
  private double yy = 1;
  private double yz;
  private double zx;
  private double zy;
  private double zz = 1;

  /** Takes a quaternion of any non-zero length. */
  public void set(double x, double y, double z, double w) {
    double scale = 2 / ((x * x + y * y) + (z * z + w * w));
    xx = 1 - scale * (y * y + z * z);
    xy = scale * (x * y + z * w);
    xz = scale * (x * z - y * w);
    yx = scale * (x * y - z * w);
    yy = 1 - scale * (x * x + z * z);
    yz = scale * (y * z + x * w);
    zx = scale * (x * z + y * w);
    zy = scale * (y * z - x * w);
    zz = 1 - scale * (x * x + y * y);
  }

  public void set(Quaternionfc rotation) {
    set(rotation.x(), rotation.y(), rotation.z(), rotation.w());
  }

  public void set(Basis other) {
    xx = other.xx;
    xy = other.xy;
    xz = other.xz;
    yx = other.yx;
    yy = other.yy;
    yz = other.yz;
    zx = other.zx;
    zy = other.zy;
    zz = other.zz;
  }

  public void setIdentity() {
    set(0, 0, 0, 1);
  }

  public void load(float[] quaternions, int at) {
    set(quaternions[at], quaternions[at + 1], quaternions[at + 2], quaternions[at + 3]);
  }

  /** Follows this rotation by another. */
  public void turnBy(Basis outer, Vec3 spare) {
    outer.toOuter(xx, xy, xz, spare);
    xx = spare.x;
    xy = spare.y;
    xz = spare.z;
    outer.toOuter(yx, yy, yz, spare);
    yx = spare.x;
    yy = spare.y;
    yz = spare.z;
    outer.toOuter(zx, zy, zz, spare);
    zx = spare.x;
    zy = spare.y;
    zz = spare.z;
  }

  /** Finds where a local axis points. */
  public void axis(int axis, Vec3 out) {
    toOuter(1 >> axis, axis & 1, axis >> 1, out);
  }

  public double outerX(double x, double y, double z) {
    return xx * x + yx * y + zx * z;
  }

  public double outerY(double x, double y, double z) {
    return xy * x + yy * y + zy * z;
  }

  public double outerZ(double x, double y, double z) {
    return xz * x + yz * y + zz * z;
  }

  public double localX(double x, double y, double z) {
    return xx * x + xy * y + xz * z;
  }

  public double localY(double x, double y, double z) {
    return yx * x + yy * y + yz * z;
  }

  public double localZ(double x, double y, double z) {
    return zx * x + zy * y + zz * z;
  }

  public void toOuter(double x, double y, double z, Vec3 out) {
    out.set(outerX(x, y, z), outerY(x, y, z), outerZ(x, y, z));
  }

  /** Finds a multiple of the local Y axis. */
  public void yAxis(double multiple, Vec3 out) {
    out.set(yx * multiple, yy * multiple, yz * multiple);
  }

  public void toOuter(Vec3 v, Vec3 out) {
    toOuter(v.x, v.y, v.z, out);
  }

  public void toLocal(double x, double y, double z, Vec3 out) {
    out.set(localX(x, y, z), localY(x, y, z), localZ(x, y, z));
  }

  public void toLocal(Vec3 v, Vec3 out) {
    toLocal(v.x, v.y, v.z, out);
  }

  /** Finds the half extents, along the outer axes, of a local box. */
  public void boundOuter(Vec3 half, Vec3 out) {
    out.set(
        Math.abs(xx) * half.x + Math.abs(yx) * half.y + Math.abs(zx) * half.z,
        Math.abs(xy) * half.x + Math.abs(yy) * half.y + Math.abs(zy) * half.z,
        Math.abs(xz) * half.x + Math.abs(yz) * half.y + Math.abs(zz) * half.z);
  }

  /** Finds the half extents, along another basis's axes, of a local box. */
  public void boundIn(Basis other, Vec3 half, Vec3 out) {
    double x = reach(half, other.xx, other.xy, other.xz);
    double y = reach(half, other.yx, other.yy, other.yz);
    out.set(x, y, reach(half, other.zx, other.zy, other.zz));
  }

  private double reach(Vec3 half, double x, double y, double z) {
    return Math.abs(xx * x + xy * y + xz * z) * half.x
        + Math.abs(yx * x + yy * y + yz * z) * half.y
        + Math.abs(zx * x + zy * y + zz * z) * half.z;
  }
}
