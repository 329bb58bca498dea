package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.DEPTH;
import static dev.graze.internal.narrowphase.Rows.LOCAL_NORMAL;
import static dev.graze.internal.narrowphase.Rows.LOCAL_OFFSET;
import static dev.graze.internal.narrowphase.Rows.NORMAL;
import static dev.graze.internal.narrowphase.Rows.OFFSET;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.zero;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.LT;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** Box (A) against sphere (B). */
final class BoxSphere {
  private BoxSphere() {}

  /** Finds the depth and the local normal. */
  static void measure(float[] rows, int from, int to) {
    Frames.toLocal(rows, OFFSET, LOCAL_OFFSET, from, to);
    leaveBox(rows, from, to);
  }

  /** Finds the normal and the point. */
  static void locate(float[] rows, int from, int to) {
    Frames.toWorld(rows, LOCAL_NORMAL, NORMAL, from, to);
    SphereSphere.locate(rows, from, to);
  }

  /** A centre outside the box moves straight away from it, and one inside by the nearest face. */
  static void leaveBox(float[] rows, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector x = fromArray(FLOATS, rows, LOCAL_OFFSET + X + i);
      FloatVector y = fromArray(FLOATS, rows, LOCAL_OFFSET + Y + i);
      FloatVector z = fromArray(FLOATS, rows, LOCAL_OFFSET + Z + i);
      FloatVector pastX = x.abs().sub(fromArray(FLOATS, rows, SIZE_A + X + i));
      FloatVector pastY = y.abs().sub(fromArray(FLOATS, rows, SIZE_A + Y + i));
      FloatVector pastZ = z.abs().sub(fromArray(FLOATS, rows, SIZE_A + Z + i));
      FloatVector outX = pastX.blend(0f, pastX.compare(LT, 0f));
      FloatVector outY = pastY.blend(0f, pastY.compare(LT, 0f));
      FloatVector outZ = pastZ.blend(0f, pastZ.compare(LT, 0f));
      FloatVector squared = outX.mul(outX).add(outY.mul(outY)).add(outZ.mul(outZ));
      FloatVector distance = squared.sqrt();
      VectorMask<Float> inside = squared.compare(LT, SphereSphere.MIN_SQUARED_LENGTH);
      FloatVector nearest = pastX.max(pastY).max(pastZ);
      FloatVector byY = zero(FLOATS).blend(1f, pastY.compare(EQ, nearest));
      FloatVector byX =
          zero(FLOATS).blend(1f, pastX.compare(EQ, nearest).and(pastY.compare(LT, nearest)));
      FloatVector normalX = outX.div(distance).blend(byX, inside);
      FloatVector normalY = outY.div(distance).blend(byY, inside);
      FloatVector normalZ =
          outZ.div(distance).blend(broadcast(FLOATS, 1f).sub(byX).sub(byY), inside);
      normalX.blend(normalX.neg(), x.compare(LT, 0f)).intoArray(rows, LOCAL_NORMAL + X + i);
      normalY.blend(normalY.neg(), y.compare(LT, 0f)).intoArray(rows, LOCAL_NORMAL + Y + i);
      normalZ.blend(normalZ.neg(), z.compare(LT, 0f)).intoArray(rows, LOCAL_NORMAL + Z + i);
      fromArray(FLOATS, rows, SIZE_B + i)
          .sub(distance.blend(nearest, inside))
          .intoArray(rows, DEPTH + i);
    }
  }
}
