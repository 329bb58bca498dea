package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.W;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;
import static dev.graze.internal.support.Simd.EVEN;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.support.Simd.ODD;
import static jdk.incubator.vector.FloatVector.fromArray;

import dev.graze.internal.support.Simd;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/** Turns records of three or four floats, one after another, into a row for each field. */
final class Transposer {
  /** How far past its last record an array is read: up to a whole vector of records. */
  static final int OVERRUN = 4 * Simd.MAX_LANES;

  /** Three successive vectors of triples never hold the same field in the same lane. */
  private static final VectorMask<Float> X_IN_SECOND = lanesOf(0, 1);

  private static final VectorMask<Float> Y_IN_SECOND = lanesOf(1, 1);
  private static final VectorMask<Float> Z_IN_SECOND = lanesOf(2, 1);
  private static final VectorMask<Float> X_IN_THIRD = lanesOf(0, 2);
  private static final VectorMask<Float> Y_IN_THIRD = lanesOf(1, 2);
  private static final VectorMask<Float> Z_IN_THIRD = lanesOf(2, 2);
  private static final VectorShuffle<Float> ORDER_OF_X = orderOf(0);
  private static final VectorShuffle<Float> ORDER_OF_Y = orderOf(1);
  private static final VectorShuffle<Float> ORDER_OF_Z = orderOf(2);

  private Transposer() {}

  private static VectorMask<Float> lanesOf(int field, int vector) {
    boolean[] lanes = new boolean[LANES];
    for (int lane = 0; lane < LANES; lane++) {
      lanes[lane] = (vector * LANES + lane) % 3 == field;
    }
    return VectorMask.fromArray(FLOATS, lanes, 0);
  }

  private static VectorShuffle<Float> orderOf(int field) {
    return VectorShuffle.fromOp(FLOATS, record -> (3 * record + field) % LANES);
  }

  /** Transposes the records that begin at an element. */
  static void triples(float[] records, int from, float[] rows, int row, int count) {
    for (int i = 0; i < count; i += LANES) {
      FloatVector first = fromArray(FLOATS, records, from + 3 * i);
      FloatVector second = fromArray(FLOATS, records, from + 3 * i + LANES);
      FloatVector third = fromArray(FLOATS, records, from + 3 * i + 2 * LANES);
      first
          .blend(second, X_IN_SECOND)
          .blend(third, X_IN_THIRD)
          .rearrange(ORDER_OF_X)
          .intoArray(rows, row + X + i);
      first
          .blend(second, Y_IN_SECOND)
          .blend(third, Y_IN_THIRD)
          .rearrange(ORDER_OF_Y)
          .intoArray(rows, row + Y + i);
      first
          .blend(second, Z_IN_SECOND)
          .blend(third, Z_IN_THIRD)
          .rearrange(ORDER_OF_Z)
          .intoArray(rows, row + Z + i);
    }
  }

  /** Parts the even elements from the odd, twice. */
  static void quads(float[] records, int from, float[] rows, int row, int count) {
    for (int i = 0; i < count; i += LANES) {
      int at = from + 4 * i;
      IntVector first = fromArray(FLOATS, records, at).reinterpretAsInts();
      IntVector second = fromArray(FLOATS, records, at + LANES).reinterpretAsInts();
      IntVector third = fromArray(FLOATS, records, at + 2 * LANES).reinterpretAsInts();
      IntVector fourth = fromArray(FLOATS, records, at + 3 * LANES).reinterpretAsInts();
      IntVector earlyXz = EVEN.selectFrom(first, second);
      IntVector earlyYw = ODD.selectFrom(first, second);
      IntVector lateXz = EVEN.selectFrom(third, fourth);
      IntVector lateYw = ODD.selectFrom(third, fourth);
      EVEN.selectFrom(earlyXz, lateXz).reinterpretAsFloats().intoArray(rows, row + X + i);
      EVEN.selectFrom(earlyYw, lateYw).reinterpretAsFloats().intoArray(rows, row + Y + i);
      ODD.selectFrom(earlyXz, lateXz).reinterpretAsFloats().intoArray(rows, row + Z + i);
      ODD.selectFrom(earlyYw, lateYw).reinterpretAsFloats().intoArray(rows, row + W + i);
    }
  }
}
