package dev.graze.internal.store;

import dev.graze.internal.support.Vec3;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import org.joml.Vector3d;

/** A shape's kind and sizes, in the form that {@link Bodies} stores. */
public final class Outline {
  public byte kind;

  /**
   * A round shape's radius, half height and radius again, where a sphere's half height is zero. For
   * any other shape, the half extents of its local bounding box.
   */
  public final Vec3 sizes = new Vec3();

  /** The centre of the local bounding box. */
  public final Vec3 centre = new Vec3();

  private final Vector3d min = new Vector3d();
  private final Vector3d max = new Vector3d();

  public void set(Shape shape) {
    kind = Kind.of(shape);
    centre.set(0, 0, 0);
    switch (shape) {
      case Sphere sphere -> sizes.set(sphere.radius(), 0, sphere.radius());
      case Box box -> sizes.set(box.halfX(), box.halfY(), box.halfZ());
      case Capsule capsule -> sizes.set(capsule.radius(), capsule.halfHeight(), capsule.radius());
      default -> {
        shape.localBounds(min, max);
        sizes.set((max.x - min.x) / 2, (max.y - min.y) / 2, (max.z - min.z) / 2);
        centre.set((max.x + min.x) / 2, (max.y + min.y) / 2, (max.z + min.z) / 2);
      }
    }
  }
}
