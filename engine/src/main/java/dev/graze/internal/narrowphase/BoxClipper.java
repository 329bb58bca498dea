package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.DEPTH;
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

import dev.graze.internal.convex.Patch;
import dev.graze.internal.support.Quaternions;

/**
 * Finds the patch over which two boxes touch: the overlap of their facing faces, seen along the
 * normal. The normal may be an edge pair's, since each of those faces contains its box's edge.
 */
final class BoxClipper {
  private final Patch patch = new Patch();

  /** A's axis that is nearest the normal, and the two that span its face. */
  private int across;

  private int u;
  private int v;

  /** Where that face lies along {@link #across}, relative to B. */
  private double level;

  void writeDeepestPoint(float[] rows, int lane) {
    clip(rows, lane);
    writePoint(rows, lane, patch.deepest());
  }

  /** Writes a located pair's manifold as a contact's. It overwrites the lane's local point. */
  void writeManifold(float[] rows, int lane, ContactTable table, int contact) {
    clip(rows, lane);
    float x = rows[LOCAL_POINT + X + lane];
    float y = rows[LOCAL_POINT + Y + lane];
    float z = rows[LOCAL_POINT + Z + lane];
    int size = patch.chooseCorners(rows[SLACK + lane]);
    table.manifoldSizes[contact] = (byte) size;
    for (int k = 0; k < size; k++) {
      int corner = patch.chosen(k);
      writePoint(rows, lane, corner);
      int at = ContactTable.manifoldOffset(contact, k);
      table.manifolds[at] = (float) Math.max(0, Math.min(patch.depth(corner), rows[DEPTH + lane]));
      Quaternions.rotate(
          rows,
          ROTATION_A + lane,
          ROW,
          rows[LOCAL_POINT + X + lane] - x,
          rows[LOCAL_POINT + Y + lane] - y,
          rows[LOCAL_POINT + Z + lane] - z,
          table.manifolds,
          at + 1);
    }
  }

  private void clip(float[] rows, int lane) {
    float x = rows[LOCAL_NORMAL + X + lane];
    float y = rows[LOCAL_NORMAL + Y + lane];
    float z = rows[LOCAL_NORMAL + Z + lane];
    across = largest(x, y, z);
    u = next(across);
    v = next(u);
    level =
        (double) Math.copySign(rows[SIZE_A + across + lane], rows[LOCAL_NORMAL + across + lane])
            - rows[LOCAL_OFFSET + across + lane];
    projectFaceOfB(rows, lane);
    double slack = rows[SLACK + lane];
    double centreU = rows[LOCAL_OFFSET + u + lane];
    double centreV = rows[LOCAL_OFFSET + v + lane];
    // The boxes are known to touch, so a cut that would leave nothing is only rounding.
    var _ = patch.cut(-1, 0, rows[SIZE_A + u + lane] + centreU, slack);
    var _ = patch.cut(1, 0, rows[SIZE_A + u + lane] - centreU, slack);
    var _ = patch.cut(0, -1, rows[SIZE_A + v + lane] + centreV, slack);
    var _ = patch.cut(0, 1, rows[SIZE_A + v + lane] - centreV, slack);
  }

  /** Starts the patch as B's facing face, cast along the normal onto the plane of A's. */
  private void projectFaceOfB(float[] rows, int lane) {
    int face =
        largest(alongNormal(rows, lane, X), alongNormal(rows, lane, Y), alongNormal(rows, lane, Z));
    int first = next(face);
    int second = next(first);
    double out = Math.copySign(rows[SIZE_B + face + lane], -alongNormal(rows, lane, face));
    double steepness = 1.0 / rows[LOCAL_NORMAL + across + lane];
    patch.clear();
    for (int corner = 0; corner < 4; corner++) {
      double alongFirst = (1 - ((corner + 1) & 2)) * rows[SIZE_B + first + lane];
      double alongSecond = (1 - (corner & 2)) * rows[SIZE_B + second + lane];
      double height =
          out * rows[axisB(face) + across + lane]
              + alongFirst * rows[axisB(first) + across + lane]
              + alongSecond * rows[axisB(second) + across + lane];
      double atU =
          out * rows[axisB(face) + u + lane]
              + alongFirst * rows[axisB(first) + u + lane]
              + alongSecond * rows[axisB(second) + u + lane];
      double atV =
          out * rows[axisB(face) + v + lane]
              + alongFirst * rows[axisB(first) + v + lane]
              + alongSecond * rows[axisB(second) + v + lane];
      double depth = (level - height) * steepness;
      patch.add(
          atU + depth * rows[LOCAL_NORMAL + u + lane],
          atV + depth * rows[LOCAL_NORMAL + v + lane],
          depth);
    }
  }

  /** Makes a corner of the patch the lane's local point, midway between the surfaces. */
  private void writePoint(float[] rows, int lane, int corner) {
    double back = patch.depth(corner) / 2;
    rows[LOCAL_POINT + across + lane] = (float) (level - back * rows[LOCAL_NORMAL + across + lane]);
    rows[LOCAL_POINT + u + lane] = (float) (patch.u(corner) - back * rows[LOCAL_NORMAL + u + lane]);
    rows[LOCAL_POINT + v + lane] = (float) (patch.v(corner) - back * rows[LOCAL_NORMAL + v + lane]);
  }

  private static float alongNormal(float[] rows, int lane, int axis) {
    return rows[axisB(axis) + X + lane] * rows[LOCAL_NORMAL + X + lane]
        + rows[axisB(axis) + Y + lane] * rows[LOCAL_NORMAL + Y + lane]
        + rows[axisB(axis) + Z + lane] * rows[LOCAL_NORMAL + Z + lane];
  }

  private static int largest(float x, float y, float z) {
    if (Math.abs(x) >= Math.abs(y) && Math.abs(x) >= Math.abs(z)) {
      return X;
    }
    return Math.abs(y) >= Math.abs(z) ? Y : Z;
  }
}
