package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.ALONG_B;
import static dev.graze.internal.narrowphase.Rows.DEPTH;
import static dev.graze.internal.narrowphase.Rows.HIGHEST;
import static dev.graze.internal.narrowphase.Rows.LOCAL_NORMAL;
import static dev.graze.internal.narrowphase.Rows.LOCAL_OFFSET;
import static dev.graze.internal.narrowphase.Rows.LOCAL_POINT;
import static dev.graze.internal.narrowphase.Rows.LOWEST;
import static dev.graze.internal.narrowphase.Rows.MISS;
import static dev.graze.internal.narrowphase.Rows.NORMAL;
import static dev.graze.internal.narrowphase.Rows.OFFSET;
import static dev.graze.internal.narrowphase.Rows.POINT;
import static dev.graze.internal.narrowphase.Rows.RADIUS_A;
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
import static jdk.incubator.vector.FloatVector.zero;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * Box (A) against capsule (B). It finds the point of B's segment that is nearest the box, and tests
 * a sphere there. A capsule can be A as well, being a box with no width that is swept by a radius.
 *
 * <p>Along the segment, the squared distance is a chain of parabolas that meet where the segment
 * crosses the planes of the box's faces. Its slope at those six places brackets the lowest one.
 */
final class BoxCapsule {
  private static final float ALLOWED_MISS_IN_SLACKS = 16;
  private static final float MIN_STEEPNESS = 1e-20f;

  private BoxCapsule() {}

  /** Makes a staged capsule A the box that is its segment, and sets its radius aside. */
  static void takeCore(float[] rows, int from, int to) {
    System.arraycopy(rows, SIZE_A + X + from, rows, RADIUS_A + from, to - from);
    Arrays.fill(rows, SIZE_A + X + from, SIZE_A + X + to, 0);
    Arrays.fill(rows, SIZE_A + Z + from, SIZE_A + Z + to, 0);
  }

  /** Adds the radius that {@link #takeCore} set aside to the depth. */
  static void addRadius(float[] rows, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      rows[DEPTH + lane] += rows[RADIUS_A + lane];
    }
  }

  /** Finds the depth and the local normal. */
  static void measure(float[] rows, int from, int to) {
    Frames.toLocal(rows, OFFSET, LOCAL_OFFSET, from, to);
    Frames.axesOfB(rows, from, to);
    spanSegment(rows, from, to);
    for (int axis = X; axis <= Z; axis += ROW) {
      bracket(rows, axis, -1, from, to);
      bracket(rows, axis, 1, from, to);
    }
    descend(rows, from, to);
    BoxSphere.leaveBox(rows, from, to);
  }

  /**
   * Finds the normal and the point. If the segment is in the box, another of its points may lie
   * deeper along that normal: such a pair is marked for {@link GeneralPairs}. Says whether there is
   * one.
   */
  static boolean locate(float[] rows, int from, int to) {
    findPoint(rows, from, to);
    Frames.toWorld(rows, LOCAL_NORMAL, NORMAL, from, to);
    Frames.toWorld(rows, LOCAL_POINT, POINT, from, to);
    return markMisses(rows, from, to);
  }

  /**
   * Scalar loops have methods of their own. In a kernel's caller they would make that hot first,
   * and the kernel would be compiled only as a part of it: see {@link KernelDrill}.
   */
  private static boolean markMisses(float[] rows, int from, int to) {
    boolean any = false;
    for (int lane = from; lane < to; lane++) {
      float miss = rows[MISS + lane];
      if (miss > ALLOWED_MISS_IN_SLACKS * rows[SLACK + lane]
          && rows[DEPTH + lane] + 2 * miss >= 0) {
        Rows.markGeneral(rows, lane);
        any = true;
      }
    }
    return any;
  }

  private static void spanSegment(float[] rows, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      rows[LOWEST + lane] = -rows[SIZE_B + Y + lane];
      rows[HIGHEST + lane] = rows[SIZE_B + Y + lane];
    }
  }

  /** Narrows the range to the downhill side of where the segment crosses a face's plane. */
  private static void bracket(float[] rows, int axis, float side, int from, int to) {
    int second = next(axis);
    int third = next(second);
    for (int i = from; i < to; i += LANES) {
      FloatVector along =
          fromArray(FLOATS, rows, SIZE_A + axis + i)
              .mul(side)
              .sub(fromArray(FLOATS, rows, LOCAL_OFFSET + axis + i))
              .div(fromArray(FLOATS, rows, axisB(Y) + axis + i));
      FloatVector paceU = fromArray(FLOATS, rows, axisB(Y) + second + i);
      FloatVector paceV = fromArray(FLOATS, rows, axisB(Y) + third + i);
      FloatVector halfU = fromArray(FLOATS, rows, SIZE_A + second + i);
      FloatVector halfV = fromArray(FLOATS, rows, SIZE_A + third + i);
      FloatVector u = paceU.mul(along).add(fromArray(FLOATS, rows, LOCAL_OFFSET + second + i));
      FloatVector v = paceV.mul(along).add(fromArray(FLOATS, rows, LOCAL_OFFSET + third + i));
      FloatVector slope =
          u.sub(u.max(halfU.neg()).min(halfU))
              .mul(paceU)
              .add(v.sub(v.max(halfV.neg()).min(halfV)).mul(paceV));
      FloatVector lowest = fromArray(FLOATS, rows, LOWEST + i);
      FloatVector highest = fromArray(FLOATS, rows, HIGHEST + i);
      // A segment that is parallel to the face gives no number, which fails both comparisons.
      VectorMask<Float> within = along.compare(GT, lowest).and(along.compare(LT, highest));
      lowest.blend(along, slope.compare(LE, 0f).and(within)).intoArray(rows, LOWEST + i);
      highest.blend(along, slope.compare(GT, 0f).and(within)).intoArray(rows, HIGHEST + i);
    }
  }

  /** Takes one Newton step within the range, and moves the local offset to that point. */
  private static void descend(float[] rows, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector lowest = fromArray(FLOATS, rows, LOWEST + i);
      FloatVector highest = fromArray(FLOATS, rows, HIGHEST + i);
      FloatVector middle = lowest.add(highest).mul(0.5f);
      FloatVector slope = zero(FLOATS);
      FloatVector steepness = broadcast(FLOATS, MIN_STEEPNESS);
      for (int at = X + i; at <= Z + i; at += ROW) {
        FloatVector pace = fromArray(FLOATS, rows, axisB(Y) + at);
        FloatVector half = fromArray(FLOATS, rows, SIZE_A + at);
        FloatVector place = pace.mul(middle).add(fromArray(FLOATS, rows, LOCAL_OFFSET + at));
        slope = slope.add(place.sub(place.max(half.neg()).min(half)).mul(pace));
        steepness = steepness.add(pace.mul(pace).blend(0f, place.abs().compare(LT, half)));
      }
      FloatVector along = middle.sub(slope.div(steepness)).max(lowest).min(highest);
      along.intoArray(rows, ALONG_B + i);
      for (int at = X + i; at <= Z + i; at += ROW) {
        fromArray(FLOATS, rows, axisB(Y) + at)
            .mul(along)
            .add(fromArray(FLOATS, rows, LOCAL_OFFSET + at))
            .intoArray(rows, LOCAL_OFFSET + at);
      }
    }
  }

  /**
   * Also finds by how much the segment's deepest point along the normal is deeper than this one.
   */
  private static void findPoint(float[] rows, int from, int to) {
    for (int i = from; i < to; i += LANES) {
      FloatVector along = fromArray(FLOATS, rows, ALONG_B + i);
      FloatVector out =
          fromArray(FLOATS, rows, DEPTH + i).mul(0.5f).sub(fromArray(FLOATS, rows, SIZE_B + i));
      FloatVector rise = zero(FLOATS);
      for (int at = X + i; at <= Z + i; at += ROW) {
        FloatVector pace = fromArray(FLOATS, rows, axisB(Y) + at);
        FloatVector normal = fromArray(FLOATS, rows, LOCAL_NORMAL + at);
        pace.mul(along).add(normal.mul(out)).intoArray(rows, LOCAL_POINT + at);
        rise = rise.add(pace.mul(normal));
      }
      rise.abs()
          .mul(fromArray(FLOATS, rows, SIZE_B + Y + i))
          .add(rise.mul(along))
          .intoArray(rows, MISS + i);
    }
  }
}
