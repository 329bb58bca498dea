package dev.graze.internal.walk;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.query.HitList;
import dev.graze.internal.support.Vec3;

/** The two ways in which a walker moves along what it meets, and the list of what that was. */
final class Slide {
  private static final int MAX_TURNS = 16;

  /** Walls that it meets without getting anywhere, before it counts as cornered. */
  private static final int MAX_STANDSTILLS = 3;

  /** A second hit on a body is listed only if its normal differs by more than this cosine. */
  private static final double SAME_NORMAL = 0.9999;

  final HitList hits;

  /** Whether the last slide met something that it could not walk up, or was wedged. */
  boolean wasBlocked;

  private final Surroundings surroundings;
  private final Footing footing;
  private final Vec3 up;
  private final Vec3 motion = new Vec3();
  private final Vec3 wall = new Vec3();
  private final Vec3 earlierWall = new Vec3();

  /** The rise of the two latest floors for a unit of level motion. */
  private final Vec3 gradient = new Vec3();

  private final Vec3 earlierGradient = new Vec3();

  /** The height of the highest point of the floors that it is following. */
  private double crest;

  Slide(Surroundings surroundings, Footing footing, HitList hits) {
    this.surroundings = surroundings;
    this.footing = footing;
    this.hits = hits;
    up = footing.up;
  }

  /**
   * Moves by a level vector. The walker keeps its heading up a slope that it can walk, and treats
   * anything else as an upright wall. If it is not to climb, it stops at such a slope.
   */
  void across(Vec3 position, Vec3 wish, boolean climbs) {
    wasBlocked = false;
    wall.set(0, 0, 0);
    forgetFloors();
    double left = 1;
    int standstills = 0;
    for (int turn = 0; turn < MAX_TURNS; turn++) {
      motion.setScaled(wish, left);
      motion.addScaled(wall, -Math.min(0, wall.dot(motion)));
      double rise = Math.max(gradient.dot(motion), earlierGradient.dot(motion));
      boolean followsLatest = gradient.dot(motion) == rise;
      motion.addScaled(up, Math.max(0, rise));
      // Going on up past the top of a slope would make a ski jump of every bump.
      double part = rise > 0 ? Math.clamp((crest - footing.soleHeight(position)) / rise, 0, 1) : 1;
      motion.scale(part);
      double share = surroundings.cast(position, motion);
      left *= 1 - share * part;
      if (left == 0) {
        return;
      }
      if (share == 1) {
        forgetFloors();
        continue;
      }
      noteBlocker(position);
      Vec3 normal = surroundings.blocker().gap.normal;
      if (footing.isWalkable(normal)) {
        if (!climbs) {
          return;
        }
        Solid floor = surroundings.blocker().piece;
        floor.support(up, 1, motion);
        crest = Math.max(crest, motion.dot(up) + floor.rounding);
        earlierGradient.set(gradient);
        gradient.setScaled(normal, -1 / normal.dot(up));
        gradient.flatten(up);
      } else {
        wasBlocked = true;
        wall.set(normal);
        wall.flatten(up);
        if (rise > 0 && normal.dot(up) < 0) {
          // A ceiling and a rising floor meet along a line, which is then the wall.
          wall.addScaled(followsLatest ? gradient : earlierGradient, normal.dot(up));
        }
        wall.normalise();
        if (share == 0 && ++standstills > MAX_STANDSTILLS) {
          return;
        }
      }
    }
  }

  private void forgetFloors() {
    gradient.set(0, 0, 0);
    earlierGradient.set(0, 0, 0);
    crest = Double.NEGATIVE_INFINITY;
  }

  /** Moves up or down, along whatever cannot be stood on, and says whether it landed. */
  boolean vertically(Vec3 position, double rise) {
    wasBlocked = false;
    motion.setScaled(up, rise);
    double left = rise;
    for (int turn = 0; turn < MAX_TURNS; turn++) {
      double share = surroundings.cast(position, motion);
      if (share == 1) {
        return false;
      }
      left *= 1 - share;
      noteBlocker(position);
      earlierWall.set(wall);
      wall.set(surroundings.blocker().gap.normal);
      motion.setScaled(wall, Math.signum(-rise));
      if (rise < 0
          ? footing.standOn(surroundings.blocker(), position)
          : footing.isWalkable(motion)) {
        return rise < 0;
      }
      motion.setScaled(up, left);
      motion.flatten(wall);
      if (turn > 0 && motion.dot(earlierWall) < 0) {
        earlierWall.setCross(wall, earlierWall);
        double length = earlierWall.normalise();
        if (length == 0 || footing.isWalkableAlong(earlierWall)) {
          break;
        }
        motion.setScaled(earlierWall, left * up.dot(earlierWall));
      }
    }
    wasBlocked = true;
    return false;
  }

  /** Lists the blocker, unless the same face of its body is listed. */
  void noteBlocker(Vec3 position) {
    Obstacle blocker = surroundings.blocker();
    for (int i = 0; i < hits.size; i++) {
      if (hits.handles[i] == blocker.handle
          && blocker.gap.normal.dot(hits.values, hits.row(i) + HitList.NORMAL) > SAME_NORMAL) {
        return;
      }
    }
    hits.add(blocker.handle, blocker.userData, blocker.gap, position.length(), surroundings.origin);
  }
}
