package dev.graze.reference;

import dev.graze.shape.Shape;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;

/** A convex shape at a pose. */
public sealed interface Solid permits Ball, Cuboid, Round, Cloud, Swept {
  /** Places a convex shape. The rotation may have any length but zero. */
  static Solid of(Shape shape, Vector3dc position, Quaternionfc rotation) {
    return Pose.of(position, rotation).place(shape);
  }

  Vec centre();

  double boundingRadius();

  /** The same solid, turned the same way, about another centre. */
  Solid at(Vec centre);

  /** How far the solid extends from its centre along a unit direction. */
  default double reach(Vec direction) {
    return farthest(direction).dot(direction) + rounding();
  }

  /** The solid is all that lies within this distance of its core. */
  default double rounding() {
    return 0;
  }

  /** The point of the core that is farthest along a direction, relative to the centre. */
  Vec farthest(Vec direction);

  /** The distance from a point to the surface, negative inside. */
  default double signedDistance(Vec point) {
    return -DirectionSearch.between(this, new Ball(point, 0)).depth();
  }

  /**
   * How far a point is from the surface. A rounded solid counts as the balls along its core, each
   * of which may touch at its own farthest point along a unit direction.
   */
  default double offSurface(Vec point, Vec outward) {
    double off = Math.abs(signedDistance(point));
    return rounding() == 0
        ? off
        : Math.min(off, signedDistance(point.minus(outward.times(rounding()))) + rounding());
  }
}
