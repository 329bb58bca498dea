package dev.graze.testing;

import dev.graze.reference.Figure;
import dev.graze.reference.Solid;
import dev.graze.reference.Vec;
import dev.graze.shape.Shape;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** A shape at a pose, as a test hands it both to the engine and to the reference. */
public record Placed(Shape shape, Vec position, Quaternionfc rotation) {
  /** A shape with no rotation. */
  public static Placed upright(Shape shape, double x, double y, double z) {
    return new Placed(shape, new Vec(x, y, z), new Quaternionf());
  }

  public Placed at(Vec position) {
    return new Placed(shape, position, rotation);
  }

  public Placed movedBy(Vec offset) {
    return at(position.plus(offset));
  }

  public Placed turnedTo(Quaternionfc rotation) {
    return new Placed(shape, position, rotation);
  }

  public Placed withShape(Shape shape) {
    return new Placed(shape, position, rotation);
  }

  /** A vector in the shape's own axes, as the world sees it. */
  public Vec toWorld(Vec local) {
    return Vec.of(new Quaterniond(rotation).transform(local.toJoml()));
  }

  /** A point in the shape's own axes, as the world sees it. */
  public Vec pointAt(Vec local) {
    return position.plus(toWorld(local));
  }

  /** Where a shape lies whose pose is relative to this one. */
  public Placed carry(Placed inner) {
    return new Placed(
        inner.shape, pointAt(inner.position), rotation.mul(inner.rotation, new Quaternionf()));
  }

  public Figure figure() {
    return Figure.of(shape, position.toJoml(), rotation);
  }

  public Solid solid() {
    return Solid.of(shape, position.toJoml(), rotation);
  }
}
