package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.DEPTH;
import static dev.graze.internal.narrowphase.Rows.NORMAL;
import static dev.graze.internal.narrowphase.Rows.POINT;
import static dev.graze.internal.narrowphase.Rows.X;
import static dev.graze.internal.narrowphase.Rows.Y;
import static dev.graze.internal.narrowphase.Rows.Z;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Pair;
import org.jspecify.annotations.Nullable;

/**
 * One thread's narrowphase. It takes candidate pairs a batch at a time, groups them by their
 * shapes, runs each group's kernels, and lists the contacts in the order of the pairs.
 */
public final class Narrowphase {
  /** So few bodies stay in the cache from one stage to the next. */
  private static final int CACHED_BODIES = 4096;

  private final Bodies bodies;
  private final Kernels kernels;
  private final float[] rows;
  private final int[] bodiesA;
  private final int[] bodiesB;

  /** Made when first needed, since it is large. */
  private @Nullable GeneralPairs general;

  /** For each group: the lane after its last. */
  private final int[] ends = new int[Group.COUNT];

  /** The lane of each pair of the batch, and later of each contact. */
  private final int[] lanes = new int[Rows.BATCH];

  @SuppressWarnings("unused") // See BodyTable.prefetchPoses.
  private int prefetched;

  public Narrowphase(Bodies bodies) {
    this.bodies = bodies;
    kernels = new Kernels(bodies);
    rows = kernels.rows;
    bodiesA = kernels.bodiesA;
    bodiesB = kernels.bodiesB;
  }

  /** Replaces a table's contacts by those of a range of sorted pairs. */
  public void collide(long[] pairs, int from, int to, ContactTable table) {
    int capacity = table.capacity();
    table.size = 0;
    for (int first = from; first < to; first += Rows.BATCH) {
      int count = Math.min(Rows.BATCH, to - first);
      if (bodies.capacity() > CACHED_BODIES) {
        prefetch(pairs, first, count);
      }
      group(pairs, first, count);
      boolean anyGeneral = false;
      for (int group = 0; group < Group.COUNT; group++) {
        if (ends[group] > Group.firstLane(group)) {
          anyGeneral |= kernels.run(group, Group.firstLane(group), ends[group]);
        }
      }
      int touching = keepTouching(count);
      if (anyGeneral) {
        general().prefetch(bodiesA, bodiesB, Group.firstLane(Group.GENERAL), ends[Group.GENERAL]);
        writeMixed(touching, table);
      } else {
        write(0, touching, table);
      }
    }
    if (table.capacity() > capacity || capacity == 0) {
      // Growing in steps may have ended with no headroom.
      table.resize(table.size);
    }
  }

  /** The first bodies of sorted pairs come in order, but the second may be anywhere in memory. */
  private void prefetch(long[] pairs, int first, int count) {
    for (int k = 0; k < count; k++) {
      lanes[k] = Pair.second(pairs[first + k]);
    }
    prefetched += bodies.prefetchSizes(lanes, 0, count) + bodies.prefetchPoses(lanes, 0, count);
  }

  private void group(long[] pairs, int first, int count) {
    byte[] kinds = bodies.kinds;
    boolean anyFast = bodies.motion.fastCount() > 0;
    for (int group = 0; group < Group.COUNT; group++) {
      ends[group] = Group.firstLane(group);
    }
    for (int k = 0; k < count; k++) {
      int a = Pair.first(pairs[first + k]);
      int b = Pair.second(pairs[first + k]);
      boolean fast = anyFast && bodies.motion.isEitherFast(a, b);
      int lane = ends[fast ? Group.GENERAL : Group.of(kinds[a], kinds[b])]++;
      int swap = (a ^ b) & ((kinds[a] - kinds[b]) >> 31);
      bodiesA[lane] = a ^ swap;
      bodiesB[lane] = b ^ swap;
      lanes[k] = lane;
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

  /** Lets each general pair add its contacts between those of the kernels. */
  private void writeMixed(int count, ContactTable table) {
    int written = 0;
    for (int k = 0; k < count; k++) {
      if (Rows.isGeneral(rows, lanes[k])) {
        write(written, k, table);
        written = k + 1;
        general().collide(Pair.ordered(bodiesA[lanes[k]], bodiesB[lanes[k]]), table);
      }
    }
    write(written, count, table);
  }

  private void write(int from, int to, ContactTable table) {
    if (to > from) {
      table.reserve(table.size + to - from);
      writeContacts(from, to, table);
      if (table.hasManifolds) {
        writeManifolds(from, to, table);
      }
      if (bodies.hasHadSensors()) {
        clearSensors(from, to, table);
      }
      table.size += to - from;
    }
  }

  private void writeContacts(int from, int to, ContactTable table) {
    double[] positions = bodies.positions;
    long[] pairs = table.pairs;
    float[] geometry = table.geometry;
    double[] points = table.points;
    for (int k = from, contact = table.size; k < to; k++, contact++) {
      int lane = lanes[k];
      int a = bodiesA[lane];
      int b = bodiesB[lane];
      float direction = (b - a) >> 31 | 1;
      float depth = rows[DEPTH + lane];
      pairs[contact] = Pair.ordered(a, b);
      table.parts[contact] = 0;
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

  /** Starts each as a single point, which is all that a pair with a sphere has. */
  private void writeManifolds(int from, int to, ContactTable table) {
    BoxClipper clipper = kernels.clipper;
    int boxPairs = 0;
    for (int k = from, contact = table.size; k < to; k++, contact++) {
      int group = Group.ofLane(lanes[k]);
      table.setSinglePointManifold(contact);
      clipper.lanes[boxPairs] = lanes[k];
      clipper.contacts[boxPairs] = contact;
      boxPairs += 1 - Branchless.isNonZero(group - Group.BOX_BOX);
      if (Group.hasLongContact(group)) {
        general().writeManifold(table, contact);
      }
    }
    clipper.writeManifolds(rows, boxPairs, table);
  }

  private void clearSensors(int from, int to, ContactTable table) {
    for (int k = from, contact = table.size; k < to; k++, contact++) {
      if ((bodies.sensors.bit(bodiesA[lanes[k]]) | bodies.sensors.bit(bodiesB[lanes[k]])) != 0) {
        table.clearGeometry(contact);
      }
    }
  }

  private GeneralPairs general() {
    if (general == null) {
      general = new GeneralPairs(bodies);
    }
    return general;
  }
}
