package dev.graze.internal.walk;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.query.HitList;
import dev.graze.internal.query.Searcher;
import dev.graze.internal.support.Refusals;
import dev.graze.internal.support.Vec3;
import org.joml.Vector3dc;

/**
 * One thread's moves of a walker. A move is cut into strides. Each rises, goes across, tries that
 * again a step higher if it was blocked, and comes down.
 */
public final class Walk {
  /** The longest move, in the walker's radii. */
  static final double MAX_MOVE = 1000;

  /** Short strides gather few pieces, and keep a diagonal move near its line. */
  private static final double MAX_STRIDE = 2;

  /** A step must gain this share of the stride. */
  private static final double MIN_GAIN = 1e-3;

  /** The length of a short step, in the walker's radii. */
  private static final double SHORT_STEP = 0.1;

  /** Where the move began, and its result relative to that. */
  public final Vec3 origin;

  public final Vec3 position = new Vec3();

  /** The walker's shape and rotation. */
  public final Solid walker;

  public final Footing footing;
  public final HitList hits;
  public boolean isGrounded;
  public boolean isStuck;

  private final Surroundings surroundings;
  private final Escape escape;
  private final Slide slide;
  private final Vec3 up;
  private final Vec3 across = new Vec3();
  private final Vec3 start = new Vec3();
  private final Vec3 stepped = new Vec3();
  private final Vec3 raised = new Vec3();
  private final Vec3 wish = new Vec3();
  private final Vec3 motion = new Vec3();
  private double snapDistance;

  public Walk(Searcher searcher) {
    surroundings = new Surroundings(searcher);
    origin = surroundings.origin;
    walker = surroundings.walker;
    footing = new Footing(surroundings);
    up = footing.up;
    hits = searcher.newHitList();
    escape = new Escape(surroundings);
    slide = new Slide(surroundings, footing, hits);
  }

  public void configure(double stepHeight, double slopeLimit, double snapDistance, double skin) {
    footing.stepHeight = stepHeight;
    footing.setSlopeLimit(slopeLimit);
    this.snapDistance = snapDistance;
    surroundings.skin = skin;
  }

  /** Moves the walker, unless the motion is too long, in which case the last result stays. */
  public void move(Vec3 from, Vector3dc by) {
    across.set(by);
    double length = across.length();
    if (length > MAX_MOVE * walker.size) {
      throw Refusals.longMove(length, MAX_MOVE * walker.size);
    }
    origin.set(from);
    int strides = 1;
    if (length > MAX_STRIDE * walker.size) {
      strides = (int) Math.ceil(length / (MAX_STRIDE * walker.size));
      across.scale(1.0 / strides);
    }
    walker.basis.yAxis(1, up);
    double rise = across.dot(up);
    across.flatten(up);
    position.set(0, 0, 0);
    hits.clear(true, length);
    isGrounded = false;
    isStuck = false;
    for (int i = 0; i < strides && !isStuck; i++) {
      // A walker that is not upright gets a trace of its level motion as a rise, from rounding.
      stride(Math.abs(rise) < 1e-6 * length / strides ? 0 : rise);
    }
    hits.readable = hits.size;
  }

  private void stride(double rise) {
    gather(rise);
    if (!escape.isClear(position)) {
      isStuck = !escape.free(position);
      if (isStuck) {
        isGrounded = false;
        return;
      }
      gather(rise);
    }
    if (rise > 0) {
      var _ = slide.vertically(position, rise);
    }
    start.set(position);
    if (across.squaredLength() > 0) {
      int listed = hits.size;
      slide.across(position, across, true);
      if (slide.wasBlocked && rise <= 0 && footing.stepHeight > 0 && footing.findGround(start)) {
        climbStep(listed);
      }
    }
    isGrounded = rise > 0 ? footing.findGround(position) : descend(-rise);
  }

  private void gather(double rise) {
    double length = across.length();
    double climb = length * footing.maxGradient;
    // No slide goes backward, but one along something steep goes sideways.
    motion.setAlong(position, across, 0.5);
    surroundings.gather(
        position,
        motion,
        length + Math.abs(rise),
        Math.max(0, -rise) + snapDistance,
        Math.max(0, rise) + footing.stepHeight + climb);
  }

  /**
   * Goes across again from a step above the start. A long stride may overshoot the step onto
   * something too high, and then a short one from the foot of the step is tried, if more than that
   * is left.
   */
  private void climbStep(int listed) {
    double highest =
        Math.max(footing.soleHeight(start), footing.ground.onA.dot(up))
            + footing.stepHeight
            + surroundings.skin / 2;
    motion.setDifference(position, start);
    motion.flatten(up);
    double length = across.length();
    double shortStep = SHORT_STEP * walker.size;
    boolean mayOvershoot = length - motion.length() > shortStep;
    if (!tryStep(start, 1, highest, listed) && mayOvershoot) {
      var _ = tryStep(position, shortStep / length, highest, listed);
    }
  }

  /**
   * Takes a step if it gets further and ends no higher than a limit. Says whether that settles it.
   */
  private boolean tryStep(Vec3 from, double share, double highest, int listed) {
    int blocked = hits.size;
    raised.set(from);
    motion.setScaled(up, footing.stepHeight);
    double height = footing.stepHeight * surroundings.cast(raised, motion);
    stepped.set(raised);
    wish.setScaled(across, share);
    slide.across(stepped, wish, false);
    hits.size = blocked;
    motion.setDifference(stepped, position);
    if (motion.dot(across) <= MIN_GAIN * across.squaredLength()) {
      return true;
    }
    motion.setScaled(up, -height - surroundings.skin);
    if (surroundings.cast(stepped, motion) == 1) {
      stepped.addScaled(up, surroundings.skin);
    } else if (!footing.standOn(surroundings.blocker(), stepped)
        || footing.ground.onA.dot(up) > highest) {
      return false;
    }
    // The step is no obstacle after all, but what blocked the higher way is.
    hits.size = listed;
    position.set(stepped);
    if (slide.wasBlocked) {
      slide.across(raised, wish, false);
    }
    return true;
  }

  /** Falls, or if it was on the ground follows that down, and says whether it ends on ground. */
  private boolean descend(double fall) {
    double reach = fall + surroundings.skin;
    boolean isBlocked = dropsOnto(reach);
    if (isBlocked && footing.standOn(surroundings.blocker(), stepped)) {
      position.set(stepped);
      if (fall > 0) {
        slide.noteBlocker(position);
      }
      return true;
    }
    double risen = Math.max(0, position.dot(up) - start.dot(up));
    if (!isBlocked
        && dropsOnto(reach + snapDistance + risen)
        && footing.standOn(surroundings.blocker(), stepped)
        && footing.findGround(start)
        && footing.findGround(stepped)) {
      position.set(stepped);
      return true;
    }
    if (fall > 0 && slide.vertically(position, -fall)) {
      return true;
    }
    if (fall > 0 && slide.wasBlocked) {
      // Wedged between steep sides, which bear it together.
      footing.accept(surroundings.blocker(), surroundings.blocker().gap);
      return true;
    }
    return footing.findGround(position);
  }

  /** Says whether there is anything within a distance below, and leaves {@link #stepped} on it. */
  private boolean dropsOnto(double distance) {
    stepped.set(position);
    motion.setScaled(up, -distance);
    return surroundings.cast(stepped, motion) < 1;
  }
}
