package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.ROTATION_A;
import static dev.graze.internal.narrowphase.Rows.ROTATION_B;
import static dev.graze.internal.narrowphase.Rows.ROW;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;

import dev.graze.internal.support.Quaternions;
import org.jspecify.annotations.Nullable;

/** Yes-or-no tests of checked arrays, element against element, on the tick's own kernels. */
public final class ArrayOverlaps {
  private final float[] rows = new float[Rows.LENGTH];
  private final int[] elements = new int[Rows.BATCH];

  /**
   * Tests the first elements. Spheres have no rotations. If only one side has boxes, it is {@code
   * a}.
   */
  public void test(
      double[] positionsA,
      float @Nullable [] rotationsA,
      float[] sizesA,
      double[] positionsB,
      float @Nullable [] rotationsB,
      float[] sizesB,
      int total,
      boolean[] results) {
    for (int first = 0; first < total; first += Rows.BATCH) {
      int count = Math.min(Rows.BATCH, total - first);
      for (int lane = 0; lane < count; lane++) {
        elements[lane] = first + lane;
      }
      Staging.offsets(positionsA, elements, positionsB, elements, rows, 0, count);
      stageShapes(rotationsA, ROTATION_A, sizesA, SIZE_A, count);
      stageShapes(rotationsB, ROTATION_B, sizesB, SIZE_B, count);
      Slack.compute(rows, rotationsA == null, rotationsB == null, 0, count);
      if (rotationsA == null) {
        SphereSphere.measure(rows, 0, count);
      } else if (rotationsB == null) {
        BoxSphere.measure(rows, 0, count);
      } else {
        BoxBox.measure(rows, 0, count);
      }
      for (int lane = 0; lane < count; lane++) {
        results[first + lane] = Rows.touches(rows, lane) != 0;
      }
    }
  }

  private void stageShapes(
      float @Nullable [] rotations, int rotationRow, float[] sizes, int sizeRow, int count) {
    if (rotations == null) {
      Staging.radii(sizes, 1, elements, rows, sizeRow, 0, count);
      return;
    }
    Staging.rotations(rotations, elements, rows, rotationRow, 0, count);
    Staging.halfExtents(sizes, elements, rows, sizeRow, 0, count);
    for (int lane = 0; lane < count; lane++) {
      Quaternions.rescale(rows, rotationRow + lane, ROW);
    }
  }
}
