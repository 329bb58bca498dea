package dev.graze;

import static dev.graze.internal.support.Checks.present;
import static dev.graze.internal.support.Refusals.WHOLE;

import dev.graze.geometry.Frustum;
import dev.graze.internal.query.BatchSearch;
import dev.graze.internal.query.Searcher;
import dev.graze.internal.query.Selection;
import dev.graze.internal.query.ViewSearch;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.ArrayChecks;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.Quaternions;
import dev.graze.internal.support.Refusals;
import dev.graze.internal.walk.Walk;
import dev.graze.shape.Shape;
import java.util.function.LongPredicate;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Asks a world what a ray hits, what is in a region, and what is near. Get one from {@link
 * World#newQuery()} for each thread, and keep it: it owns the buffers that make queries free of
 * garbage. Each call returns the same {@link Hits}, which the next call overwrites.
 *
 * <p>A query sees every change made to the world before it, whether or not a tick came between. Its
 * settings, such as {@link #filter}, hold for all later calls until they are changed or {@link
 * #reset()}.
 *
 * <p>Directions and rotations may have any non-zero length, and ranges may be infinite. A NaN, a
 * zero direction or a negative range throws {@link IllegalArgumentException}.
 */
public final class Query {
  private final World world;
  private final Searcher searcher;
  private final Selection selection;
  private final ViewSearch views;
  private final BatchSearch batches;
  private final Hits hits;
  private final HitLists lists;

  /** Made at the first move, since it is large. */
  private @Nullable Move move;

  Query(World world, Searcher searcher) {
    this.world = world;
    this.searcher = searcher;
    selection = searcher.selection;
    views = new ViewSearch(searcher);
    batches = new BatchSearch(searcher);
    hits = new Hits(searcher.hits);
    lists = new HitLists(batches);
  }

  /** Finds only the bodies that a body with this filter could pair with, or any if it is null. */
  public Query filter(@Nullable Filter filter) {
    selection.filtered = filter != null;
    if (filter != null) {
      selection.category = filter.category();
      selection.mask = filter.mask();
    }
    return this;
  }

  /** Leaves out one body, such as the one that asks. The handle 0 leaves out none. */
  public Query ignore(long body) {
    selection.ignored = body;
    return this;
  }

  /**
   * Finds only the bodies whose handles pass a test, or any if it is null. The test may be asked
   * about bodies that are then not hit, in any order. It may read the world, but not change it.
   */
  public Query where(@Nullable LongPredicate predicate) {
    selection.predicate = predicate;
    return this;
  }

  /** Sets whether sensors are found. At first they are not. */
  public Query includeSensors(boolean included) {
    selection.sensors = included;
    return this;
  }

  /**
   * Asks about a past {@linkplain World#tickCount tick}, or a moment between two such as 41.25.
   * There, bodies are partway between their two poses, and all else is as in the earlier tick.
   *
   * @throws IllegalStateException unless the world keeps a {@linkplain WorldOptions#history()
   *     history}
   * @throws IllegalArgumentException if the tick is not kept, now or when a later call asks about
   *     it
   */
  public Query at(double tick) {
    selection.checkIdle();
    searcher.lookAt(tick);
    return this;
  }

  /**
   * Asks about the kept moment that is nearest the given one, which suits a tick that a client
   * names. While none is kept, as after a {@linkplain World#restore restore}, that is the present.
   *
   * @throws IllegalStateException unless the world keeps a {@linkplain WorldOptions#history()
   *     history}
   * @throws IllegalArgumentException if the tick is NaN
   */
  public Query atClamped(double tick) {
    double oldest = (double) world.oldestTick();
    double last = (double) world.tickCount();
    return oldest > last && searcher.canLookBack() && !Double.isNaN(tick)
        ? atPresent()
        : at(Math.min(Math.max(tick, oldest), last));
  }

  /** Asks about the world as it is, which a query does at first. */
  public Query atPresent() {
    selection.checkIdle();
    searcher.lookAtPresent();
    return this;
  }

  /** Returns to the first settings, which find every present body but the sensors. */
  public Query reset() {
    return atPresent().filter(null).ignore(Selection.NOBODY).where(null).includeSensors(false);
  }

  /**
   * Finds the first body along a ray, up to and including a range. A ray that starts in or on a
   * solid hits it at distance 0, with a normal against the ray.
   */
  public Hits rayClosest(Vector3dc origin, Vector3dc direction, double range) {
    return ray(origin, direction, range, 1);
  }

  /**
   * Finds the first body along each of many rays, as {@link #rayClosest(Vector3dc, Vector3dc,
   * double)} would, but faster. Bad input is refused before any result is written.
   */
  public void rayClosest(RayArrays rays, int count, RayHitArrays hits) {
    begin();
    present(Argument.RAYS, rays).check(count, searcher.direction);
    present(Argument.HITS, hits).check(count);
    searcher.subject.setBox(0, 0, 0);
    batches.rays(
        rays.origins(),
        rays.directions(),
        rays.ranges(),
        count,
        hits.bodies(),
        hits.distances(),
        hits.normals());
  }

  /**
   * Says whether a ray hits anything, as for a line of sight. It stops at the first hit it finds.
   */
  public boolean rayAny(Vector3dc origin, Vector3dc direction, double range) {
    return !ray(origin, direction, range, Searcher.ANY).isEmpty();
  }

  /** Finds every body along a ray, each where the ray first meets it, the nearest first. */
  public Hits rayAll(Vector3dc origin, Vector3dc direction, double range) {
    return ray(origin, direction, range, Searcher.ALL);
  }

  /** Lists the bodies that hold a point. */
  public Hits overlap(Vector3dc point) {
    setPoint(Argument.POINT, point);
    searcher.overlap();
    return hits;
  }

  /** Lists the bodies that touch a shape with no rotation. */
  public Hits overlap(Shape shape, Vector3dc position) {
    return overlap(shape, position, Quaternions.IDENTITY);
  }

  /** Lists the bodies that touch a posed shape. */
  public Hits overlap(Shape shape, Vector3dc position, Quaternionfc rotation) {
    setShape(shape, position, rotation);
    searcher.overlap();
    return hits;
  }

  /**
   * Lists the bodies that touch a shape at each of many positions.
   *
   * @param positions x, y and z for each
   * @param rotations a quaternion's x, y, z and w for each, or null for no rotation
   * @throws IllegalStateException if that would be more than 50,000,000 bodies in all
   */
  public HitLists overlap(
      Shape shape, double[] positions, float @Nullable [] rotations, int count) {
    begin();
    present(Argument.SHAPE, shape);
    Checks.count(count);
    Checks.length(Argument.POSITIONS, present(Argument.POSITIONS, positions).length, 3L * count);
    ArrayChecks.coordinates(Argument.POSITIONS, positions, 0, 3 * count);
    if (rotations != null) {
      Checks.length(Argument.ROTATIONS, rotations.length, 4L * count);
      ArrayChecks.rotations(rotations, 0, count);
    }
    searcher.subject.setShape(shape);
    searcher.subject.basis.setIdentity();
    lists.show(0);
    batches.overlaps(positions, rotations, count);
    lists.show(count);
    return lists;
  }

  /** Lists the bodies that touch the axis-aligned box between two corners. */
  public Hits overlapBox(Vector3dc min, Vector3dc max) {
    begin();
    Checks.point(Argument.MIN, min);
    Checks.point(Argument.MAX, max);
    if (min.x() > max.x() || min.y() > max.y() || min.z() > max.z()) {
      throw Refusals.invertedCorners();
    }
    searcher.overlap(min, max);
    return hits;
  }

  /** Finds the contacts of a shape with no rotation. */
  public Hits contacts(Shape shape, Vector3dc position) {
    return contacts(shape, position, Quaternions.IDENTITY);
  }

  /**
   * Finds the contacts that a posed shape would have in a tick, each with a depth, a normal and a
   * point. A body that is not convex may have several.
   *
   * @throws TooManyPairsException if too many triangles of one body touch the shape
   */
  public Hits contacts(Shape shape, Vector3dc position, Quaternionfc rotation) {
    setShape(shape, position, rotation);
    try {
      searcher.contacts();
    } catch (PairLimitException tooMany) {
      throw new TooManyPairsException(tooMany, world.size());
    }
    return hits;
  }

  /** Finds the first body that a shape with no rotation meets. */
  public Hits cast(Shape shape, Vector3dc position, Vector3dc motion) {
    return cast(shape, position, Quaternions.IDENTITY, motion);
  }

  /**
   * Finds the first body that a posed shape meets as it moves by a vector, which may be zero. A
   * shape that starts in contact hits at 0, whichever way it moves, with that contact's normal and
   * the body's point that is deepest in the shape.
   */
  public Hits cast(Shape shape, Vector3dc position, Quaternionfc rotation, Vector3dc motion) {
    Checks.point(Argument.MOTION, motion);
    setShape(shape, position, rotation);
    searcher.direction.set(motion);
    searcher.cast(searcher.direction.normalise(), 1);
    return hits;
  }

  /** Moves a walker whose up is +Y. */
  public Move moveAndSlide(Walker walker, Vector3dc position, Vector3dc motion) {
    return moveAndSlide(walker, position, Quaternions.IDENTITY, motion);
  }

  /**
   * Finds where a walker ends up that tries to move by a vector, gravity included. It slides along
   * walls, climbs steps and slopes, and follows the ground down unless it moves up. If it starts in
   * something, it first works its way out. No body is changed: {@link #ignore} the walker's own,
   * and set its position from the result.
   *
   * @throws IllegalArgumentException if the motion is over 1,000 times the walker's bounding radius
   * @throws TooManyPairsException if too many triangles are within its reach
   */
  public Move moveAndSlide(
      Walker walker, Vector3dc position, Quaternionfc rotation, Vector3dc motion) {
    begin();
    Checks.point(Argument.MOTION, motion);
    if (move == null) {
      move = new Move(new Walk(searcher));
    }
    Walk walk = move.walk;
    walk.walker.setChecked(
        present(Argument.WALKER, walker).shape(), position, rotation, searcher.origin);
    walk.configure(walker.stepHeight(), walker.slopeLimit(), walker.snapDistance(), walker.skin());
    try {
      walk.move(searcher.origin, motion);
    } catch (PairLimitException tooMany) {
      throw new TooManyPairsException(tooMany, world.size());
    } finally {
      searcher.hits.clear(false, 0);
    }
    return move;
  }

  /** Finds the body whose surface is nearest a point, up to and including a range. */
  public Hits nearest(Vector3dc point, double range) {
    return nearest(point, range, 1);
  }

  /**
   * Finds the k bodies whose surfaces are nearest a point, up to and including a range, the nearest
   * first. A solid that holds the point is at distance 0.
   */
  public Hits nearest(Vector3dc point, double range, int k) {
    setPoint(Argument.POINT, point);
    Checks.between(Argument.K, k, 1, Integer.MAX_VALUE);
    searcher.nearest(Checks.range(Argument.RANGE, WHOLE, range), k);
    return hits;
  }

  /** Lists the bodies of which any point is in a frustum. */
  public Hits inFrustum(Frustum frustum) {
    begin();
    if (!present(Argument.FRUSTUM, frustum).isSet()) {
      throw Refusals.unsetFrustum();
    }
    views.inFrustum(frustum);
    return hits;
  }

  /**
   * Lists the bodies whose centres are within a range of an eye, and within an angle of the way
   * that it faces. The centre of a hull, mesh, height field, voxels or compound is that of its
   * local bounds.
   *
   * @param angle in radians from the facing direction, so half of the whole field: from 0 to π
   */
  public Hits inFieldOfView(Vector3dc eye, Vector3dc facing, double angle, double range) {
    setPoint(Argument.EYE, eye);
    setDirection(Argument.FACING, facing);
    Checks.between(Argument.ANGLE, angle, 0, (float) Math.PI);
    views.inFieldOfView(Math.min(angle, Math.PI), Checks.range(Argument.RANGE, WHOLE, range));
    return hits;
  }

  private Hits ray(Vector3dc origin, Vector3dc direction, double range, int most) {
    setPoint(Argument.ORIGIN, origin);
    setDirection(Argument.DIRECTION, direction);
    searcher.cast(Checks.range(Argument.RANGE, WHOLE, range), most);
    return hits;
  }

  private void begin() {
    world.checkOpen();
    searcher.checkReady();
  }

  private void setPoint(Argument name, Vector3dc point) {
    begin();
    Checks.point(name, point);
    searcher.origin.set(point);
    searcher.subject.setBox(0, 0, 0);
  }

  private void setDirection(Argument name, Vector3dc direction) {
    searcher.direction.set(present(name, direction));
    Checks.direction(name, WHOLE, searcher.direction);
  }

  private void setShape(Shape shape, Vector3dc position, Quaternionfc rotation) {
    begin();
    searcher.subject.setChecked(shape, position, rotation, searcher.origin);
  }
}
