package dev.graze.internal.support;

import static dev.graze.internal.support.Simd.DOUBLES;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.INTS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.OR;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The rules of {@link Checks}, for ranges of arrays. A kernel clears the whole vectors of a range
 * by comparing bits, which order as the numbers do and put NaN last. A plain loop judges whatever
 * is left.
 */
public final class ArrayChecks {
  private static final VectorSpecies<Long> LONGS = FLOATS.withLanes(long.class);
  private static final long MAX_COORDINATE_BITS = Double.doubleToRawLongBits(Limits.MAX_COORDINATE);
  private static final int MIN_SQUARED_BITS =
      Float.floatToRawIntBits(Quaternions.MIN_SQUARED_LENGTH);
  private static final int MAX_SQUARED_BITS =
      Float.floatToRawIntBits(Quaternions.MAX_SQUARED_LENGTH);

  /** Negative in the lanes in which a quaternion starts. */
  private static final IntVector FIRST_PARTS = IntVector.zero(INTS).addIndex(1).and(3).sub(1);

  private ArrayChecks() {}

  public static void coordinates(Argument name, double[] values, int from, int to) {
    int whole = from + ((to - from) & -LANES);
    for (int i = whole > from && coordinateExcess(values, from, whole) >= 0 ? whole : from;
        i < to;
        i++) {
      Checks.coordinate(name, i, values[i]);
    }
  }

  public static void sizes(Argument name, float[] values, int from, int to, float max) {
    int whole = from + ((to - from) & -LANES);
    for (int i =
            whole > from && sizeExcess(values, from, whole, Float.floatToRawIntBits(max)) >= 0
                ? whole
                : from;
        i < to;
        i++) {
      if (!(values[i] >= 0 && values[i] <= max)) {
        throw Refusals.size(name, i, values[i], max);
      }
    }
  }

  /** Checks the quaternions numbered from and below to, and says whether any needs rescaling. */
  public static boolean rotations(float[] values, int from, int to) {
    // The kernel reads three floats past its range.
    int whole = 4 * from + (Math.max(0, 4 * (to - from - 1)) & -LANES);
    int exponents = 0;
    for (int at =
            whole > 4 * from && rotationExcess(values, 4 * from, whole) >= 0 ? whole : 4 * from;
        at < 4 * to;
        at += 4) {
      exponents |=
          Quaternions.checkedExponent(
              Argument.ROTATIONS, at, values[at], values[at + 1], values[at + 2], values[at + 3]);
    }
    return exponents != 0;
  }

  /**
   * Is negative unless quaternions, whose parts each have a row, are valid and need no rescaling.
   * It reads whole vectors, so what lies past the count may make it negative.
   */
  public static int rotationRowsExcess(float[] rows, int first, int rowLength, int count) {
    IntVector excess = IntVector.zero(INTS);
    for (int i = first; i < first + count; i += LANES) {
      FloatVector x = fromArray(FLOATS, rows, i);
      FloatVector y = fromArray(FLOATS, rows, i + rowLength);
      FloatVector z = fromArray(FLOATS, rows, i + 2 * rowLength);
      FloatVector w = fromArray(FLOATS, rows, i + 3 * rowLength);
      IntVector bits = x.mul(x).add(y.mul(y)).add(z.mul(z).add(w.mul(w))).reinterpretAsInts();
      excess =
          excess.or(
              bits.sub(MIN_SQUARED_BITS).or(IntVector.broadcast(INTS, MAX_SQUARED_BITS).sub(bits)));
    }
    return excess.reduceLanes(OR);
  }

  /** Runs each kernel for the warm-up, on arrays of some hundreds of elements. */
  public static long drill(double[] doubles, float[] floats) {
    return coordinateExcess(doubles, 0, 16 * LANES)
        | sizeExcess(floats, 0, 32 * LANES, 1)
        | rotationExcess(floats, 0, 32 * LANES);
  }

  /** Each of these is negative if anything may be out of range. */
  private static long coordinateExcess(double[] values, int from, int to) {
    LongVector excess = LongVector.zero(LONGS);
    for (int i = from; i < to; i += LANES / 2) {
      LongVector bits = DoubleVector.fromArray(DOUBLES, values, i).abs().reinterpretAsLongs();
      excess = excess.or(LongVector.broadcast(LONGS, MAX_COORDINATE_BITS).sub(bits));
    }
    return excess.reduceLanes(OR);
  }

  private static int sizeExcess(float[] values, int from, int to, int maxBits) {
    IntVector excess = IntVector.zero(INTS);
    for (int i = from; i < to; i += LANES) {
      IntVector bits = fromArray(FLOATS, values, i).reinterpretAsInts();
      excess = excess.or(bits.or(IntVector.broadcast(INTS, maxBits).sub(bits)));
    }
    return excess.reduceLanes(OR);
  }

  private static int rotationExcess(float[] values, int from, int to) {
    IntVector excess = IntVector.zero(INTS);
    for (int i = from; i < to; i += LANES) {
      FloatVector x = fromArray(FLOATS, values, i);
      FloatVector y = fromArray(FLOATS, values, i + 1);
      FloatVector z = fromArray(FLOATS, values, i + 2);
      FloatVector w = fromArray(FLOATS, values, i + 3);
      IntVector bits = x.mul(x).add(y.mul(y)).add(z.mul(z).add(w.mul(w))).reinterpretAsInts();
      excess =
          excess.or(
              bits.sub(MIN_SQUARED_BITS).or(IntVector.broadcast(INTS, MAX_SQUARED_BITS).sub(bits)));
    }
    return excess.and(FIRST_PARTS).reduceLanes(OR);
  }
}
