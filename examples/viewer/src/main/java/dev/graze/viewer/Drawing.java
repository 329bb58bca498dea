package dev.graze.viewer;

import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Compound;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.shape.Voxels;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * All that the page knows of a shape.
 *
 * @param kind its place in {@code KINDS} of details.js
 * @param sizes the numbers that describe that kind
 * @param min with {@code max}, its local bounds
 * @param triangles how many its surfaces have
 */
record Drawing(
    int kind, Vector3dc sizes, Vector3dc min, Vector3dc max, List<Part> parts, long triangles) {
  /** The size of a row, which is the same as a part's. */
  static final int ROW_BYTES = 12 * Double.BYTES;

  static Drawing of(Shape shape, List<Part> parts, long triangles) {
    record Label(int kind, double first, double second, double third) {}
    Label label =
        switch (shape) {
          case Sphere sphere -> new Label(0, sphere.radius(), 0, 0);
          case Box box -> new Label(1, box.halfX(), box.halfY(), box.halfZ());
          case Capsule capsule -> new Label(2, capsule.radius(), capsule.halfHeight(), 0);
          case Cylinder cylinder -> new Label(3, cylinder.radius(), cylinder.halfHeight(), 0);
          case Cone cone -> new Label(4, cone.radius(), cone.halfHeight(), 0);
          case Hull hull -> new Label(5, hull.vertices().length / 3.0, 0, 0);
          case Mesh mesh -> new Label(6, mesh.triangleCount(), 0, 0);
          case HeightField field -> new Label(7, field.columns(), field.rows(), 0);
          case Voxels voxels -> new Label(8, voxels.blockSize(), 0, 0);
          case Compound compound -> new Label(9, compound.children().size(), 0, 0);
        };
    var min = new Vector3d();
    var max = new Vector3d();
    shape.localBounds(min, max);
    var sizes = new Vector3d(label.first(), label.second(), label.third());
    return new Drawing(label.kind(), sizes, min, max, parts, triangles);
  }

  /** Returns the row that data.js reads. */
  DoubleStream row(int firstPart) {
    return DoubleStream.of(
        kind,
        sizes.x(),
        sizes.y(),
        sizes.z(),
        min.x(),
        min.y(),
        min.z(),
        max.x(),
        max.y(),
        max.z(),
        firstPart,
        parts.size());
  }
}
