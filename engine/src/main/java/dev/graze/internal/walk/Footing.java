package dev.graze.internal.walk;

import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;

/** Decides what a walker can stand on. */
public final class Footing {
  /** A normal with less of an upward part is a wall's, and has no ledge to look for. */
  private static final double MIN_RISE = 1e-3;

  /** The ground that was last accepted: its body, and the normal and point of its surface. */
  public long handle;

  public long userData;
  public final Gap ground = new Gap();

  final Vec3 up = new Vec3();
  double stepHeight;

  /** The steepest rise over run that can be walked. */
  double maxGradient;

  private final Surroundings surroundings;
  private final Gap ledge = new Gap();
  private final Vec3 inward = new Vec3();
  private final Vec3 down = new Vec3();
  private final Vec3 from = new Vec3();
  private double slopeLimit = Double.NaN;
  private double minRise;

  Footing(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  void setSlopeLimit(double radians) {
    if (radians != slopeLimit) {
      slopeLimit = radians;
      // A slope built at exactly the limit counts, whichever way its vertices were rounded.
      minRise = Math.cos(radians + 1e-5);
      maxGradient = Math.tan(radians + 1e-5);
    }
  }

  boolean isWalkable(Vec3 normal) {
    return normal.dot(up) >= minRise;
  }

  /** Says whether a groove that runs along a unit vector is level enough to stand in. */
  boolean isWalkableAlong(Vec3 line) {
    return line.dot(up) * line.dot(up) <= 1 - minRise * minRise;
  }

  /** Returns how high a walker's lowest point is, less its skin. */
  double soleHeight(Vec3 position) {
    Solid walker = surroundings.walker;
    return position.dot(up) - walker.half.y - walker.rounding - surroundings.skin;
  }

  /**
   * Says whether a measured obstacle bears the walker, and if so makes it the ground. A steep
   * contact does if it is with the edge of something level, or with a bevel no higher than a step.
   */
  boolean standOn(Obstacle obstacle, Vec3 position) {
    Gap gap = obstacle.gap;
    double skin = surroundings.skin;
    boolean walkable = isWalkable(gap.normal);
    if (!walkable && !(gap.normal.dot(up) > MIN_RISE && findLedge(gap, position, skin))) {
      return false;
    }
    accept(obstacle, walkable ? gap : ledge);
    return true;
  }

  void accept(Obstacle obstacle, Gap surface) {
    handle = obstacle.handle;
    userData = obstacle.userData;
    ground.set(surface);
    ground.partA = obstacle.piece.part;
  }

  /** Says whether anything within about a skin of a position bears the walker. */
  boolean findGround(Vec3 position) {
    double reach = 1.5 * surroundings.skin;
    double highest = 0;
    for (int i = 0; i < surroundings.size() && highest < 1; i++) {
      Obstacle obstacle = surroundings.get(i);
      if (surroundings.distance(obstacle, position, reach) < reach
          && obstacle.gap.normal.dot(up) > highest
          && standOn(obstacle, position)) {
        highest = obstacle.gap.normal.dot(up);
      }
    }
    return highest > 0;
  }

  private boolean findLedge(Gap contact, Vec3 position, double skin) {
    inward.setScaled(contact.normal, -1);
    inward.flatten(up);
    inward.normalise();
    down.setScaled(up, -1);
    double nearby = skin * (maxGradient + 1);
    double withinStep = soleHeight(position) + stepHeight + skin - contact.onA.dot(up);
    return isLevelAt(contact.onA, skin, nearby, nearby)
        || (withinStep > 0
            && isLevelAt(
                contact.onA, Math.min(stepHeight, withinStep / maxGradient), withinStep, 0));
  }

  /** Looks straight down for ground, a distance inward of a point, between two heights about it. */
  private boolean isLevelAt(Vec3 point, double distance, double above, double below) {
    from.setAlong(point, inward, distance);
    from.addScaled(up, above);
    return surroundings.castRay(from, down, above + below, ledge) && isWalkable(ledge.normal);
  }
}
