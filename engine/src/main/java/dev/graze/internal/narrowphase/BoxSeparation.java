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
  private static final int LARGE = Float.floatToRawIntBits(Float.MAX_VALUE);

  private BoxSeparation() {}

  static void test(float[] rows, int count) {
    Frames.toLocal(rows, OFFSET, LOCAL_OFFSET, 0, count);
    Frames.axesOfB(rows, 0, count);
    testFaces(rows, count);
    for (int axis = X; axis <= Z; axis += ROW) {
      testEdges(rows, axis, count);
    }
  }

  /** Tests the axes of both boxes. It leaves A larger by the slack. */
  private static void testFaces(float[] rows, int count) {
    for (int i = 0; i < count; i += LANES) {
      FloatVector slack = fromArray(FLOATS, rows, SLACK + i);
      FloatVector ax = fromArray(FLOATS, rows, SIZE_A + X + i).add(slack);
      FloatVector ay = fromArray(FLOATS, rows, SIZE_A + Y + i).add(slack);
      FloatVector az = fromArray(FLOATS, rows, SIZE_A + Z + i).add(slack);
      ax.intoArray(rows, SIZE_A + X + i);
      ay.intoArray(rows, SIZE_A + Y + i);
      az.intoArray(rows, SIZE_A + Z + i);
      FloatVector bx = fromArray(FLOATS, rows, SIZE_B + X + i);
      FloatVector by = fromArray(FLOATS, rows, SIZE_B + Y + i);
      FloatVector bz = fromArray(FLOATS, rows, SIZE_B + Z + i);
      FloatVector x = fromArray(FLOATS, rows, LOCAL_OFFSET + X + i);
      FloatVector y = fromArray(FLOATS, rows, LOCAL_OFFSET + Y + i);
      FloatVector z = fromArray(FLOATS, rows, LOCAL_OFFSET + Z + i);
      FloatVector xx = fromArray(FLOATS, rows, axisB(X) + X + i);
      FloatVector xy = fromArray(FLOATS, rows, axisB(X) + Y + i);
      FloatVector xz = fromArray(FLOATS, rows, axisB(X) + Z + i);
      FloatVector yx = fromArray(FLOATS, rows, axisB(Y) + X + i);
      FloatVector yy = fromArray(FLOATS, rows, axisB(Y) + Y + i);
      FloatVector yz = fromArray(FLOATS, rows, axisB(Y) + Z + i);
      FloatVector zx = fromArray(FLOATS, rows, axisB(Z) + X + i);
      FloatVector zy = fromArray(FLOATS, rows, axisB(Z) + Y + i);
      FloatVector zz = fromArray(FLOATS, rows, axisB(Z) + Z + i);
      FloatVector alongBx =
          xx.abs()
              .mul(ax)
              .add(xy.abs().mul(ay))
              .add(xz.abs().mul(az))
              .sub(xx.mul(x).add(xy.mul(y)).add(xz.mul(z)).abs())
              .add(bx);
      FloatVector alongBy =
          yx.abs()
              .mul(ax)
              .add(yy.abs().mul(ay))
              .add(yz.abs().mul(az))
              .sub(yx.mul(x).add(yy.mul(y)).add(yz.mul(z)).abs())
              .add(by);
      FloatVector alongBz =
          zx.abs()
              .mul(ax)
              .add(zy.abs().mul(ay))
              .add(zz.abs().mul(az))
              .sub(zx.mul(x).add(zy.mul(y)).add(zz.mul(z)).abs())
              .add(bz);
      FloatVector alongAx =
          ax.sub(x.abs()).add(xx.abs().mul(bx)).add(yx.abs().mul(by)).add(zx.abs().mul(bz));
      FloatVector alongAy =
          ay.sub(y.abs()).add(xy.abs().mul(bx)).add(yy.abs().mul(by)).add(zy.abs().mul(bz));
      FloatVector alongAz =
          az.sub(z.abs()).add(xz.abs().mul(bx)).add(yz.abs().mul(by)).add(zz.abs().mul(bz));
      alongAx
          .reinterpretAsInts()
          .or(alongAy.reinterpretAsInts())
          .or(alongAz.reinterpretAsInts())
          .or(alongBx.reinterpretAsInts())
          .or(alongBy.reinterpretAsInts())
          .or(alongBz.reinterpretAsInts())
          .and(SIGN)
          .or(LARGE)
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
      FloatVector halfU = fromArray(FLOATS, rows, SIZE_A + u + i);
      FloatVector halfV = fromArray(FLOATS, rows, SIZE_A + v + i);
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
