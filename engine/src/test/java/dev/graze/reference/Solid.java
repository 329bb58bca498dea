package dev.graze.reference;

import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;

/** A convex shape at a pose. */
public sealed interface Solid permits Ball, Cuboid {
  /** Places a shape. The rotation may have any length but zero. */
  static Solid of(Shape shape, Vector3dc position, Quaternionfc rotation) {
    return switch (shape) {
      case Sphere sphere -> new Ball(Vec.of(position), sphere.radius());
      case Box box -> Cuboid.of(box, Vec.of(position), rotation);
      default -> throw new IllegalArgumentException("no reference for " + shape);
    };
  }

  Vec centre();

  double boundingRadius();

  /** The same solid, turned the same way, about another centre. */
  Solid at(Vec centre);

  /** How far the solid extends from its centre along a unit direction. */
  double reach(Vec direction);

  /** The distance from a point to the surface, negative inside. */
  double signedDistance(Vec point);
}
