package dev.graze.internal.convex;

import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;

/** Rays against the commonest solids, in closed form. The others are left to {@link ConvexCast}. */
final class RayCast {
  static final int MISS = 0;
  static final int HIT = 1;
  static final int UNDECIDED = 2;

  /** Lets a ray that only touches hit, as a share of the coordinates' magnitude. */
  private static final double GRACE = 1e-13;

  /** A ray that passes this near a triangle's edge, as a share of its size, needs a closer look. */
  private static final double DOUBT = 1e-8;

  private final Vec3 from = new Vec3();
  private final Vec3 along = new Vec3();
  private final Vec3 right = new Vec3();
  private final Vec3 up = new Vec3();

  int cast(Solid solid, Vec3 origin, Vec3 direction, double limit, Gap out) {
    from.setDifference(origin, solid.position);
    double grace = GRACE * (from.taxicabLength() + solid.size) + Float.MIN_NORMAL;
    int outcome =
        switch (solid.kind) {
          case Kind.SPHERE -> sphere(solid.rounding, direction, grace, out);
          case Kind.BOX -> box(solid, direction, grace, out);
          case Kind.TRIANGLE -> triangle(solid, direction, grace, out);
          default -> UNDECIDED;
        };
    if (outcome != HIT) {
      return outcome;
    }
    if (out.distance > limit + grace) {
      return MISS;
    }
    out.onA.setAlong(origin, direction, out.distance);
    out.onB.set(out.onA);
    return HIT;
  }

  /** Works from the ray's nearest point to the centre, which stays exact from far away. */
  private int sphere(double radius, Vec3 direction, double grace, Gap out) {
    double toNearest = -from.dot(direction);
    along.setAlong(from, direction, toNearest);
    double squaredMiss = along.squaredLength();
    if (squaredMiss > (radius + grace) * (radius + grace)) {
      return MISS;
    }
    double halfChord = Math.sqrt(Math.max(0, radius * radius - squaredMiss));
    if (toNearest + halfChord < -grace) {
      return MISS;
    }
    out.distance = Math.max(0, toNearest - halfChord);
    out.normal.setAlong(along, direction, -halfChord - Float.MIN_NORMAL);
    out.normal.normalise();
    return HIT;
  }

  private int box(Solid box, Vec3 direction, double grace, Gap out) {
    box.basis.toLocal(from, from);
    box.basis.toLocal(direction, along);
    // Mirrored so that the ray runs toward the positive end of each axis.
    double signX = Math.copySign(1.0, along.x);
    double signY = Math.copySign(1.0, along.y);
    double signZ = Math.copySign(1.0, along.z);
    double x = from.x * signX;
    double y = from.y * signY;
    double z = from.z * signZ;
    double paceX = 1 / (Math.abs(along.x) + Float.MIN_NORMAL);
    double paceY = 1 / (Math.abs(along.y) + Float.MIN_NORMAL);
    double paceZ = 1 / (Math.abs(along.z) + Float.MIN_NORMAL);
    Vec3 half = box.half;
    double enterX = (-half.x - x - grace) * paceX;
    double enterY = (-half.y - y - grace) * paceY;
    double enterZ = (-half.z - z - grace) * paceZ;
    double enter = Math.max(enterX, Math.max(enterY, enterZ));
    double exit =
        Math.min(
            (half.x - x + grace) * paceX,
            Math.min((half.y - y + grace) * paceY, (half.z - z + grace) * paceZ));
    if (enter > exit || exit < 0) {
      return MISS;
    }
    double exact;
    if (enter == enterX) {
      exact = (-half.x - x) * paceX;
      box.basis.toOuter(-signX, 0, 0, out.normal);
    } else if (enter == enterY) {
      exact = (-half.y - y) * paceY;
      box.basis.toOuter(0, -signY, 0, out.normal);
    } else {
      exact = (-half.z - z) * paceZ;
      box.basis.toOuter(0, 0, -signZ, out.normal);
    }
    out.distance = enter > 0 ? Math.min(exact, exit) : 0;
    return HIT;
  }

  /**
   * Looks along the ray, as in Woop, Benthin and Wald's watertight test (JCGT 2013). A corner lands
   * on the same spot for every triangle that shares it, and rounding cannot flip the side of an
   * edge, so no ray slips between neighbours.
   */
  private int triangle(Solid triangle, Vec3 direction, double grace, Gap out) {
    right.setPerpendicular(direction);
    up.setCross(direction, right);
    double originRight = from.dot(right);
    double originUp = from.dot(up);
    double ax = triangle.a.dot(right) - originRight;
    double ay = triangle.a.dot(up) - originUp;
    double bx = triangle.b.dot(right) - originRight;
    double by = triangle.b.dot(up) - originUp;
    double cx = triangle.c.dot(right) - originRight;
    double cy = triangle.c.dot(up) - originUp;
    double shareA = bx * cy - by * cx;
    double shareB = cx * ay - cy * ax;
    double shareC = ax * by - ay * bx;
    double area = shareA + shareB + shareC;
    double disagreement = Math.abs(shareA) + Math.abs(shareB) + Math.abs(shareC) - Math.abs(area);
    double doubt = DOUBT * triangle.size * triangle.size;
    if (disagreement > doubt) {
      return MISS;
    }
    if (disagreement > 0 || Math.abs(area) <= doubt) {
      return UNDECIDED;
    }
    double distance =
        (shareA * triangle.a.dot(direction)
                    + shareB * triangle.b.dot(direction)
                    + shareC * triangle.c.dot(direction))
                / area
            - from.dot(direction);
    if (distance < -grace) {
      return MISS;
    }
    out.distance = distance > grace ? distance : 0;
    right.setDifference(triangle.b, triangle.a);
    up.setDifference(triangle.c, triangle.a);
    out.normal.setCross(right, up);
    out.normal.scale(-Math.copySign(1.0, area));
    out.normal.normalise();
    return HIT;
  }
}
