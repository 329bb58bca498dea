package dev.graze.testing;

import dev.graze.reference.Solid;
import dev.graze.reference.Vec;
import dev.graze.shape.Shape;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;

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
    return Vec.of(rotation.transform(local.toJoml(), new Vector3d()));
  }

  public Solid solid() {
    return Solid.of(shape, position.toJoml(), rotation);
  }
}
