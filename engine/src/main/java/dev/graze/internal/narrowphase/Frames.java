package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.ROTATION_A;
import static dev.graze.internal.narrowphase.Rows.ROTATION_B;
import static dev.graze.internal.narrowphase.Rows.W;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;
import static dev.graze.internal.narrowphase.Rows.axisB;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/** Moves vectors between the world's axes and A's. Quaternions need not have unit length. */
final class Frames {
  private Frames() {}

  static void toLocal(float[] rows, int source, int target, int from, int to) {
    rotate(rows, source, target, -1, from, to);
  }

  static void toWorld(float[] rows, int source, int target, int from, int to) {
    rotate(rows, source, target, 1, from, to);
  }

  /** Writes B's axes as A sees them. It overwrites B's rotation with its rotation relative to A. */
  static void axesOfB(float[] rows, int from, int to) {
    relativeRotation(rows, from, to);
    toAxes(rows, from, to);
  }

  /** For a quaternion (u, w), turns v into v + 2 (w u×v + u×(u×v)) / |q|². */
  private static void rotate(
      float[] rows, int source, int target, float direction, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector ux = fromArray(FLOATS, rows, ROTATION_A + X + i);
      FloatVector uy = fromArray(FLOATS, rows, ROTATION_A + Y + i);
      FloatVector uz = fromArray(FLOATS, rows, ROTATION_A + Z + i);
      FloatVector w = fromArray(FLOATS, rows, ROTATION_A + W + i).mul(direction);
      FloatVector x = fromArray(FLOATS, rows, source + X + i);
      FloatVector y = fromArray(FLOATS, rows, source + Y + i);
      FloatVector z = fromArray(FLOATS, rows, source + Z + i);
      FloatVector scale =
          broadcast(FLOATS, 2f).div(ux.mul(ux).add(uy.mul(uy)).add(uz.mul(uz).add(w.mul(w))));
      FloatVector cx = uy.mul(z).sub(uz.mul(y));
      FloatVector cy = uz.mul(x).sub(ux.mul(z));
      FloatVector cz = ux.mul(y).sub(uy.mul(x));
      uy.mul(cz).sub(uz.mul(cy)).add(w.mul(cx)).mul(scale).add(x).intoArray(rows, target + X + i);
      uz.mul(cx).sub(ux.mul(cz)).add(w.mul(cy)).mul(scale).add(y).intoArray(rows, target + Y + i);
      ux.mul(cy).sub(uy.mul(cx)).add(w.mul(cz)).mul(scale).add(z).intoArray(rows, target + Z + i);
    }
  }

  /** Multiplies by A's conjugate. The terms are grouped so that equal rotations cancel exactly. */
  private static void relativeRotation(float[] rows, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector ax = fromArray(FLOATS, rows, ROTATION_A + X + i);
      FloatVector ay = fromArray(FLOATS, rows, ROTATION_A + Y + i);
      FloatVector az = fromArray(FLOATS, rows, ROTATION_A + Z + i);
      FloatVector aw = fromArray(FLOATS, rows, ROTATION_A + W + i);
      FloatVector bx = fromArray(FLOATS, rows, ROTATION_B + X + i);
      FloatVector by = fromArray(FLOATS, rows, ROTATION_B + Y + i);
      FloatVector bz = fromArray(FLOATS, rows, ROTATION_B + Z + i);
      FloatVector bw = fromArray(FLOATS, rows, ROTATION_B + W + i);
      aw.mul(bx)
          .sub(ax.mul(bw))
          .add(az.mul(by).sub(ay.mul(bz)))
          .intoArray(rows, ROTATION_B + X + i);
      aw.mul(by)
          .sub(ay.mul(bw))
          .add(ax.mul(bz).sub(az.mul(bx)))
          .intoArray(rows, ROTATION_B + Y + i);
      aw.mul(bz)
          .sub(az.mul(bw))
          .add(ay.mul(bx).sub(ax.mul(by)))
          .intoArray(rows, ROTATION_B + Z + i);
      aw.mul(bw)
          .add(ax.mul(bx))
          .add(ay.mul(by).add(az.mul(bz)))
          .intoArray(rows, ROTATION_B + W + i);
    }
  }

  /** Writes the relative rotation's matrix. */
  private static void toAxes(float[] rows, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector x = fromArray(FLOATS, rows, ROTATION_B + X + i);
      FloatVector y = fromArray(FLOATS, rows, ROTATION_B + Y + i);
      FloatVector z = fromArray(FLOATS, rows, ROTATION_B + Z + i);
      FloatVector w = fromArray(FLOATS, rows, ROTATION_B + W + i);
      FloatVector xx = x.mul(x);
      FloatVector yy = y.mul(y);
      FloatVector zz = z.mul(z);
      FloatVector one = broadcast(FLOATS, 1f);
      FloatVector scale = broadcast(FLOATS, 2f).div(xx.add(yy).add(zz.add(w.mul(w))));
      one.sub(yy.add(zz).mul(scale)).intoArray(rows, axisB(X) + X + i);
      one.sub(zz.add(xx).mul(scale)).intoArray(rows, axisB(Y) + Y + i);
      one.sub(xx.add(yy).mul(scale)).intoArray(rows, axisB(Z) + Z + i);
      FloatVector xy = x.mul(y);
      FloatVector zw = z.mul(w);
      xy.add(zw).mul(scale).intoArray(rows, axisB(X) + Y + i);
      xy.sub(zw).mul(scale).intoArray(rows, axisB(Y) + X + i);
      FloatVector yz = y.mul(z);
      FloatVector xw = x.mul(w);
      yz.add(xw).mul(scale).intoArray(rows, axisB(Y) + Z + i);
      yz.sub(xw).mul(scale).intoArray(rows, axisB(Z) + Y + i);
      FloatVector zx = z.mul(x);
      FloatVector yw = y.mul(w);
      zx.add(yw).mul(scale).intoArray(rows, axisB(Z) + X + i);
      zx.sub(yw).mul(scale).intoArray(rows, axisB(X) + Z + i);
    }
  }
}
