package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.BoxPatches.AXIS_S;
import static dev.graze.internal.narrowphase.BoxPatches.AXIS_T;
import static dev.graze.internal.narrowphase.BoxPatches.CENTRE_DEPTH;
import static dev.graze.internal.narrowphase.BoxPatches.HALF;
import static dev.graze.internal.narrowphase.BoxPatches.MAX;
import static dev.graze.internal.narrowphase.BoxPatches.MIN;
import static dev.graze.internal.narrowphase.BoxPatches.RISE;
import static dev.graze.internal.narrowphase.BoxPatches.S;
import static dev.graze.internal.narrowphase.BoxPatches.SCORE;
import static dev.graze.internal.narrowphase.BoxPatches.T;
import static dev.graze.internal.narrowphase.BoxPatches.U;
import static dev.graze.internal.narrowphase.BoxPatches.V;
import static dev.graze.internal.narrowphase.BoxPatches.chosen;
import static dev.graze.internal.narrowphase.Rows.LOCAL_NORMAL;
import static dev.graze.internal.narrowphase.Rows.LOCAL_OFFSET;
import static dev.graze.internal.narrowphase.Rows.LOCAL_POINT;
import static dev.graze.internal.narrowphase.Rows.ROTATION_A;
import static dev.graze.internal.narrowphase.Rows.ROW;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;
import static dev.graze.internal.narrowphase.Rows.SLACK;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;
import static dev.graze.internal.narrowphase.Rows.axisB;
import static dev.graze.internal.narrowphase.Rows.next;
import static dev.graze.internal.support.Branchless.isNegative;

import dev.graze.internal.support.Quaternions;

/**
 * Finds the patches over which boxes touch: the overlap of their facing faces, seen along the
 * normal. The normal may be an edge pair's, since each of those faces contains its box's edge.
 *
 * <p>It picks each pair's faces and sets them out for {@link BoxPatches}, and then turns the points
 * that were chosen back into positions.
 */
final class BoxClipper {
  /** Points that are closer than this to each other, or to one line, count as one or as on it. */
  private static final float RESOLUTION_IN_SLACKS = 4;

  /** Three vectors: the centre of B's face and its two axes, each moved midway toward A's face. */
  private static final int FRAME = 9;

  private final float[] patches = new float[BoxPatches.LENGTH];
  private final float[] frames = new float[FRAME * BoxPatches.CAPACITY];

  /** The pairs to clip: each one's lane, and for a manifold its contact. */
  final int[] lanes = new int[Rows.LANE_COUNT];

  final int[] contacts = new int[Rows.BATCH + 1];

  /** Makes its deepest corner the local point of each of the first pairs. */
  void writeDeepestPoints(float[] rows, int count) {
    for (int first = 0; first < count; first += BoxPatches.CAPACITY) {
      int size = setOut(rows, first, count);
      for (int patch = 0; patch < size; patch++) {
        int lane = lanes[first + patch];
        rows[LOCAL_POINT + X + lane] = position(patch, 0, 0);
        rows[LOCAL_POINT + Y + lane] = position(patch, 0, 1);
        rows[LOCAL_POINT + Z + lane] = position(patch, 0, 2);
      }
    }
  }

  /** Writes the manifolds of the first pairs, which have been located. */
  void writeManifolds(float[] rows, int count, ContactTable table) {
    for (int first = 0; first < count; first += BoxPatches.CAPACITY) {
      int size = setOut(rows, first, count);
      BoxPatches.findOthers(patches, size);
      for (int patch = 0; patch < size; patch++) {
        turnToWorld(rows, lanes[first + patch], FRAME * patch);
      }
      for (int patch = 0; patch < size; patch++) {
        writeManifold(patch, table, contacts[first + patch]);
      }
    }
  }

  /** Runs the kernels for the warm-up. Any numbers will do. */
  void drill() {
    BoxPatches.findDeepest(patches, BoxPatches.CAPACITY);
    BoxPatches.findOthers(patches, BoxPatches.CAPACITY);
  }

  /** Finds the deepest corners of as many pairs as fit, and returns how many those are. */
  private int setOut(float[] rows, int first, int count) {
    int size = Math.min(BoxPatches.CAPACITY, count - first);
    for (int patch = 0; patch < size; patch++) {
      projectFaceOfB(rows, lanes[first + patch], patch);
    }
    BoxPatches.findDeepest(patches, size);
    return size;
  }

  /** Casts B's facing face along the normal onto the plane of A's. */
  private void projectFaceOfB(float[] rows, int lane, int patch) {
    int across =
        largest(
            rows[LOCAL_NORMAL + X + lane],
            rows[LOCAL_NORMAL + Y + lane],
            rows[LOCAL_NORMAL + Z + lane]);
    int face =
        largest(alongNormal(rows, lane, X), alongNormal(rows, lane, Y), alongNormal(rows, lane, Z));
    int u = next(across) + lane;
    int v = next(next(across)) + lane;
    int w = across + lane;
    float steepness = 1 / rows[LOCAL_NORMAL + w];
    float level = Math.copySign(rows[SIZE_A + w], steepness) - rows[LOCAL_OFFSET + w];
    float out = Math.copySign(rows[SIZE_B + face + lane], -alongNormal(rows, lane, face));
    float depth = (level - out * rows[axisB(face) + w]) * steepness;
    float centreU = out * rows[axisB(face) + u] + depth * rows[LOCAL_NORMAL + u];
    float centreV = out * rows[axisB(face) + v] + depth * rows[LOCAL_NORMAL + v];
    patches[MIN + U + patch] = -rows[SIZE_A + u] - rows[LOCAL_OFFSET + u] - centreU;
    patches[MAX + U + patch] = rows[SIZE_A + u] - rows[LOCAL_OFFSET + u] - centreU;
    patches[MIN + V + patch] = -rows[SIZE_A + v] - rows[LOCAL_OFFSET + v] - centreV;
    patches[MAX + V + patch] = rows[SIZE_A + v] - rows[LOCAL_OFFSET + v] - centreV;
    patches[CENTRE_DEPTH + patch] = depth;
    patches[BoxPatches.SLACK + patch] = rows[SLACK + lane];
    setMidway(rows, lane, face, out, depth, FRAME * patch);
    for (int k = 0, axis = next(face); k < 2; k++, axis = next(axis)) {
      int at = AXIS_S + k * (AXIS_T - AXIS_S) + patch;
      float rise = -rows[axisB(axis) + w] * steepness;
      patches[at + U] = rows[axisB(axis) + u] + rise * rows[LOCAL_NORMAL + u];
      patches[at + V] = rows[axisB(axis) + v] + rise * rows[LOCAL_NORMAL + v];
      patches[at + RISE] = rise;
      patches[at + HALF] = rows[SIZE_B + axis + lane];
      setMidway(rows, lane, axis, 1, rise, FRAME * patch + 3 + 3 * k);
    }
  }

  /**
   * Sets a frame's vector to a length along one of B's axes, plus half a depth along the normal.
   */
  private void setMidway(float[] rows, int lane, int axis, float length, float depth, int at) {
    float half = 0.5f * depth;
    frames[at] = length * rows[axisB(axis) + X + lane] + half * rows[LOCAL_NORMAL + X + lane];
    frames[at + 1] = length * rows[axisB(axis) + Y + lane] + half * rows[LOCAL_NORMAL + Y + lane];
    frames[at + 2] = length * rows[axisB(axis) + Z + lane] + half * rows[LOCAL_NORMAL + Z + lane];
  }

  /** Turns a frame to the world's axes, and has it start at the contact's point. */
  private void turnToWorld(float[] rows, int lane, int frame) {
    frames[frame] -= rows[LOCAL_POINT + X + lane];
    frames[frame + 1] -= rows[LOCAL_POINT + Y + lane];
    frames[frame + 2] -= rows[LOCAL_POINT + Z + lane];
    for (int k = 0; k < 3; k++) {
      int at = frame + 3 * k;
      Quaternions.rotate(
          rows, ROTATION_A + lane, ROW, frames[at], frames[at + 1], frames[at + 2], frames, at);
    }
  }

  /** Writes all four points, which is quicker than a jump that depends on how many count. */
  private void writeManifold(int patch, ContactTable table, int contact) {
    float resolution = RESOLUTION_IN_SLACKS * patches[BoxPatches.SLACK + patch];
    float length = (float) Math.sqrt(patches[chosen(1) + SCORE + patch]);
    int second = isNegative(resolution - length);
    int third = second & isNegative(resolution * length - patches[chosen(2) + SCORE + patch]);
    int fourth = third & isNegative(resolution * length - patches[chosen(3) + SCORE + patch]);
    table.manifoldSizes[contact] = (byte) (1 + second + third + fourth);
    int deepest = Float.floatToRawIntBits(table.depth(contact));
    for (int k = 0; k < 4; k++) {
      float depth =
          patches[CENTRE_DEPTH + patch]
              + patches[chosen(k) + S + patch] * patches[AXIS_S + RISE + patch]
              + patches[chosen(k) + T + patch] * patches[AXIS_T + RISE + patch];
      int bits = Float.floatToRawIntBits(depth);
      int at = ContactTable.manifoldOffset(contact, k);
      table.manifolds[at] = Float.intBitsToFloat(Math.min(deepest, bits & ~(bits >> 31)));
      table.manifolds[at + 1] = position(patch, k, 0);
      table.manifolds[at + 2] = position(patch, k, 1);
      table.manifolds[at + 3] = position(patch, k, 2);
    }
  }

  /** Returns a coordinate of a chosen point, in its patch's frame. */
  private float position(int patch, int k, int axis) {
    int at = FRAME * patch + axis;
    return frames[at]
        + patches[chosen(k) + S + patch] * frames[at + 3]
        + patches[chosen(k) + T + patch] * frames[at + 6];
  }

  private static float alongNormal(float[] rows, int lane, int axis) {
    return rows[axisB(axis) + X + lane] * rows[LOCAL_NORMAL + X + lane]
        + rows[axisB(axis) + Y + lane] * rows[LOCAL_NORMAL + Y + lane]
        + rows[axisB(axis) + Z + lane] * rows[LOCAL_NORMAL + Z + lane];
  }

  private static int largest(float x, float y, float z) {
    int pastX = isNegative(Math.abs(x) - Math.abs(y));
    int pastBoth = isNegative(Math.abs(x) - Math.abs(z)) & isNegative(Math.abs(y) - Math.abs(z));
    return (pastX & ~pastBoth) * Y + pastBoth * Z;
  }
}
