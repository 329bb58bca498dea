package dev.graze.bench.peer;

import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Hull;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.ode4j.math.DQuaternion;
import org.ode4j.ode.DCapsule;
import org.ode4j.ode.DCylinder;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.OdeHelper;

/** Graze's convex shapes as ode4j's geoms, of which the round ones lie along Z. */
final class OdeShapes {
  private final DQuaternion rotation = new DQuaternion();
  private final Hull unitCone = new Hull(Facets.cone(1, 1));

  DGeom create(Shape shape) {
    return switch (shape) {
      case Sphere(float radius) -> OdeHelper.createSphere(radius);
      case Box(float x, float y, float z) -> OdeHelper.createBox(2.0 * x, 2.0 * y, 2.0 * z);
      case Capsule(float radius, float half) -> OdeHelper.createCapsule(radius, 2.0 * half);
      case Cylinder(float radius, float half) -> OdeHelper.createCylinder(radius, 2.0 * half);
      case Cone(float radius, float half) -> convex(unitCone, new Vector3d(radius, half, radius));
      case Hull hull -> convex(hull, new Vector3d(1));
      default -> throw new IllegalArgumentException("no row gives ode4j " + shape);
    };
  }

  /** Puts a geom where Graze's shape would be. The pose is used up. */
  void place(DGeom geom, Pose pose) {
    if (geom instanceof DCapsule || geom instanceof DCylinder) {
      pose.turnZToY();
    }
    geom.setPosition(pose.x, pose.y, pose.z);
    rotation.set(pose.qw, pose.qx, pose.qy, pose.qz);
    geom.setQuaternion(rotation);
  }

  private static DGeom convex(Hull hull, Vector3d scale) {
    float[] vertices = hull.vertices();
    double[] points =
        IntStream.range(0, vertices.length)
            .mapToDouble(i -> vertices[i] * scale.get(i % 3))
            .toArray();
    int[] corners = hull.triangles();
    var planes = new double[corners.length / 3 * 4];
    var polygons = new int[planes.length];
    for (int face = 0; 3 * face < corners.length; face++) {
      Vector3d first = point(points, corners[3 * face]);
      Vector3d normal = point(points, corners[3 * face + 1]).sub(first);
      normal.cross(point(points, corners[3 * face + 2]).sub(first)).normalize();
      double[] plane = {normal.x, normal.y, normal.z, normal.dot(first)};
      System.arraycopy(plane, 0, planes, 4 * face, 4);
      polygons[4 * face] = 3;
      System.arraycopy(corners, 3 * face, polygons, 4 * face + 1, 3);
    }
    return OdeHelper.createConvex(planes, points, polygons);
  }

  private static Vector3d point(double[] points, int i) {
    return new Vector3d(points[3 * i], points[3 * i + 1], points[3 * i + 2]);
  }
}
