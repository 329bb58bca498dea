package dev.graze.reference;

import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Hull;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.stream.IntStream;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;

/** An origin and three unit axes. */
record Pose(Vec origin, Vec u, Vec v, Vec w) {
  static Pose of(Vector3dc position, Quaternionfc rotation) {
    return new Pose(
        Vec.of(position), turn(Vec.X, rotation), turn(Vec.Y, rotation), turn(Vec.Z, rotation));
  }

  /** The product q p q⁻¹. The square of any float fits a double, so q may have any length. */
  private static Vec turn(Vec p, Quaternionfc q) {
    Vec axis = new Vec(q.x(), q.y(), q.z());
    double real = q.w();
    return p.times(real * real - axis.dot(axis))
        .plus(axis.times(2 * axis.dot(p)))
        .plus(axis.cross(p).times(2 * real))
        .times(1 / (real * real + axis.dot(axis)));
  }

  Vec turn(Vec local) {
    return u.times(local.x()).plus(v.times(local.y())).plus(w.times(local.z()));
  }

  /** Where a pose that is relative to this one lies. */
  Pose carry(Pose inner) {
    return new Pose(origin.plus(turn(inner.origin)), turn(inner.u), turn(inner.v), turn(inner.w));
  }

  Solid place(Shape convex) {
    return switch (convex) {
      case Sphere(float radius) -> new Ball(origin, radius);
      case Box(float x, float y, float z) -> new Cuboid(origin, u, v, w, new Vec(x, y, z));
      case Capsule(float radius, float half) -> new Round(origin, v, half, 0, 0, radius);
      case Cylinder(float radius, float half) -> new Round(origin, v, half, radius, radius, 0);
      case Cone(float radius, float half) -> new Round(origin, v, half, radius, 0, 0);
      case Hull hull -> {
        float[] corners = hull.vertices();
        yield new Cloud(
            origin,
            IntStream.range(0, corners.length / 3)
                .mapToObj(i -> turn(vertex(corners, i)))
                .toList());
      }
      default -> throw new IllegalArgumentException(convex + " is not convex");
    };
  }

  static Vec vertex(float[] coordinates, int number) {
    return new Vec(
        coordinates[3 * number], coordinates[3 * number + 1], coordinates[3 * number + 2]);
  }
}
