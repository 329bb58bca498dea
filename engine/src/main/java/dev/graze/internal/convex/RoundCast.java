package dev.graze.internal.convex;

import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Vec3;

/**
 * Casts a sphere or a capsule against a sphere, a capsule or a box, or the reverse. One core is a
 * segment and the other a box, perhaps flat, in whose frame the work is done. Newton's method finds
 * the segment's nearest point and the time of impact together.
 */
final class RoundCast {
  /** The nearest point may go round in circles, and is then left to a slower search. */
  private static final int MAX_STEPS = 12;

  private final Vec3 centre = new Vec3();
  private final Vec3 span = new Vec3();
  private final Vec3 way = new Vec3();

  static boolean handles(Solid a, Solid b) {
    return a.kind <= Kind.BOX && b.kind <= Kind.BOX && Kind.isRounded(Math.min(a.kind, b.kind));
  }

  /** Does as {@link SupportCast#approach} does. */
  int approach(Solid a, Solid b, Vec3 direction, double limit, double touching, Gap out) {
    boolean boxIsA = a.kind >= b.kind;
    Solid box = boxIsA ? a : b;
    Solid round = boxIsA ? b : a;
    boolean isSegment = round.kind == Kind.CAPSULE;
    centre.setDifference(round.position, box.position);
    box.basis.toLocal(centre, centre);
    way.setScaled(direction, boxIsA ? 1 : -1);
    box.basis.toLocal(way, way);
    span.set(0, 0, 0);
    double along = 0;
    if (isSegment) {
      round.basis.yAxis(round.half.y, span);
      box.basis.toLocal(span, span);
      along = clamp(-centre.dot(span) / (span.squaredLength() + Double.MIN_NORMAL));
    }
    double rounding = a.rounding + b.rounding;
    Vec3 half = box.half;
    out.distance = 0;
    for (int step = 0; step < MAX_STEPS; step++) {
      if (isSegment) {
        along = nearer(along, half);
      }
      double x = PointGap.outside(centre.x + along * span.x, half.x);
      double y = PointGap.outside(centre.y + along * span.y, half.y);
      double z = PointGap.outside(centre.z + along * span.z, half.z);
      double upper = Math.sqrt(x * x + y * y + z * z);
      if (upper <= touching / 4) {
        break;
      }
      // How much nearer than this point the segment's end comes, times the distance.
      double slope = x * span.x + y * span.y + z * span.z;
      double doubt = Math.abs(slope) + along * slope;
      double gap = upper * (upper - rounding) - doubt;
      if (gap > upper * touching) {
        double closing = -(x * way.x + y * way.y + z * way.z);
        double stride = (gap - upper * touching / 2) / closing;
        if (!(closing > 0 && out.distance + stride <= limit)) {
          return RayCast.MISS;
        }
        out.distance += stride;
        centre.addScaled(way, stride);
      } else if (doubt <= 1e-6 * touching * upper) {
        out.normal.set(x, y, z);
        writeHit(box, along, upper, out);
        if (!boxIsA) {
          out.onA.addScaled(direction, out.distance);
          out.onB.addScaled(direction, out.distance);
          out.flip();
        }
        out.roundPoints(a, b);
        return RayCast.HIT;
      }
    }
    return RayCast.UNDECIDED;
  }

  /**
   * Takes a share of the span to the nearest point, if the same faces of the box are passed there.
   */
  private double nearer(double along, Vec3 half) {
    double x = PointGap.outside(centre.x + along * span.x, half.x);
    double y = PointGap.outside(centre.y + along * span.y, half.y);
    double z = PointGap.outside(centre.z + along * span.z, half.z);
    double bend =
        counts(x) * span.x * span.x + counts(y) * span.y * span.y + counts(z) * span.z * span.z;
    return clamp(along - (x * span.x + y * span.y + z * span.z) / (bend + Double.MIN_NORMAL));
  }

  private void writeHit(Solid box, double along, double distance, Gap out) {
    centre.addScaled(span, along);
    box.place(centre.x, centre.y, centre.z, out.onB);
    box.basis.toOuter(out.normal, out.normal);
    out.onA.setDifference(out.onB, out.normal);
    out.normal.scale(1 / distance);
  }

  private static int counts(double outside) {
    return Branchless.isNonZero(Double.doubleToRawLongBits(outside) << 1);
  }

  private static double clamp(double share) {
    return Math.min(1, Math.max(-1, share));
  }
}
