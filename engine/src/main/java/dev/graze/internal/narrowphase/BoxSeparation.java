package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.DEPTH;
import static dev.graze.internal.narrowphase.Rows.LOCAL_OFFSET;
import static dev.graze.internal.narrowphase.Rows.OFFSET;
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
import static jdk.incubator.vector.FloatVector.fromArray;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * Says only whether boxes overlap, on the axes of {@link BoxBox}. With no depth to compare and no
 * normal to keep, an axis needs no unit length, which makes this several times faster.
 *
 * <p>It gathers signs: a lane's depth ends up negative if any axis separates, and has no other
 * meaning.
 */
final class BoxSeparation {
  private static final int SIGN = Integer.MIN_VALUE;

  private BoxSeparation() {}

  static void test(float[] rows, int count) {
    Frames.toLocal(rows, OFFSET, LOCAL_OFFSET, 0, count);
    Frames.axesOfB(rows, 0, count);
    Arrays.fill(rows, DEPTH, DEPTH + count, Float.MAX_VALUE);
    for (int axis = X; axis <= Z; axis += ROW) {
      testFaces(rows, axis, count);
      testEdges(rows, axis, count);
    }
  }

  /** Tests one axis of A and one of B. */
  private static void testFaces(float[] rows, int axis, int count) {
    int normal = axisB(axis);
    for (int i = 0; i < count; i += LANES) {
      FloatVector slack = fromArray(FLOATS, rows, SLACK + i);
      FloatVector alongA =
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
      FloatVector x = fromArray(FLOATS, rows, normal + X + i);
      FloatVector y = fromArray(FLOATS, rows, normal + Y + i);
      FloatVector z = fromArray(FLOATS, rows, normal + Z + i);
      FloatVector alongB =
          x.abs()
              .mul(fromArray(FLOATS, rows, SIZE_A + X + i))
              .add(y.abs().mul(fromArray(FLOATS, rows, SIZE_A + Y + i)))
              .add(z.abs().mul(fromArray(FLOATS, rows, SIZE_A + Z + i)))
              .sub(
                  x.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + X + i))
                      .add(y.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + Y + i)))
                      .add(z.mul(fromArray(FLOATS, rows, LOCAL_OFFSET + Z + i)))
                      .abs())
              .add(fromArray(FLOATS, rows, SIZE_B + axis + i));
      alongA
          .add(slack)
          .reinterpretAsInts()
          .or(alongB.add(slack).reinterpretAsInts())
          .and(SIGN)
          .or(fromArray(FLOATS, rows, DEPTH + i).reinterpretAsInts())
          .reinterpretAsFloats()
          .intoArray(rows, DEPTH + i);
    }
  }

  /**
   * Tests one of A's edges against B's three. Seen along that edge, B's axes are three plane
   * vectors, and the cross product of each two of them serves both.
   */
  private static void testEdges(float[] rows, int edgeA, int count) {
    int u = next(edgeA);
    int v = next(u);
    for (int i = 0; i < count; i += LANES) {
      FloatVector xu = fromArray(FLOATS, rows, axisB(X) + u + i);
      FloatVector xv = fromArray(FLOATS, rows, axisB(X) + v + i);
      FloatVector yu = fromArray(FLOATS, rows, axisB(Y) + u + i);
      FloatVector yv = fromArray(FLOATS, rows, axisB(Y) + v + i);
      FloatVector zu = fromArray(FLOATS, rows, axisB(Z) + u + i);
      FloatVector zv = fromArray(FLOATS, rows, axisB(Z) + v + i);
      FloatVector xy = xu.mul(yv).sub(xv.mul(yu)).abs();
      FloatVector yz = yu.mul(zv).sub(yv.mul(zu)).abs();
      FloatVector zx = zu.mul(xv).sub(zv.mul(xu)).abs();
      FloatVector halfX = fromArray(FLOATS, rows, SIZE_B + X + i);
      FloatVector halfY = fromArray(FLOATS, rows, SIZE_B + Y + i);
      FloatVector halfZ = fromArray(FLOATS, rows, SIZE_B + Z + i);
      FloatVector slack = fromArray(FLOATS, rows, SLACK + i);
      FloatVector halfU = fromArray(FLOATS, rows, SIZE_A + u + i).add(slack);
      FloatVector halfV = fromArray(FLOATS, rows, SIZE_A + v + i).add(slack);
      FloatVector offsetU = fromArray(FLOATS, rows, LOCAL_OFFSET + u + i);
      FloatVector offsetV = fromArray(FLOATS, rows, LOCAL_OFFSET + v + i);
      FloatVector withX =
          xy.mul(halfY)
              .add(zx.mul(halfZ))
              .add(xv.abs().mul(halfU).add(xu.abs().mul(halfV)))
              .sub(xu.mul(offsetV).sub(xv.mul(offsetU)).abs());
      FloatVector withY =
          xy.mul(halfX)
              .add(yz.mul(halfZ))
              .add(yv.abs().mul(halfU).add(yu.abs().mul(halfV)))
              .sub(yu.mul(offsetV).sub(yv.mul(offsetU)).abs());
      FloatVector withZ =
          zx.mul(halfX)
              .add(yz.mul(halfY))
              .add(zv.abs().mul(halfU).add(zu.abs().mul(halfV)))
              .sub(zu.mul(offsetV).sub(zv.mul(offsetU)).abs());
      // The last term keeps parallel edges, whose terms underflow, from separating.
      withX
          .add(Float.MIN_NORMAL)
          .reinterpretAsInts()
          .or(withY.add(Float.MIN_NORMAL).reinterpretAsInts())
          .or(withZ.add(Float.MIN_NORMAL).reinterpretAsInts())
          .and(SIGN)
          .or(fromArray(FLOATS, rows, DEPTH + i).reinterpretAsInts())
          .reinterpretAsFloats()
          .intoArray(rows, DEPTH + i);
    }
  }
}
