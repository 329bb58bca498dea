package dev.graze.internal.walk;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Gets a walker out of whatever it starts in, but never through anything that its centre is
 * outside.
 */
final class Escape {
  private static final int MAX_PUSHES = 24;

  /** The share of the wanted distance that will do. A cast leaves at least half a skin. */
  private static final double ENOUGH = 0.45;

  /** How far to search for a free place, in the walker's radii. */
  private static final double MAX_SEARCH = 1000;

  /** The same if it is only squeezed, when a game would rather hear that it is crushed. */
  private static final double SHORT_SEARCH = 3;

  private static final double SEARCH_GROWTH = 1.25;

  /** The steps to try along each of the walker's axes, in the order of preference. */
  private static final int[] RISES = {1, 0, -1};

  private static final int[] SIDESTEPS = {0, 1, -1};

  private final Surroundings surroundings;
  private final Vec3 start = new Vec3();
  private final Vec3 gatheredAt = new Vec3();
  private final Vec3 offset = new Vec3();

  Escape(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  /** Says whether a position is far enough from all that was gathered. */
  boolean isClear(Vec3 position) {
    return findDeepest(position, ENOUGH * surroundings.skin) == null;
  }

  /**
   * Moves a position clear, and says whether it could. What is gathered afterwards is not enough
   * for a stride.
   */
  boolean free(Vec3 position) {
    start.set(position);
    if (push(position) && surroundings.isReachable(start, position)) {
      return true;
    }
    Solid walker = surroundings.walker;
    double limit = (surroundings.isBuried(start) ? MAX_SEARCH : SHORT_SEARCH) * walker.size;
    for (double far = surroundings.skin; far < limit; far *= SEARCH_GROWTH) {
      for (int way = 0; way < 27; way++) {
        walker.basis.toOuter(SIDESTEPS[way % 3], RISES[way / 9], SIDESTEPS[way / 3 % 3], offset);
        offset.normalise();
        position.setAlong(start, offset, far);
        if (surroundings.isFree(position, ENOUGH * surroundings.skin)
            && surroundings.isReachable(start, position)) {
          return true;
        }
      }
    }

    position.set(start);
    return false;
  }

  /**
   * Pushes out of the deepest piece, again and again. Taking the deepest first keeps a floor's
   * inner edges from pushing sideways. In a tight place, it settles for less than a skin.
   */
  private boolean push(Vec3 position) {
    gatheredAt.set(position);
    double wanted = surroundings.skin;
    for (int round = 1; round <= MAX_PUSHES; round++) {
      Obstacle deepest = findDeepest(position, ENOUGH * wanted);
      if (deepest == null) {
        return true;
      }
      position.addScaled(deepest.gap.normal, wanted - deepest.gap.distance);
      offset.setDifference(position, gatheredAt);
      if (offset.length() > 2 * surroundings.skin) {
        surroundings.gather(position, position, 0, 0, 0);
        gatheredAt.set(position);
      }
      wanted /= round % 6 == 0 ? 4 : 1;
    }
    return false;
  }

  private @Nullable Obstacle findDeepest(Vec3 position, double limit) {
    Obstacle deepest = null;
    double least = limit;
    for (int i = 0; i < surroundings.size(); i++) {
      double distance = surroundings.distance(surroundings.get(i), position, least);
      if (distance < least) {
        least = distance;
        deepest = surroundings.get(i);
      }
    }
    return deepest;
  }
}
