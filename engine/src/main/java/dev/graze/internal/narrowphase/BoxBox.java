package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.DEPTH;
import static dev.graze.internal.narrowphase.Rows.LOCAL_NORMAL;
import static dev.graze.internal.narrowphase.Rows.LOCAL_OFFSET;
import static dev.graze.internal.narrowphase.Rows.LOCAL_POINT;
import static dev.graze.internal.narrowphase.Rows.NORMAL;
import static dev.graze.internal.narrowphase.Rows.OFFSET;
import static dev.graze.internal.narrowphase.Rows.POINT;
import static dev.graze.internal.narrowphase.Rows.ROW;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;
import static dev.graze.internal.narrowphase.Rows.SLACK;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;
import static dev.graze.internal.narrowphase.Rows.axisB;
import static dev.graze.internal.narrowphase.Rows.next;
import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * Box against box, by the separating-axis test: the depth is the least overlap along the six face
 * normals and the nine cross products of edges (Gottschalk, Lin and Manocha, "OBBTree", 1996).
 */
final class BoxBox {
  /** Edges that are closer to parallel than this have no cross product worth the name. */
  private static final float MIN_SQUARED_SINE = 1e-16f;

  private BoxBox() {}

  /** Finds the depth, and a local normal that may point either way. */
  static void measure(float[] rows, int from, int to) {
    Frames.toLocal(rows, OFFSET, LOCAL_OFFSET, from, to);
    Frames.axesOfB(rows, from, to);
    Arrays.fill(rows, DEPTH + from, DEPTH + to, Float.POSITIVE_INFINITY);
    for (int axis = X; axis <= Z; axis += ROW) {
      tryFaceOfA(rows, axis, from, to);
    }
    for (int axis = X; axis <= Z; axis += ROW) {
      tryFaceOfB(rows, axis, from, to);
    }
    for (int edgeA = X; edgeA <= Z; edgeA += ROW) {
      for (int edgeB = X; edgeB <= Z; edgeB += ROW) {
        tryEdges(rows, edgeA, edgeB, from, to);
      }
    }
  }

  /** Finds the normal and the point. */
  static void locate(float[] rows, BoxClipper clipper, int from, int to) {
    BoxPoint.find(rows, clipper, from, to);
    Frames.toWorld(rows, LOCAL_NORMAL, NORMAL, from, to);
    Frames.toWorld(rows, LOCAL_POINT, POINT, from, to);
  }

  private static void tryFaceOfA(float[] rows, int axis, int from, int to) {
    int second = next(axis);
    int third = next(second);
    for (int i = from; i < to; i += LANES) {
      FloatVector overlap =
          fromArray(FLOATS, rows, SIZE_A + axis + i)
              .sub(fromArray(FLOATS, rows, LOCAL_OFFSET + axis + i).abs())
              .add(
                  fromArray(FLOATS, rows, axisB(X) + axis + i)
                      .abs()
                      .mul(fromArray(FLOATS, rows, SIZE_B + X + i)))
              .add(
                  fromArray(FLOATS, rows, axisB(Y) + axis + i)
                      .abs()
                      .mul(fromArray(FLOATS, rows, SIZE_B + Y + i)))
              .add(
                  fromArray(FLOATS, rows, axisB(Z) + axis + i)
                      .abs()
                      .mul(fromArray(FLOATS, rows, SIZE_B + Z + i)));
      FloatVector depth = fromArray(FLOATS, rows, DEPTH + i);
      VectorMask<Float> better = overlap.compare(LT, depth);
      depth.blend(overlap, better).intoArray(rows, DEPTH + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + axis + i)
          .blend(1f, better)
          .intoArray(rows, LOCAL_NORMAL + axis + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + second + i)
          .blend(0f, better)
          .intoArray(rows, LOCAL_NORMAL + second + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + third + i)
          .blend(0f, better)
          .intoArray(rows, LOCAL_NORMAL + third + i);
    }
  }

  /** An axis must beat the earlier ones by the slack, so that rounding cannot make it flicker. */
  private static void tryFaceOfB(float[] rows, int axis, int from, int to) {
    int normal = axisB(axis);
    for (int i = from; i < to; i += LANES) {
      FloatVector x = fromArray(FLOATS, rows, normal + X + i);
      FloatVector y = fromArray(FLOATS, rows, normal + Y + i);
      FloatVector z = fromArray(FLOATS, rows, normal + Z + i);
      FloatVector distance =
          x.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + X + i))
              .add(y.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + Y + i)))
              .add(z.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + Z + i)));
      FloatVector overlap =
          x.abs()
              .mul(fromArray(FLOATS, rows, SIZE_A + X + i))
              .add(y.abs().mul(fromArray(FLOATS, rows, SIZE_A + Y + i)))
              .add(z.abs().mul(fromArray(FLOATS, rows, SIZE_A + Z + i)))
              .sub(distance.abs())
              .add(fromArray(FLOATS, rows, SIZE_B + axis + i));
      FloatVector depth = fromArray(FLOATS, rows, DEPTH + i);
      VectorMask<Float> better = overlap.add(fromArray(FLOATS, rows, SLACK + i)).compare(LT, depth);
      depth.blend(overlap, better).intoArray(rows, DEPTH + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + X + i)
          .blend(x, better)
          .intoArray(rows, LOCAL_NORMAL + X + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + Y + i)
          .blend(y, better)
          .intoArray(rows, LOCAL_NORMAL + Y + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + Z + i)
          .blend(z, better)
          .intoArray(rows, LOCAL_NORMAL + Z + i);
    }
  }

  /**
   * Tries the cross product of two edges, which has parts only along A's other two axes, u and v.
   * When the edges are nearly parallel, it is mostly rounding. So B is measured along the axis as
   * computed, not by the textbook's identities: any axis then gives a true overlap.
   */
  private static void tryEdges(float[] rows, int edgeA, int edgeB, int from, int to) {
    int u = next(edgeA);
    int v = next(u);
    int second = next(edgeB);
    int third = next(second);
    for (int i = from; i < to; i += LANES) {
      FloatVector alongU = fromArray(FLOATS, rows, axisB(edgeB) + v + i).neg();
      FloatVector alongV = fromArray(FLOATS, rows, axisB(edgeB) + u + i);
      FloatVector distance =
          alongU
              .mul(fromArray(FLOATS, rows, LOCAL_OFFSET + u + i))
              .add(alongV.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + v + i)));
      FloatVector reachA =
          alongU
              .abs()
              .mul(fromArray(FLOATS, rows, SIZE_A + u + i))
              .add(alongV.abs().mul(fromArray(FLOATS, rows, SIZE_A + v + i)));
      FloatVector secondShare =
          alongU
              .mul(fromArray(FLOATS, rows, axisB(second) + u + i))
              .add(alongV.mul(fromArray(FLOATS, rows, axisB(second) + v + i)));
      FloatVector thirdShare =
          alongU
              .mul(fromArray(FLOATS, rows, axisB(third) + u + i))
              .add(alongV.mul(fromArray(FLOATS, rows, axisB(third) + v + i)));
      FloatVector reachB =
          secondShare
              .abs()
              .mul(fromArray(FLOATS, rows, SIZE_B + second + i))
              .add(thirdShare.abs().mul(fromArray(FLOATS, rows, SIZE_B + third + i)));
      FloatVector squared = alongU.mul(alongU).add(alongV.mul(alongV));
      FloatVector scale = broadcast(FLOATS, 1f).div(squared.sqrt());
      FloatVector overlap = reachA.sub(distance.abs()).add(reachB).mul(scale);
      FloatVector depth = fromArray(FLOATS, rows, DEPTH + i);
      VectorMask<Float> better =
          overlap
              .add(fromArray(FLOATS, rows, SLACK + i))
              .compare(LT, depth)
              .and(squared.compare(GT, MIN_SQUARED_SINE));
      depth.blend(overlap, better).intoArray(rows, DEPTH + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + edgeA + i)
          .blend(0f, better)
          .intoArray(rows, LOCAL_NORMAL + edgeA + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + u + i)
          .blend(alongU.mul(scale), better)
          .intoArray(rows, LOCAL_NORMAL + u + i);
      fromArray(FLOATS, rows, LOCAL_NORMAL + v + i)
          .blend(alongV.mul(scale), better)
          .intoArray(rows, LOCAL_NORMAL + v + i);
    }
  }
}
