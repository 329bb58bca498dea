package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.DEPTH;
import static dev.graze.internal.narrowphase.Rows.NORMAL;
import static dev.graze.internal.narrowphase.Rows.OFFSET;
import static dev.graze.internal.narrowphase.Rows.POINT;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LT;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** Sphere against sphere. */
final class SphereSphere {
  /** A shorter vector has no direction that floats can tell. */
  static final float MIN_SQUARED_LENGTH = 1e-36f;

  private SphereSphere() {}

  /** Finds the depth and the normal, which is +Y if the centres coincide. */
  static void measure(float[] rows, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector x = fromArray(FLOATS, rows, OFFSET + X + i);
      FloatVector y = fromArray(FLOATS, rows, OFFSET + Y + i);
      FloatVector z = fromArray(FLOATS, rows, OFFSET + Z + i);
      FloatVector squared = x.mul(x).add(y.mul(y)).add(z.mul(z));
      FloatVector distance = squared.sqrt();
      VectorMask<Float> coincident = squared.compare(LT, MIN_SQUARED_LENGTH);
      x.div(distance).blend(0f, coincident).intoArray(rows, NORMAL + X + i);
      y.div(distance).blend(1f, coincident).intoArray(rows, NORMAL + Y + i);
      z.div(distance).blend(0f, coincident).intoArray(rows, NORMAL + Z + i);
      fromArray(FLOATS, rows, SIZE_A + i)
          .add(fromArray(FLOATS, rows, SIZE_B + i))
          .sub(distance)
          .intoArray(rows, DEPTH + i);
    }
  }

  /** Finds the point midway between the surfaces, for any pair whose B is a sphere. */
  static void locate(float[] rows, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector along =
          fromArray(FLOATS, rows, DEPTH + i).mul(0.5f).sub(fromArray(FLOATS, rows, SIZE_B + i));
      fromArray(FLOATS, rows, NORMAL + X + i).mul(along).intoArray(rows, POINT + X + i);
      fromArray(FLOATS, rows, NORMAL + Y + i).mul(along).intoArray(rows, POINT + Y + i);
      fromArray(FLOATS, rows, NORMAL + Z + i).mul(along).intoArray(rows, POINT + Z + i);
    }
  }
}
