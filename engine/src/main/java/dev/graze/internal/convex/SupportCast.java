package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/**
 * The quick way of {@link ConvexCast}, for pairs with no closed form. B steps forward whenever the
 * search finds a plane between the two, and the search goes on with the points that it has (van den
 * Bergen, "Ray Casting against General Convex Objects", 2004).
 */
final class SupportCast {
  private static final int MAX_STEPS = 40;

  private final Difference difference = new Difference();
  private final Simplex simplex = new Simplex(difference);
  private final Vec3 normal = new Vec3();
  private final Vec3 shift = new Vec3();

  /**
   * Moves B, and leaves how far in the gap. The outcome is {@link RayCast#UNDECIDED} if they touch
   * at the start, or if rounding stops the search.
   */
  int approach(Solid a, Solid b, Vec3 direction, double limit, double touching, Gap out) {
    double rounding = a.rounding + b.rounding;
    a.restartSupport();
    b.restartSupport();
    difference.clear();
    simplex.clear();
    a.inner(shift);
    b.inner(normal);
    normal.setDifference(normal, shift);
    normal.normalise();
    out.distance = 0;
    double clearance = Double.NEGATIVE_INFINITY;
    for (int step = 0; step < MAX_STEPS; step++) {
      double gap = -difference.extend(a, b, normal) - rounding;
      boolean moves = gap > touching;
      if (moves) {
        double closing = -normal.dot(direction);
        double stride = (gap - touching / 2) / closing;
        if (!(closing > 0 && out.distance + stride <= limit)) {
          return RayCast.MISS;
        }
        out.distance += stride;
        shift.setScaled(direction, stride);
        b.position.add(shift);
        difference.moveOrigin(shift);
        simplex.refresh();
        gap = touching / 2;
      }
      if (moves || gap > clearance) {
        clearance = gap;
        out.normal.set(normal);
      }
      boolean cameNearer = simplex.add(difference.last());
      double upper = Math.sqrt(simplex.squaredDistance);
      if (clearance > 0 && upper - rounding - clearance <= ConvexCast.ROUGHLY * touching) {
        double travelled = out.distance;
        simplex.writeWitnesses(out);
        if (rounding > 0) {
          out.distance = upper;
          out.alignPoints(a.rounding > b.rounding);
        }
        out.round(a, b);
        out.distance = travelled;
        return RayCast.HIT;
      }
      if (upper <= rounding || !(moves || cameNearer)) {
        break;
      }
      normal.setScaled(simplex.nearest, -1 / upper);
    }
    return RayCast.UNDECIDED;
  }
}
