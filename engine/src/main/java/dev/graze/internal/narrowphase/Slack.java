package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.ROW;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;
import static dev.graze.internal.narrowphase.Rows.SLACK;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/**
 * The gap across which a pair still counts as touching. It is about as large as the kernels'
 * rounding, so that bodies placed exactly flush are reported, and far inside the stated tolerance.
 */
final class Slack {
  private static final float OF_SMALLER = 1e-6f;
  private static final float OF_BOTH = 5e-8f;
  private static final float LEAST = 1e-30f;

  private Slack() {}

  static void compute(float[] rows, boolean sphereA, boolean sphereB, int from, int to) {
    // A sphere has one row of sizes, which is read three times.
    addUp(rows, sphereA ? 0 : ROW, sphereB ? 0 : ROW, from, to);
  }

  private static void addUp(float[] rows, int stepA, int stepB, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector a =
          fromArray(FLOATS, rows, SIZE_A + i)
              .add(fromArray(FLOATS, rows, SIZE_A + stepA + i))
              .add(fromArray(FLOATS, rows, SIZE_A + 2 * stepA + i));
      FloatVector b =
          fromArray(FLOATS, rows, SIZE_B + i)
              .add(fromArray(FLOATS, rows, SIZE_B + stepB + i))
              .add(fromArray(FLOATS, rows, SIZE_B + 2 * stepB + i));
      a.min(b).mul(OF_SMALLER).add(a.add(b).mul(OF_BOTH)).add(LEAST).intoArray(rows, SLACK + i);
    }
  }
}
