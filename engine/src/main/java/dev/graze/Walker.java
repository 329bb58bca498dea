package dev.graze;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Refusals;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Shape;

/**
 * A character's shape and how it walks, for {@link Query#moveAndSlide}. Its up is the shape's local
 * +Y.
 *
 * @param shape a {@link Capsule} or a {@link Box}, which must not be flat
 * @param stepHeight the highest ledge that it walks onto
 * @param slopeLimit the steepest slope that it walks up and stands on, in radians: from 0 to 1.5
 * @param snapDistance how far it follows the ground down, beyond its own motion, in each stride
 * @param skin the gap that it keeps from everything: from 1e-4 to 1 times its bounding radius
 */
public record Walker(
    Shape shape, double stepHeight, double slopeLimit, double snapDistance, double skin) {
  /**
   * Creates a walker. A step or a snap is at most ten times the bounding radius.
   *
   * @throws IllegalArgumentException if the shape is of another kind, or a number is out of range
   */
  public Walker {
    double radius = checked(shape).boundingRadius();
    Checks.between(Argument.STEP_HEIGHT, stepHeight, 0, 10 * radius);
    Checks.between(Argument.SLOPE_LIMIT, slopeLimit, 0, 1.5);
    Checks.between(Argument.SNAP_DISTANCE, snapDistance, 0, 10 * radius);
    Checks.between(Argument.SKIN, skin, 1e-4 * radius, radius);
  }

  /**
   * Returns a walker that steps and snaps by a fifth of its height, climbs 45°, and has a hundredth
   * of its bounding radius as its skin.
   */
  public static Walker of(Shape shape) {
    double radius = checked(shape).boundingRadius();
    double step = 0.4 * (shape instanceof Box box ? box.halfY() : radius);
    return new Walker(shape, step, Math.PI / 4, step, radius / 100);
  }

  private static Shape checked(Shape shape) {
    boolean fit =
        Checks.present(Argument.SHAPE, shape) instanceof Box box
            ? box.halfX() > 0 && box.halfY() > 0 && box.halfZ() > 0
            : shape instanceof Capsule capsule && capsule.radius() > 0;
    if (!fit) {
      throw Refusals.walkerShape(shape);
    }
    return shape;
  }

  /** Returns this walker with another step height. */
  public Walker withStepHeight(double stepHeight) {
    return new Walker(shape, stepHeight, slopeLimit, snapDistance, skin);
  }

  /** Returns this walker with another slope limit, in radians. */
  public Walker withSlopeLimit(double slopeLimit) {
    return new Walker(shape, stepHeight, slopeLimit, snapDistance, skin);
  }

  /** Returns this walker with another snap distance. */
  public Walker withSnapDistance(double snapDistance) {
    return new Walker(shape, stepHeight, slopeLimit, snapDistance, skin);
  }

  /** Returns this walker with another skin. */
  public Walker withSkin(double skin) {
    return new Walker(shape, stepHeight, slopeLimit, snapDistance, skin);
  }
}
