package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.DEPTH;
import static dev.graze.internal.narrowphase.Rows.OFFSET;
import static dev.graze.internal.narrowphase.Rows.ROTATION_A;
import static dev.graze.internal.narrowphase.Rows.ROTATION_B;
import static dev.graze.internal.narrowphase.Rows.ROW;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;
import static dev.graze.internal.narrowphase.Rows.SLACK;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.ArrayChecks;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Quaternions;
import dev.graze.internal.support.Simd;
import dev.graze.shape.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Yes-or-no tests of arrays, element against element. It checks each batch as it stages it, while
 * the batch is in the cache, and holds the results back until all have passed.
 */
public final class ArrayOverlaps {
  private final float[] rows = new float[Rows.LENGTH];
  private final float[] records = new float[4 * Rows.BATCH + Transposer.OVERRUN];
  private boolean[] held = new boolean[KernelDrill.LANE_COUNT];

  /** Tests the first elements. Spheres have no rotations. If only one side has boxes, it is A. */
  public void test(
      double[] positionsA,
      float @Nullable [] rotationsA,
      float[] sizesA,
      double[] positionsB,
      float @Nullable [] rotationsB,
      float[] sizesB,
      int total,
      boolean[] results) {
    if (held.length < total + Simd.MAX_LANES) {
      held = new boolean[Capacity.withHeadroom(total + Simd.MAX_LANES)];
    }
    for (int first = 0; first < total; first += Rows.BATCH) {
      int count = Math.min(Rows.BATCH, total - first);
      stageOffsets(positionsA, positionsB, 3 * first, count);
      stageShapes(rotationsA, ROTATION_A, sizesA, SIZE_A, first, count);
      stageShapes(rotationsB, ROTATION_B, sizesB, SIZE_B, first, count);
      Slack.compute(rows, rotationsA == null, rotationsB == null, 0, count);
      if (rotationsA == null) {
        SphereSphere.measure(rows, 0, count);
      } else if (rotationsB == null) {
        BoxSphere.measure(rows, 0, count);
      } else {
        BoxSeparation.test(rows, count);
      }
      hold(first, count);
    }
    System.arraycopy(held, 0, results, 0, total);
  }

  /** Runs the kernels that only this class uses, for the warm-up. Any numbers will do. */
  public void drill() {
    int count = KernelDrill.LANE_COUNT;
    Transposer.quads(rows, OFFSET, rows, ROTATION_A, count);
    Transposer.triples(rows, OFFSET, rows, SIZE_A, count);
    Arrays.fill(rows, OFFSET, SLACK, 0.5f);
    var _ = ArrayChecks.rotationRowsExcess(rows, ROTATION_A, ROW, count);
    BoxSeparation.test(rows, count);
    hold(0, count);
  }

  private void stageOffsets(double[] positionsA, double[] positionsB, int from, int count) {
    ArrayChecks.coordinates(Argument.POSITIONS, positionsA, from, from + 3 * count);
    ArrayChecks.coordinates(Argument.POSITIONS, positionsB, from, from + 3 * count);
    float[] offsets = records;
    for (int i = 0; i < 3 * count; i++) {
      offsets[i] = (float) (positionsB[from + i] - positionsA[from + i]);
    }

    Transposer.triples(offsets, 0, rows, OFFSET, count);
  }

  private void stageShapes(
      float @Nullable [] rotations,
      int rotationRow,
      float[] sizes,
      int sizeRow,
      int first,
      int count) {
    if (rotations == null) {
      ArrayChecks.sizes(Argument.RADII, sizes, first, first + count, Shape.MAX_SIZE);
      System.arraycopy(sizes, first, rows, sizeRow, count);
      return;
    }
    ArrayChecks.sizes(Argument.HALF_EXTENTS, sizes, 3 * first, 3 * (first + count), Shape.MAX_SIZE);
    // The transposer reads past its records, so the last ones of an array are copied out first.
    if (3 * (first + count) + Transposer.OVERRUN
        <= Math.min(sizes.length, rotations.length / 4 * 3)) {
      Transposer.triples(sizes, 3 * first, rows, sizeRow, count);
      Transposer.quads(rotations, 4 * first, rows, rotationRow, count);
    } else {
      System.arraycopy(sizes, 3 * first, records, 0, 3 * count);
      Transposer.triples(records, 0, rows, sizeRow, count);
      System.arraycopy(rotations, 4 * first, records, 0, 4 * count);
      Transposer.quads(records, 0, rows, rotationRow, count);
    }
    if (ArrayChecks.rotationRowsExcess(rows, rotationRow, ROW, count) < 0
        && ArrayChecks.rotations(rotations, first, first + count)) {
      for (int lane = 0; lane < count; lane++) {
        Quaternions.rescale(rows, rotationRow + lane, ROW);
      }
    }
  }

  /** Writes whole vectors, as {@link Rows#touches} would. */
  private void hold(int first, int count) {
    for (int i = 0; i < count; i += LANES) {
      fromArray(FLOATS, rows, DEPTH + i)
          .add(fromArray(FLOATS, rows, SLACK + i))
          .compare(GE, 0f)
          .intoArray(held, first + i);
    }
  }
}
