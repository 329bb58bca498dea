package dev.graze.geometry;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** A mutable rotation in doubles, both as a unit quaternion and as the axes that it gives. */
final class Rotation {
  final Triple axisX = new Triple();
  final Triple axisY = new Triple();
  final Triple axisZ = new Triple();

  private double x;
  private double y;
  private double z;
  private double w;

  Rotation() {
    set(0, 0, 0, 1);
  }

  /** Checks the argument named rotation, and takes its value. */
  Rotation set(Quaternionfc rotation) {
    Checks.rotation(Argument.ROTATION, rotation);
    return set(rotation.x(), rotation.y(), rotation.z(), rotation.w());
  }

  Rotation set(double qx, double qy, double qz, double qw) {
    double squared = qx * qx + qy * qy + qz * qz + qw * qw;
    // Dividing last keeps quarter turns exact.
    axisX
        .set(
            qw * qw + qx * qx - qy * qy - qz * qz, 2 * (qx * qy + qz * qw), 2 * (qx * qz - qy * qw))
        .divide(squared);
    axisY
        .set(
            2 * (qx * qy - qz * qw), qw * qw - qx * qx + qy * qy - qz * qz, 2 * (qy * qz + qx * qw))
        .divide(squared);
    axisZ
        .set(
            2 * (qx * qz + qy * qw), 2 * (qy * qz - qx * qw), qw * qw - qx * qx - qy * qy + qz * qz)
        .divide(squared);
    double length = Math.sqrt(squared);
    x = qx / length;
    y = qy / length;
    z = qz / length;
    w = qw / length;
    return this;
  }

  /** Becomes the rotation b followed by a. Either may be this one. */
  void setProduct(Rotation a, Rotation b) {
    set(
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
  }

  /** Becomes the rotation that gives these axes, which are orthonormal and right-handed. */
  Rotation setAxes(Triple u, Triple v, Triple n) {
    // Each row is the quaternion times one of its own parts; a part that is not small is taken.
    if (n.z >= 0) {
      return u.x + v.y >= 0
          ? set(v.z - n.y, n.x - u.z, u.y - v.x, 1 + u.x + v.y + n.z)
          : set(n.x + u.z, v.z + n.y, 1 - u.x - v.y + n.z, u.y - v.x);
    }
    return u.x >= v.y
        ? set(1 + u.x - v.y - n.z, u.y + v.x, n.x + u.z, v.z - n.y)
        : set(u.y + v.x, 1 - u.x + v.y - n.z, v.z + n.y, n.x - u.z);
  }

  Quaternionf copyTo(Quaternionf dest) {
    return Require.present(Name.DEST, dest).set((float) x, (float) y, (float) z, (float) w);
  }

  /** Turns a vector in place. */
  Triple turn(Triple vector) {
    return vector.set(
        vector.dot(axisX.x, axisY.x, axisZ.x),
        vector.dot(axisX.y, axisY.y, axisZ.y),
        vector.dot(axisX.z, axisY.z, axisZ.z));
  }

  /** Turns a vector back, in place. */
  Triple turnBack(Triple vector) {
    return vector.set(vector.dot(axisX), vector.dot(axisY), vector.dot(axisZ));
  }

  /** Replaces a box's half extents by those of the aligned box around it once it is turned. */
  Triple turnExtents(Triple half) {
    return half.set(
        half.dot(Math.abs(axisX.x), Math.abs(axisY.x), Math.abs(axisZ.x)),
        half.dot(Math.abs(axisX.y), Math.abs(axisY.y), Math.abs(axisZ.y)),
        half.dot(Math.abs(axisX.z), Math.abs(axisY.z), Math.abs(axisZ.z)));
  }
}
