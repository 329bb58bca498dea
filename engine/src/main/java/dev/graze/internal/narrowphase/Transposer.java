package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.ROW;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.fromArray;

import dev.graze.internal.support.Simd;
import java.util.function.IntPredicate;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/** Turns records of three or four floats, one after another, into a row for each field. */
final class Transposer {
  /** How far past its last record an array is read. */
  static final int OVERRUN = 4 * Simd.MAX_LANES + 4;

  /**
   * Loads are blended so that each record's field has a lane of its own, and then put in order.
   * With three fields, successive vectors do that by themselves. With four, each starts one float
   * earlier.
   */
  private static final VectorShuffle<Float> ORDER_OF_TRIPLES =
      VectorShuffle.fromOp(FLOATS, record -> 3 * record % LANES);

  private static final VectorShuffle<Float> ORDER_OF_QUADS =
      VectorShuffle.fromOp(FLOATS, record -> (4 * record + 4 * record / LANES) % LANES);

  private static final VectorMask<Float> SECOND_TRIPLES =
      lanesWhere(lane -> (LANES + lane) % 3 == 0);
  private static final VectorMask<Float> THIRD_TRIPLES =
      lanesWhere(lane -> (2 * LANES + lane) % 3 == 0);
  private static final VectorMask<Float> ODD = lanesWhere(lane -> lane % 2 == 1);
  private static final VectorMask<Float> UPPER_PAIR = lanesWhere(lane -> lane % 4 >= 2);

  private Transposer() {}

  private static VectorMask<Float> lanesWhere(IntPredicate test) {
    boolean[] lanes = new boolean[LANES];
    for (int lane = 0; lane < LANES; lane++) {
      lanes[lane] = test.test(lane);
    }
    return VectorMask.fromArray(FLOATS, lanes, 0);
  }

  /** Transposes the records that begin at an element. */
  static void triples(float[] records, int from, float[] rows, int row, int count) {
    for (int field = 0; field < 3; field++) {
      tripleField(records, from + field, rows, row + field * ROW, count);
    }
  }

  static void quads(float[] records, int from, float[] rows, int row, int count) {
    for (int field = 0; field < 4; field++) {
      quadField(records, from + field, rows, row + field * ROW, count);
    }
  }

  private static void tripleField(float[] records, int first, float[] rows, int row, int count) {
    for (int i = 0; i < count; i += LANES) {
      int at = 3 * i + first;
      fromArray(FLOATS, records, at)
          .blend(fromArray(FLOATS, records, at + LANES), SECOND_TRIPLES)
          .blend(fromArray(FLOATS, records, at + 2 * LANES), THIRD_TRIPLES)
          .rearrange(ORDER_OF_TRIPLES)
          .intoArray(rows, row + i);
    }
  }

  private static void quadField(float[] records, int first, float[] rows, int row, int count) {
    for (int i = 0; i < count; i += LANES) {
      int at = 4 * i + first;
      FloatVector lower =
          fromArray(FLOATS, records, at).blend(fromArray(FLOATS, records, at + LANES - 1), ODD);
      FloatVector upper =
          fromArray(FLOATS, records, at + 2 * LANES - 2)
              .blend(fromArray(FLOATS, records, at + 3 * LANES - 3), ODD);
      lower.blend(upper, UPPER_PAIR).rearrange(ORDER_OF_QUADS).intoArray(rows, row + i);
    }
  }
}
