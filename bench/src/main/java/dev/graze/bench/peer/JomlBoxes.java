package dev.graze.bench.peer;

import dev.graze.BoxArrays;
import dev.graze.bench.trial.BoxPairs;
import dev.graze.bench.trial.BoxTrial;
import org.joml.Intersectionf;
import org.joml.Matrix3f;
import org.joml.Quaternionf;

/** JOML's box against box. It takes axes, which are made from the quaternions beforehand. */
public final class JomlBoxes extends BoxTrial {
  /** A centre, three axes and the half extents. */
  private static final int STRIDE = 15;

  private final float[] first;
  private final float[] second;

  /** Lays the boxes out as JOML takes them. */
  public JomlBoxes(BoxPairs pairs) {
    super(pairs);
    first = flatten(pairs.first(), pairs.count());
    second = flatten(pairs.second(), pairs.count());
  }

  private static float[] flatten(BoxArrays boxes, int count) {
    var flat = new float[STRIDE * count];
    float[] q = boxes.rotations();
    for (int i = 0; i < count; i++) {
      for (int axis = 0; axis < 3; axis++) {
        flat[STRIDE * i + axis] = (float) boxes.positions()[3 * i + axis];
        flat[STRIDE * i + 12 + axis] = boxes.halfExtents()[3 * i + axis];
      }
      var rotation = new Quaternionf(q[4 * i], q[4 * i + 1], q[4 * i + 2], q[4 * i + 3]);
      var axes = new Matrix3f().rotation(rotation);
      for (int k = 0; k < 9; k++) {
        flat[STRIDE * i + 3 + k] = axes.get(k / 3, k % 3);
      }
    }
    return flat;
  }

  @Override
  protected void test(boolean[] results) {
    float[] a = first;
    float[] b = second;
    for (int pair = 0, i = 0; pair < results.length; pair++, i += STRIDE) {
      results[pair] =
          Intersectionf.testObOb(
              a[i], a[i + 1], a[i + 2], a[i + 3], a[i + 4], a[i + 5], a[i + 6], a[i + 7], a[i + 8],
              a[i + 9], a[i + 10], a[i + 11], a[i + 12], a[i + 13], a[i + 14], b[i], b[i + 1],
              b[i + 2], b[i + 3], b[i + 4], b[i + 5], b[i + 6], b[i + 7], b[i + 8], b[i + 9],
              b[i + 10], b[i + 11], b[i + 12], b[i + 13], b[i + 14]);
    }
  }
}
