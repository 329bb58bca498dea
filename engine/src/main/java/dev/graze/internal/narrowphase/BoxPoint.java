package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.DEPTH;
import static dev.graze.internal.narrowphase.Rows.FEATURE_MAX;
import static dev.graze.internal.narrowphase.Rows.FEATURE_MIN;
import static dev.graze.internal.narrowphase.Rows.FREEDOM;
import static dev.graze.internal.narrowphase.Rows.LOCAL_NORMAL;
import static dev.graze.internal.narrowphase.Rows.LOCAL_OFFSET;
import static dev.graze.internal.narrowphase.Rows.LOCAL_POINT;
import static dev.graze.internal.narrowphase.Rows.MISS;
import static dev.graze.internal.narrowphase.Rows.ROW;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;
import static dev.graze.internal.narrowphase.Rows.SLACK;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;
import static dev.graze.internal.narrowphase.Rows.axisB;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.zero;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;

import dev.graze.internal.support.Branchless;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * Finds where two boxes touch. Once B is moved out by the depth, the two meet only where their
 * facing features do: each a corner, an edge or a face. The point starts at the centre of B's
 * feature and slides along it toward A's. The few pairs for which it misses go to {@link
 * BoxClipper}.
 *
 * <p>Until the last step, positions are local and relative to the moved B.
 */
final class BoxPoint {
  private static final float ALLOWED_MISS_IN_SLACKS = 4;

  /** Keeps a slide finite when it brings the point no nearer. */
  private static final float MIN_STEEPNESS = 1e-12f;

  private BoxPoint() {}

  /** Turns the local normal toward B, and writes the local point. */
  static void find(float[] rows, BoxClipper clipper, int from, int to) {
    orientNormal(rows, from, to);
    for (int axis = X; axis <= Z; axis += ROW) {
      describeFeatures(rows, axis, from, to);
    }
    for (int axis = X; axis <= Z; axis += ROW) {
      slide(rows, axis, from, to);
    }
    for (int axis = X; axis <= Z; axis += ROW) {
      finish(rows, axis, from, to);
    }
    clipper.writeDeepestPoints(rows, listMisses(rows, clipper.lanes, from, to));
  }

  /** Within {@link #find}, this loop would make it hot before the kernels that it calls. */
  private static int listMisses(float[] rows, int[] lanes, int from, int to) {
    int count = 0;
    for (int lane = from; lane < to; lane++) {
      float spare = ALLOWED_MISS_IN_SLACKS * rows[SLACK + lane] - rows[MISS + lane];
      lanes[count] = lane;
      count += Branchless.isNegative(spare) & Rows.touches(rows, lane);
    }
    return count;
  }

  private static void orientNormal(float[] rows, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector x = fromArray(FLOATS, rows, LOCAL_NORMAL + X + i);
      FloatVector y = fromArray(FLOATS, rows, LOCAL_NORMAL + Y + i);
      FloatVector z = fromArray(FLOATS, rows, LOCAL_NORMAL + Z + i);
      VectorMask<Float> backward =
          x.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + X + i))
              .add(y.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + Y + i)))
              .add(z.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + Z + i)))
              .compare(LT, 0f);
      x.blend(x.neg(), backward).intoArray(rows, LOCAL_NORMAL + X + i);
      y.blend(y.neg(), backward).intoArray(rows, LOCAL_NORMAL + Y + i);
      z.blend(z.neg(), backward).intoArray(rows, LOCAL_NORMAL + Z + i);
      zero(FLOATS).intoArray(rows, LOCAL_POINT + X + i);
      zero(FLOATS).intoArray(rows, LOCAL_POINT + Y + i);
      zero(FLOATS).intoArray(rows, LOCAL_POINT + Z + i);
      zero(FLOATS).intoArray(rows, MISS + i);
    }
  }

  /**
   * A feature spans those of its box's axes that are level with the contact plane, and lies at the
   * facing end of the others. Bounds A's feature along one of A's axes, and takes the point to B's
   * feature along one of B's.
   */
  private static void describeFeatures(float[] rows, int axis, int from, int to) {
    int direction = axisB(axis);
    for (int i = from; i < to; i += LANES) {
      FloatVector slack = fromArray(FLOATS, rows, SLACK + i);
      FloatVector normal = fromArray(FLOATS, rows, LOCAL_NORMAL + axis + i);
      FloatVector halfA = fromArray(FLOATS, rows, SIZE_A + axis + i);
      FloatVector riseA = normal.mul(halfA);
      FloatVector centreB =
          normal
              .mul(fromArray(FLOATS, rows, DEPTH + i))
              .add(fromArray(FLOATS, rows, LOCAL_OFFSET + axis + i));
      halfA
          .neg()
          .blend(halfA, riseA.compare(GT, slack))
          .sub(centreB)
          .intoArray(rows, FEATURE_MIN + axis + i);
      halfA
          .blend(halfA.neg(), riseA.neg().compare(GT, slack))
          .sub(centreB)
          .intoArray(rows, FEATURE_MAX + axis + i);

      FloatVector x = fromArray(FLOATS, rows, direction + X + i);
      FloatVector y = fromArray(FLOATS, rows, direction + Y + i);
      FloatVector z = fromArray(FLOATS, rows, direction + Z + i);
      FloatVector halfB = fromArray(FLOATS, rows, SIZE_B + axis + i);
      FloatVector riseB =
          x.mul(fromArray(FLOATS, rows, LOCAL_NORMAL + X + i))
              .add(y.mul(fromArray(FLOATS, rows, LOCAL_NORMAL + Y + i)))
              .add(z.mul(fromArray(FLOATS, rows, LOCAL_NORMAL + Z + i)))
              .mul(halfB);
      FloatVector freedom = halfB.blend(0f, riseB.abs().compare(GT, slack));
      freedom.intoArray(rows, FREEDOM + axis + i);
      FloatVector step = halfB.sub(freedom).blend(freedom.sub(halfB), riseB.compare(GT, 0f));
      x.mul(step)
          .add(fromArray(FLOATS, rows, LOCAL_POINT + X + i))
          .intoArray(rows, LOCAL_POINT + X + i);
      y.mul(step)
          .add(fromArray(FLOATS, rows, LOCAL_POINT + Y + i))
          .intoArray(rows, LOCAL_POINT + Y + i);
      z.mul(step)
          .add(fromArray(FLOATS, rows, LOCAL_POINT + Z + i))
          .intoArray(rows, LOCAL_POINT + Z + i);
    }
  }

  /**
   * Slides the point along one of B's axes, by least squares over the bounds that it is outside.
   */
  private static void slide(float[] rows, int axis, int from, int to) {
    int direction = axisB(axis);
    for (int i = from; i < to; i += LANES) {
      FloatVector x = fromArray(FLOATS, rows, LOCAL_POINT + X + i);
      FloatVector y = fromArray(FLOATS, rows, LOCAL_POINT + Y + i);
      FloatVector z = fromArray(FLOATS, rows, LOCAL_POINT + Z + i);
      FloatVector missX =
          x.max(fromArray(FLOATS, rows, FEATURE_MIN + X + i))
              .min(fromArray(FLOATS, rows, FEATURE_MAX + X + i))
              .sub(x);
      FloatVector missY =
          y.max(fromArray(FLOATS, rows, FEATURE_MIN + Y + i))
              .min(fromArray(FLOATS, rows, FEATURE_MAX + Y + i))
              .sub(y);
      FloatVector missZ =
          z.max(fromArray(FLOATS, rows, FEATURE_MIN + Z + i))
              .min(fromArray(FLOATS, rows, FEATURE_MAX + Z + i))
              .sub(z);
      FloatVector alongX = fromArray(FLOATS, rows, direction + X + i);
      FloatVector alongY = fromArray(FLOATS, rows, direction + Y + i);
      FloatVector alongZ = fromArray(FLOATS, rows, direction + Z + i);
      FloatVector steepness =
          alongX
              .mul(alongX)
              .blend(0f, missX.compare(EQ, 0f))
              .add(alongY.mul(alongY).blend(0f, missY.compare(EQ, 0f)))
              .add(alongZ.mul(alongZ).blend(0f, missZ.compare(EQ, 0f)))
              .add(MIN_STEEPNESS);
      FloatVector freedom = fromArray(FLOATS, rows, FREEDOM + axis + i);
      FloatVector step =
          alongX
              .mul(missX)
              .add(alongY.mul(missY))
              .add(alongZ.mul(missZ))
              .div(steepness)
              .max(freedom.neg())
              .min(freedom);
      alongX.mul(step).add(x).intoArray(rows, LOCAL_POINT + X + i);
      alongY.mul(step).add(y).intoArray(rows, LOCAL_POINT + Y + i);
      alongZ.mul(step).add(z).intoArray(rows, LOCAL_POINT + Z + i);
    }
  }

  /**
   * Adds up how far the point is from A's feature, and puts it midway between the real surfaces.
   */
  private static void finish(float[] rows, int axis, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector onB = fromArray(FLOATS, rows, LOCAL_POINT + axis + i);
      FloatVector onA =
          onB.max(fromArray(FLOATS, rows, FEATURE_MIN + axis + i))
              .min(fromArray(FLOATS, rows, FEATURE_MAX + axis + i));
      onA.sub(onB).abs().add(fromArray(FLOATS, rows, MISS + i)).intoArray(rows, MISS + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + axis + i)
          .mul(fromArray(FLOATS, rows, DEPTH + i))
          .mul(0.5f)
          .add(onA)
          .intoArray(rows, LOCAL_POINT + axis + i);
    }
  }
}
