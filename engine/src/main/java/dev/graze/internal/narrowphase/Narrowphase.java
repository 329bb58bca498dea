package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.DEPTH;
import static dev.graze.internal.narrowphase.Rows.NORMAL;
import static dev.graze.internal.narrowphase.Rows.POINT;
import static dev.graze.internal.narrowphase.Rows.ROTATION_A;
import static dev.graze.internal.narrowphase.Rows.ROTATION_B;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Pair;

/**
 * One thread's narrowphase. It takes candidate pairs a batch at a time, groups them by their
 * shapes, runs each group's kernels, and lists the contacts in the order of the pairs.
 */
public final class Narrowphase {
  private final Bodies bodies;
  private final BoxClipper clipper = new BoxClipper();
  private final float[] rows = new float[Rows.LENGTH];

  /** For each lane: its bodies. */
  private final int[] bodiesA = new int[Rows.LANE_COUNT];

  private final int[] bodiesB = new int[Rows.LANE_COUNT];

  /** For each group: the lane after its last. */
  private final int[] ends = new int[Group.COUNT];

  /** The lane of each pair of the batch, and later of each contact. */
  private final int[] lanes = new int[Rows.BATCH];

  public Narrowphase(Bodies bodies) {
    this.bodies = bodies;
  }

  /** Replaces a table's contacts by those of a range of sorted pairs. */
  public void collide(long[] pairs, int from, int to, ContactTable table) {
    int capacity = table.capacity();
    table.size = 0;
    for (int first = from; first < to; first += Rows.BATCH) {
      int count = Math.min(Rows.BATCH, to - first);
      group(pairs, first, count);
      collideSpheres(Group.firstLane(Group.SPHERE_SPHERE), ends[Group.SPHERE_SPHERE]);
      collideBoxesWithSpheres(Group.firstLane(Group.BOX_SPHERE), ends[Group.BOX_SPHERE]);
      collideBoxes(Group.firstLane(Group.BOX_BOX), ends[Group.BOX_BOX]);
      int touching = keepTouching(count);
      table.reserve(table.size + touching);
      writeContacts(touching, table);
      writeDetails(touching, table);
      table.size += touching;
    }
    if (table.capacity() > capacity || capacity == 0) {
      // Growing in steps may have ended with no headroom.
      table.resize(table.size);
    }
  }

  private void group(long[] pairs, int first, int count) {
    byte[] kinds = bodies.kinds;
    for (int group = 0; group < Group.COUNT; group++) {
      ends[group] = Group.firstLane(group);
    }
    for (int k = 0; k < count; k++) {
      int a = Pair.first(pairs[first + k]);
      int b = Pair.second(pairs[first + k]);
      int lane = ends[Group.of(kinds[a], kinds[b])]++;
      int swap = (a ^ b) & ((kinds[a] - kinds[b]) >> 31);
      bodiesA[lane] = a ^ swap;
      bodiesB[lane] = b ^ swap;
      lanes[k] = lane;
    }
  }

  private void collideSpheres(int from, int to) {
    Staging.offsets(bodies.positions, bodiesA, bodies.positions, bodiesB, rows, from, to);
    Staging.radii(bodies.sizes, 3, bodiesA, rows, SIZE_A, from, to);
    Staging.radii(bodies.sizes, 3, bodiesB, rows, SIZE_B, from, to);
    if (to > from) {
      SphereSphere.measure(rows, from, to);
      SphereSphere.locate(rows, from, to);
    }
  }

  private void collideBoxesWithSpheres(int from, int to) {
    Staging.offsets(bodies.positions, bodiesA, bodies.positions, bodiesB, rows, from, to);
    Staging.rotations(bodies.rotations, bodiesA, rows, ROTATION_A, from, to);
    Staging.halfExtents(bodies.sizes, bodiesA, rows, SIZE_A, from, to);
    Staging.radii(bodies.sizes, 3, bodiesB, rows, SIZE_B, from, to);
    if (to > from) {
      BoxSphere.measure(rows, from, to);
      BoxSphere.locate(rows, from, to);
    }
  }

  private void collideBoxes(int from, int to) {
    putLargerFirst(from, to);
    Staging.offsets(bodies.positions, bodiesA, bodies.positions, bodiesB, rows, from, to);
    Staging.rotations(bodies.rotations, bodiesA, rows, ROTATION_A, from, to);
    Staging.rotations(bodies.rotations, bodiesB, rows, ROTATION_B, from, to);
    Staging.halfExtents(bodies.sizes, bodiesA, rows, SIZE_A, from, to);
    Staging.halfExtents(bodies.sizes, bodiesB, rows, SIZE_B, from, to);
    if (to > from) {
      BoxBox.measure(rows, from, to);
      BoxBox.locate(rows, clipper, from, to);
    }
  }

  /** The point is found on B and relative to it, which is most exact if B is the smaller. */
  private void putLargerFirst(int from, int to) {
    float[] sizes = bodies.sizes;
    for (int lane = from; lane < to; lane++) {
      int a = bodiesA[lane];
      int b = bodiesB[lane];
      float sizeA = sizes[3 * a] + sizes[3 * a + 1] + sizes[3 * a + 2];
      float sizeB = sizes[3 * b] + sizes[3 * b + 1] + sizes[3 * b + 2];
      int swap = (a ^ b) & -Branchless.isNegative(sizeA - sizeB);
      bodiesA[lane] = a ^ swap;
      bodiesB[lane] = b ^ swap;
    }
  }

  private int keepTouching(int count) {
    int kept = 0;
    for (int k = 0; k < count; k++) {
      int lane = lanes[k];
      lanes[kept] = lane;
      kept += Rows.touches(rows, lane);
    }
    return kept;
  }

  private void writeContacts(int count, ContactTable table) {
    double[] positions = bodies.positions;
    long[] pairs = table.pairs;
    float[] geometry = table.geometry;
    double[] points = table.points;
    for (int k = 0, contact = table.size; k < count; k++, contact++) {
      int lane = lanes[k];
      int a = bodiesA[lane];
      int b = bodiesB[lane];
      float direction = (b - a) >> 31 | 1;
      float depth = rows[DEPTH + lane];
      pairs[contact] = Pair.ordered(a, b);
      // The first is the larger of the depth and zero. Adding zero clears a negative zero.
      geometry[4 * contact] = 0.5f * (depth + Math.abs(depth));
      geometry[4 * contact + 1] = direction * rows[NORMAL + X + lane] + 0f;
      geometry[4 * contact + 2] = direction * rows[NORMAL + Y + lane] + 0f;
      geometry[4 * contact + 3] = direction * rows[NORMAL + Z + lane] + 0f;
      points[3 * contact] = positions[3 * b] + rows[POINT + X + lane];
      points[3 * contact + 1] = positions[3 * b + 1] + rows[POINT + Y + lane];
      points[3 * contact + 2] = positions[3 * b + 2] + rows[POINT + Z + lane];
    }
  }

  /** Applies what only some worlds use: sensors and manifolds. */
  private void writeDetails(int count, ContactTable table) {
    if (!table.hasManifolds && !bodies.hasHadSensors()) {
      return;
    }
    for (int k = 0, contact = table.size; k < count; k++, contact++) {
      int lane = lanes[k];
      if ((bodies.sensors.bit(bodiesA[lane]) | bodies.sensors.bit(bodiesB[lane])) != 0) {
        table.clearGeometry(contact);
      } else if (table.hasManifolds && lane >= Group.firstLane(Group.BOX_BOX)) {
        clipper.writeManifold(rows, lane, table, contact);
      } else if (table.hasManifolds) {
        table.setSinglePointManifold(contact);
      }
    }
  }
}
