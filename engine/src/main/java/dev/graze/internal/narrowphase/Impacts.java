package dev.graze.internal.narrowphase;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.pieces.Collider;
import dev.graze.internal.pieces.Touches;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Vec3;

/**
 * What two bodies meet on their way through a tick, if either is fast. Each goes in a straight
 * line, with its new rotation all the way. The work is done as seen from A.
 */
final class Impacts {
  private final Bodies bodies;
  private final Collider collider;
  private final Gap gap = new Gap();
  private final Vec3 end = new Vec3();
  private final Vec3 stepOfA = new Vec3();
  private final Vec3 direction = new Vec3();
  private final Vec3 point = new Vec3();
  private long pair;
  private double length;

  Impacts(Bodies bodies, Collider collider) {
    this.bodies = bodies;
    this.collider = collider;
  }

  /**
   * Casts a pair whose solids are at their new poses, and leaves them there.
   *
   * @return how far B goes before they touch, or infinity if they do not or neither overtakes
   */
  double cast(long bodyPair, Solid a, Solid b) {
    pair = bodyPair;
    bodies.motion.step(Pair.first(pair), stepOfA);
    bodies.motion.step(Pair.second(pair), direction);
    direction.setDifference(direction, stepOfA);
    length = direction.normalise();
    goToStart(b);
    boolean hit = length > 0 && collider.cast(a, b, direction, length, gap);
    b.position.set(end);
    return hit ? gap.distance : Double.POSITIVE_INFINITY;
  }

  /** Appends the contact that {@link #cast} found. */
  void append(boolean isSensor, ContactTable table) {
    append(gap, gap.distance, isSensor, table);
  }

  /**
   * For a pair that touched at the start, appends what its contacts at the end do not tell: where
   * it pushed through, and the first piece that it met beyond those that it touched.
   */
  void appendMissed(Solid a, Solid b, ContactTable table, int firstAtEnd) {
    int pastEnd = table.size;
    goToStart(b);
    Touches start = collider.contacts(a, b, false);
    for (int i = 0; i < start.size(); i++) {
      Gap touch = start.get(i).gap;
      if (length * touch.normal.dot(direction) < -ConvexPair.slack(a, b)
          && !table.anyFaces(touch.normal, firstAtEnd, pastEnd)) {
        append(touch, 0, false, table);
      }
    }
    if (collider.castPastContacts(a, b, direction, length, gap)) {
      append(false, table);
    }
    b.position.set(end);
  }

  private void goToStart(Solid b) {
    end.set(b.position);
    point.load(bodies.motion.starts, 3 * Pair.first(pair));
    b.position.load(bodies.motion.starts, 3 * Pair.second(pair));
    b.position.setDifference(b.position, point);
  }

  private void append(Gap found, double travelled, boolean isSensor, ContactTable table) {
    int contact = table.append(pair, bodies.size());
    double time = Math.min(1, travelled / length);
    if (isSensor) {
      table.clearGeometry(contact);
    } else {
      table.parts[contact] = Pair.of(found.partA, found.partB);
      table.geometry[4 * contact] = 0;
      found.normal.store(table.geometry, 4 * contact + 1);
      point.load(bodies.motion.starts, 3 * Pair.first(pair));
      point.addScaled(stepOfA, time);
      point.addScaled(found.onA, 0.5);
      point.addScaled(found.onB, 0.5);
      point.store(table.points, 3 * contact);
      if (table.hasManifolds) {
        table.setSinglePointManifold(contact);
      }
    }
    table.setTime(contact, (float) time);
  }
}
