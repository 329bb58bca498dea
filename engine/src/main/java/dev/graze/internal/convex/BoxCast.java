package dev.graze.internal.convex;

import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;

/**
 * Casts one box against another, by the times at which they overlap along each of the 15 axes that
 * could separate them. A capsule counts as a box with no width. The last axis to close gives the
 * normal, or at the start the one with the least overlap.
 */
final class BoxCast {
  private static final int AXES = 15;
  private static final int AXIS_MASK = 15;

  /** Edges that are nearer to parallel than this sine give no axis. */
  private static final double PARALLEL = 1e-6;

  /** B's axes in A's frame. Each has its x and y again after its z, so that no index wraps. */
  private static final int ROW = 5;

  private final double[] turn = new double[ROW * ROW];
  private final double[] halfA = new double[ROW];
  private final double[] halfB = new double[ROW];
  private final double[] offset = new double[ROW];
  private final double[] way = new double[ROW];

  // For each axis: its length, and along it B's offset, B's speed and the reach of the two cores.
  private final double[] lengths = new double[AXES];
  private final double[] offsets = new double[AXES];
  private final double[] speeds = new double[AXES];
  private final double[] reaches = new double[AXES];

  private final Vec3 spare = new Vec3();
  private final Vec3 edgeA = new Vec3();
  private final Vec3 edgeB = new Vec3();

  static boolean handles(Solid a, Solid b) {
    return a.kind <= Kind.BOX && b.kind <= Kind.BOX && Math.min(a.kind, b.kind) > Kind.SPHERE;
  }

  /** Does as {@link SupportCast#approach} does. */
  int approach(Solid a, Solid b, Vec3 direction, double limit, double touching, Gap out) {
    load(a, b, direction);
    measureAxes();
    double rounding = a.rounding + b.rounding;
    // The times and the gaps carry their axes in their lowest bits.
    long enter = 0;
    long leave = bits(limit + 0.0);
    long widest = Long.MIN_VALUE;
    for (int axis = 0; axis < AXES; axis++) {
      double length = lengths[axis];
      if (length > PARALLEL) {
        double reach = reaches[axis] + length * (rounding + touching / 2);
        double ahead = -offsets[axis] * Math.copySign(1.0, speeds[axis]);
        double pace = 1 / (Math.abs(speeds[axis]) + Float.MIN_NORMAL);
        enter = Math.max(enter, (bits((ahead - reach) * pace) & ~AXIS_MASK) | axis);
        leave = Math.min(leave, bits((ahead + reach) * pace));
        long gap = bits((Math.abs(ahead) - reaches[axis]) / length);
        widest = Math.max(widest, ((gap ^ (gap >> 63 >>> 1)) & ~AXIS_MASK) | axis);
      }
    }
    int axis = (int) widest & AXIS_MASK;
    out.distance = 0;
    if (Math.abs(offsets[axis]) - reaches[axis] > lengths[axis] * (rounding + touching)) {
      if ((enter & ~AXIS_MASK) > leave) {
        return RayCast.MISS;
      }
      axis = (int) enter & AXIS_MASK;
      out.distance = Double.longBitsToDouble(enter & ~AXIS_MASK);
    }
    if (!findPoints(a, b, axis, direction, touching, out)) {
      return RayCast.UNDECIDED;
    }
    out.roundPoints(a, b);
    return RayCast.HIT;
  }

  /** They order as the number does, except among negative ones. */
  private static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }

  private void load(Solid a, Solid b, Vec3 direction) {
    store(a.half, halfA, 0);
    store(b.half, halfB, 0);
    spare.setDifference(b.position, a.position);
    a.basis.toLocal(spare, spare);
    store(spare, offset, 0);
    a.basis.toLocal(direction, spare);
    store(spare, way, 0);
    for (int j = 0; j < 3; j++) {
      b.basis.axis(j, spare);
      a.basis.toLocal(spare, spare);
      store(spare, turn, ROW * j);
    }
    System.arraycopy(turn, 0, turn, 3 * ROW, 2 * ROW);
  }

  private static void store(Vec3 vector, double[] rows, int at) {
    vector.store(rows, at);
    rows[at + 3] = vector.x;
    rows[at + 4] = vector.y;
  }

  /** The axes are A's three, B's three, and then A's edge i across B's edge j. */
  private void measureAxes() {
    for (int i = 0; i < 3; i++) {
      double reachOfB = 0;
      double reachOfA = 0;
      double along = 0;
      double speed = 0;
      for (int j = 0; j < 3; j++) {
        reachOfB += Math.abs(turn[ROW * j + i]) * halfB[j];
        reachOfA += Math.abs(turn[ROW * i + j]) * halfA[j];
        along += turn[ROW * i + j] * offset[j];
        speed += turn[ROW * i + j] * way[j];
        double first = turn[ROW * j + i + 1];
        double second = turn[ROW * j + i + 2];
        setAxis(
            6 + 3 * i + j,
            Math.sqrt(first * first + second * second),
            offset[i + 2] * first - offset[i + 1] * second,
            way[i + 2] * first - way[i + 1] * second,
            halfA[i + 1] * Math.abs(second)
                + halfA[i + 2] * Math.abs(first)
                + halfB[j + 1] * Math.abs(turn[ROW * (j + 2) + i])
                + halfB[j + 2] * Math.abs(turn[ROW * (j + 1) + i]));
      }
      setAxis(i, 1, offset[i], way[i], halfA[i] + reachOfB);
      setAxis(3 + i, 1, along, speed, halfB[i] + reachOfA);
    }
  }

  private void setAxis(int axis, double length, double along, double speed, double reach) {
    lengths[axis] = length;
    offsets[axis] = along;
    speeds[axis] = speed;
    reaches[axis] = reach;
  }

  /**
   * Finds the points of the cores that face each other along an axis, and says whether they do.
   * They may not where faces or edges are parallel, or where a capsule is yet to reach a corner.
   */
  private boolean findPoints(Solid a, Solid b, int axis, Vec3 direction, double touching, Gap out) {
    Vec3 normal = out.normal;
    if (axis < 6) {
      (axis < 3 ? a : b).basis.axis(axis % 3, normal);
    } else {
      a.basis.axis(axis / 3 - 2, edgeA);
      b.basis.axis(axis % 3, edgeB);
      normal.setCross(edgeA, edgeB);
    }
    double along = offsets[axis] + out.distance * speeds[axis];
    normal.scale(Math.copySign(1 / lengths[axis], along));
    double gap = (Math.abs(along) - reaches[axis]) / lengths[axis];
    if (axis < 3) {
      b.support(normal, -1, out.onB);
      out.onB.addScaled(direction, out.distance);
      out.onA.setAlong(out.onB, normal, -gap);
    } else {
      a.support(normal, 1, out.onA);
      if (axis >= 6) {
        b.support(normal, -1, spare);
        spare.addScaled(direction, out.distance);
        spare.setDifference(spare, out.onA);
        edgeB.setCross(edgeB, normal);
        out.onA.addScaled(edgeA, spare.dot(edgeB) / edgeA.dot(edgeB));
      }
      out.onB.setAlong(out.onA, normal, gap);
    }
    spare.setAlong(out.onB, direction, -out.distance);
    double stray =
        PointGap.squaredOutsideBox(b, spare, spare) + PointGap.squaredOutsideBox(a, out.onA, spare);
    return stray <= 1e-4 * touching * touching;
  }
}
