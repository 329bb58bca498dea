package dev.graze.internal.narrowphase;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Manifold;
import dev.graze.internal.convex.ManifoldClipper;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.pieces.Collider;
import dev.graze.internal.pieces.Touches;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Vec3;
import dev.graze.shape.HeightField;

/**
 * The pairs that have no kernel or have a fast body, one at a time, and the manifolds of capsules.
 */
final class GeneralPairs {
  private final Bodies bodies;
  private final Collider collider = new Collider(ConvexPair.COARSE);
  private final ManifoldClipper clipper = new ManifoldClipper();
  private final Manifold manifold = new Manifold();
  private final Solid a = new Solid();
  private final Solid b = new Solid();
  private final Gap gap = new Gap();
  private final Vec3 origin = new Vec3();
  private final Vec3 point = new Vec3();
  private final Vec3 corner = new Vec3();
  private final Impacts impacts;

  @SuppressWarnings("unused") // See BodyTable.prefetchPoses.
  private int prefetched;

  GeneralPairs(Bodies bodies) {
    this.bodies = bodies;
    impacts = new Impacts(bodies, collider);
  }

  /** Brings what a batch's lanes will read into the cache. In each, A is of the later kind. */
  void prefetch(int[] bodiesA, int[] bodiesB, int from, int to) {
    int bits = bodies.prefetchShapes(bodiesA, from, to) ^ bodies.prefetchShapes(bodiesB, from, to);
    for (int lane = from, field = -1; lane < to; lane++) {
      if (bodies.kinds[bodiesA[lane]] == Kind.HEIGHT_FIELD) {
        if (field != bodiesA[lane]) {
          field = bodiesA[lane];
          a.load(bodies, field);
          origin.load(bodies.positions, 3 * field);
        }
        point.load(bodies.positions, 3 * bodiesB[lane]);
        point.setDifference(point, origin);
        a.basis.toLocal(point, point);
        bits ^= ((HeightField) a.shape()).grid().prefetch(point.x, point.z);
      }
    }
    prefetched = bits;
  }

  /** Appends a pair's contacts to a table. */
  void collide(long pair, ContactTable table) {
    load(pair);
    boolean isSensor =
        (bodies.sensors.bit(Pair.first(pair)) | bodies.sensors.bit(Pair.second(pair))) != 0;
    double travelled =
        bodies.motion.isEitherFast(Pair.first(pair), Pair.second(pair))
            ? impacts.cast(pair, a, b)
            : Double.POSITIVE_INFINITY;
    if (travelled > 0 && travelled < Double.POSITIVE_INFINITY) {
      impacts.append(isSensor, table);
      return;
    }
    int first = table.size;
    collideAtEnd(pair, isSensor, table);
    if (travelled == 0 && !isSensor) {
      impacts.appendMissed(a, b, table, first);
    } else if (travelled == 0 && table.size == first) {
      impacts.append(true, table);
    }
  }

  private void collideAtEnd(long pair, boolean isSensor, ContactTable table) {
    if (isSensor) {
      if (collider.overlap(a, b)) {
        table.clearGeometry(table.append(pair, bodies.size()));
      }
      return;
    }
    Touches touches = collider.contacts(a, b, table.hasManifolds);
    for (int i = 0; i < touches.size(); i++) {
      Gap found = touches.get(i).gap;
      int contact = table.append(pair, bodies.size());
      table.parts[contact] = Pair.of(found.partA, found.partB);
      table.geometry[4 * contact] = (float) found.depth();
      found.normal.store(table.geometry, 4 * contact + 1);
      point.setMidpoint(found.onA, found.onB);
      corner.setAlong(origin, point, 1);
      corner.store(table.points, 3 * contact);
      if (table.hasManifolds) {
        write(touches.get(i).manifold, table, contact);
      }
    }
  }

  /** Adds the manifold to a convex pair's contact that a kernel found. */
  void writeManifold(ContactTable table, int contact) {
    load(table.pairs[contact]);
    gap.distance = -table.geometry[4 * contact];
    gap.normal.load(table.geometry, 4 * contact + 1);
    gap.normal.normalise();
    point.load(table.points, 3 * contact);
    point.setDifference(point, origin);
    gap.onA.setAlong(point, gap.normal, -gap.distance / 2);
    gap.onB.setAlong(point, gap.normal, gap.distance / 2);
    manifold.clear();
    clipper.extend(manifold, a, b, gap);
    clipper.complete(manifold, gap, ConvexPair.slack(a, b));
    write(manifold, table, contact);
  }

  private void load(long pair) {
    a.load(bodies, Pair.first(pair));
    b.load(bodies, Pair.second(pair));
    origin.load(bodies.positions, 3 * Pair.first(pair));
    b.position.load(bodies.positions, 3 * Pair.second(pair));
    b.position.setDifference(b.position, origin);
  }

  /** Writes a manifold relative to {@link #point}. */
  private void write(Manifold found, ContactTable table, int contact) {
    table.manifoldSizes[contact] = (byte) found.size();
    for (int k = 0; k < found.size(); k++) {
      int at = ContactTable.manifoldOffset(contact, k);
      table.manifolds[at] = (float) found.depth(k);
      found.point(k, corner);
      corner.setDifference(corner, point);
      corner.store(table.manifolds, at + 1);
    }
  }
}
