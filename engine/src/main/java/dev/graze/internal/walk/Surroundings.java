package dev.graze.internal.walk;

import dev.graze.internal.convex.ConvexCast;
import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.pieces.Pieces;
import dev.graze.internal.pieces.Search;
import dev.graze.internal.query.HitList;
import dev.graze.internal.query.Searcher;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.Vec3;
import java.util.Arrays;

/**
 * The pieces near a walker, gathered once for a stride, and the casts against them. Positions are
 * relative to {@link #origin}.
 *
 * <p>The walker stops a skin short of what it meets, but only what would come within half a skin
 * stops it. It thus glides over the seams of a floor or a wall without meeting the next piece's
 * edge.
 */
final class Surroundings {
  /**
   * The share of a skin within which a cast has arrived. An edge that ties with a face to within
   * this has the face's normal to within about its root.
   */
  private static final double ARRIVED = 1e-6;

  /** A motion that closes in by a smaller share of a skin runs along a plane. */
  private static final double LEVEL = 1e-4;

  private static final int MAX_STEPS = 24;

  final Vec3 origin = new Vec3();
  final Solid walker = new Solid();
  double skin;

  private final Searcher searcher;
  private final ConvexPair pair = new ConvexPair(ConvexPair.FINE);

  private final Pieces pieces = new Pieces();
  private final Search search = new Search();
  private final Solid whole = new Solid();

  private final Vec3 point = new Vec3();
  private final ConvexCast caster = new ConvexCast(pair);
  private final Solid tip = new Solid();
  private final Gap trial = new Gap();

  /** Whatever touches this has been gathered. */
  private final Solid region = new Solid();

  /** The numbers of the obstacles whose planes are in the way of the cast in hand. */
  private int[] threats = new int[0];

  private Obstacle[] obstacles = new Obstacle[0];
  private int size;
  private int blocker;

  Surroundings(Searcher searcher) {
    this.searcher = searcher;
    search.setNear(0);
    tip.setBox(0, 0, 0);
    grow();
  }

  int size() {
    return size;
  }

  Obstacle get(int i) {
    return obstacles[i];
  }

  /** Returns what stopped the last {@link #cast}. */
  Obstacle blocker() {
    return obstacles[blocker];
  }

  /**
   * Gathers, for a walker at a position, all that it can reach by going so far along its own axes
   * from a middle.
   */
  void gather(Vec3 position, Vec3 middle, double sideways, double down, double up) {
    region.set(walker);
    region.half.y += (up + down) / 2;
    region.rounding += sideways + 4 * skin;
    region.size += (up + down) / 2 + sideways + 4 * skin;
    searcher.subject.set(region);
    walker.position.set(position);
    walker.basis.yAxis((up - down) / 2, region.position);
    region.position.add(middle);
    searcher.origin.setAlong(origin, region.position, 1);
    size = 0;
    int bodies = searcher.findCandidates();
    for (int body = 0; body < bodies; body++) {
      searcher.loadCandidate(body, origin, whole);
      long handle = searcher.candidateHandle(body);
      long userData = searcher.candidateUserData(body);
      pieces.begin(whole, region, search);
      for (Solid piece; (piece = pieces.next(whole, region, search)) != null; ) {
        if (size == obstacles.length) {
          grow();
        }
        Obstacle obstacle = obstacles[size++];
        obstacle.set(piece, walker);
        obstacle.handle = handle;
        obstacle.userData = userData;
      }
    }
    for (int i = 0; i < size; i++) {
      obstacles[i].settle(walker);
    }
  }

  /**
   * Says whether the walker would be clear of everything in the world, by a margin, at a position.
   */
  boolean isFree(Vec3 position, double margin) {
    searcher.subject.set(walker);
    searcher.subject.rounding += margin;
    return !overlapsAt(position);
  }

  /** Says whether a point is in a solid. */
  boolean isBuried(Vec3 position) {
    searcher.subject.setBox(0, 0, 0);
    return overlapsAt(position);
  }

  private boolean overlapsAt(Vec3 position) {
    searcher.origin.setAlong(origin, position, 1);
    searcher.overlap();
    return searcher.hits.size > 0;
  }

  /**
   * Says whether a point can go straight to another, through no body but those that it starts in.
   */
  boolean isReachable(Vec3 from, Vec3 to) {
    point.setDifference(to, from);
    double length = point.normalise();
    HitList hits = ray(from, point, length, Searcher.ALL);
    return hits.size == 0 || hits.distance(hits.size - 1) == 0;
  }

  /** Returns an obstacle's distance from a position if that is below a limit, or else no less. */
  double distance(Obstacle obstacle, Vec3 position, double limit) {
    double clearance = obstacle.clearance(position);
    return clearance >= limit ? clearance : obstacle.measure(pair, walker, position);
  }

  /**
   * Moves a position along a motion as far as it can, and returns that share: 1 if nothing blocks.
   */
  double cast(Vec3 position, Vec3 motion) {
    double first = 1;
    double stop = 1;
    int count = listThreats(position, motion);
    for (int i = 0; i < count; i++) {
      Obstacle obstacle = obstacles[threats[i]];
      double time = approach(obstacle, position, motion, first);
      if (time < first) {
        first = time;
        blocker = threats[i];
        double room = obstacle.clearance(position) - skin;
        stop = (room + Math.abs(room)) * (-0.5 / obstacle.along(motion));
      }
    }
    position.addScaled(motion, stop);
    return stop;
  }

  /**
   * Lists the obstacles whose planes would stop a motion, and returns how many. The one that it
   * would sink deepest into comes first, since that mostly rules out the rest. No jump here depends
   * on a plane.
   */
  private int listThreats(Vec3 position, Vec3 motion) {
    double least = skin / 2 - ARRIVED * skin;
    point.setAlong(position, motion, 0.5);
    int count = 0;
    long deepest = 0;
    for (int i = 0; i < size; i++) {
      // Positive doubles order as their bits do, and the lowest bits can carry a place in the list.
      long depth =
          Double.doubleToRawLongBits(
              least - obstacles[i].clearance(point) + Math.abs(obstacles[i].along(motion)) / 2);
      deepest = Math.max(deepest, Pair.of((int) (depth >> 32), count));
      threats[count] = i;
      count += (int) (~depth >>> 63);
    }
    int first = threats[Pair.second(deepest)];
    threats[Pair.second(deepest)] = threats[0];
    threats[0] = first;
    return count;
  }

  /** Returns when an obstacle comes within half a skin, if that is before a limit. */
  private double approach(Obstacle obstacle, Vec3 position, Vec3 motion, double limit) {
    double time = 0;
    point.set(position);
    for (int step = 0; ; step++) {
      double closing = -obstacle.along(motion);
      double room = obstacle.clearance(position) - skin / 2;
      if (room - closing * limit >= -ARRIVED * skin && room - closing * time >= -ARRIVED * skin) {
        return limit;
      }
      if (obstacle.isMeasuredAt(point)) {
        if (closing <= LEVEL * skin) {
          return limit;
        }
        if (room - closing * time <= ARRIVED * skin || step == MAX_STEPS) {
          return Math.max(time, room / closing);
        }
      }
      if (room - closing * time > 0) {
        time = room / closing;
        point.setAlong(position, motion, time);
      }
      var _ = obstacle.measure(pair, walker, point);
    }
  }

  /**
   * Says whether a ray that starts in the open hits anything in the world, and finds the first hit.
   */
  boolean castRay(Vec3 from, Vec3 direction, double length, Gap out) {
    point.setAlong(from, direction, length);
    if (isGathered(point) && isGathered(from)) {
      return castRayAtObstacles(from, direction, length, out);
    }
    HitList hits = ray(from, direction, length, 1);
    if (hits.size == 0) {
      return false;
    }
    out.distance = hits.distance(0);
    out.normal.load(hits.values, hits.row(0) + HitList.NORMAL);
    out.onA.setAlong(from, direction, out.distance);
    return out.distance > 0;
  }

  private boolean isGathered(Vec3 place) {
    tip.position.set(place);
    return pair.overlap(region, tip);
  }

  private boolean castRayAtObstacles(Vec3 from, Vec3 direction, double length, Gap out) {
    tip.position.set(from);
    boolean hit = false;
    double limit = length;
    for (int i = 0; i < size; i++) {
      Obstacle obstacle = obstacles[i];
      double closing = -obstacle.along(direction);
      if (obstacle.height(from) - limit * (closing + Math.abs(closing)) / 2 < LEVEL * skin
          && caster.cast(obstacle.piece, tip, direction, limit, trial)
          && !(hit && trial.distance >= limit)) {
        hit = true;
        limit = trial.distance;
        out.set(trial);
      }
    }
    return hit && limit > 0;
  }

  private HitList ray(Vec3 from, Vec3 direction, double length, int most) {
    searcher.subject.setBox(0, 0, 0);
    searcher.origin.setAlong(origin, from, 1);
    searcher.direction.set(direction);
    searcher.cast(length, most);
    return searcher.hits;
  }

  private void grow() {
    int made = obstacles.length;
    if (made >= Limits.MAX_TOUCHES) {
      throw new PairLimitException(true);
    }
    obstacles = Arrays.copyOf(obstacles, Math.max(128, 2 * made));
    threats = new int[obstacles.length];
    for (int i = made; i < obstacles.length; i++) {
      obstacles[i] = new Obstacle();
    }
  }
}
