package dev.graze.bench.peer;

import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.CylinderShape;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.HeightFieldShapeSettings;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.ShapeResult;
import com.github.stephengold.joltjni.ShapeSettings;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.TaperedCylinderShapeSettings;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.VertexList;
import com.github.stephengold.joltjni.readonly.ConstShape;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Graze's shapes as Jolt's, with no rounded edges. Hulls and meshes are shared. */
final class JoltShapes {
  private static final float NO_SAMPLE = Float.MAX_VALUE;

  private final Natives natives;
  private final Map<Shape, ConstShape> shared = new HashMap<>();

  JoltShapes(Natives natives) {
    this.natives = natives;
  }

  ConstShape create(Shape shape) {
    return switch (shape) {
      case Sphere(float radius) -> new SphereShape(radius);
      case Box(float x, float y, float z) -> new BoxShape(new Vec3(x, y, z), 0);
      case Capsule(float radius, float half) -> new CapsuleShape(half, radius);
      case Cylinder(float radius, float half) -> new CylinderShape(half, radius, 0);
      case Cone(float radius, float half) ->
          keep(new TaperedCylinderShapeSettings(half, 0, radius, 0));
      case Hull hull -> shared.computeIfAbsent(hull, _ -> keep(settings(hull)));
      case Mesh mesh -> shared.computeIfAbsent(mesh, _ -> keep(settings(mesh)));
      case HeightField field -> keep(settings(field));
      default -> throw new IllegalArgumentException("no row has " + shape);
    };
  }

  /** Copies a mesh's arrays to Jolt, and returns the work of building it. */
  Supplier<ConstShape> builder(Mesh mesh) {
    ShapeSettings settings = settings(mesh);
    natives.keep(settings.toRef(), reference -> reference.close());
    // Only the last build is in use, so it alone is kept.
    ShapeRefC[] last = natives.keep(new ShapeRefC[] {new ShapeRefC()}, held -> held[0].close());
    return () -> {
      last[0].close();
      last[0] = build(settings);
      return last[0];
    };
  }

  private ConstShape keep(ShapeSettings settings) {
    try (var _ = settings.toRef()) {
      return natives.keep(build(settings), ShapeRefC::close);
    }
  }

  private static ShapeRefC build(ShapeSettings settings) {
    try (ShapeResult result = settings.create()) {
      if (result.hasError()) {
        throw new IllegalArgumentException("Jolt refused a shape: " + result.getError());
      }
      settings.clearCachedResult();
      return result.get();
    }
  }

  private static ShapeSettings settings(Hull hull) {
    float[] points = hull.vertices();
    return new ConvexHullShapeSettings(points.length / 3, Triangles.direct(points), 0);
  }

  private static ShapeSettings settings(Mesh mesh) {
    MeshShapeSettings settings;
    try (var none = new IndexedTriangleList()) {
      settings = new MeshShapeSettings(new VertexList(), none);
    }
    float[] vertices = Triangles.scaledVertices(mesh);
    for (int at = 0; at < vertices.length; at += 3) {
      settings.addTriangleVertex(new Float3(vertices[at], vertices[at + 1], vertices[at + 2]));
    }
    int[] corners = mesh.triangles();
    for (int at = 0; at < corners.length; at += 3) {
      settings.addIndexedTriangle(corners[at], corners[at + 1], corners[at + 2]);
    }
    return settings;
  }

  /** Jolt's fields are square. */
  private static ShapeSettings settings(HeightField field) {
    int side = Math.max(field.columns(), field.rows());
    var heights = new float[side * side];
    Arrays.fill(heights, NO_SAMPLE);
    for (int row = 0; row < field.rows(); row++) {
      for (int column = 0; column < field.columns(); column++) {
        heights[row * side + column] = field.height(column, row);
      }
    }
    var cell = new Vec3(field.cellWidth(), 1, field.cellDepth());
    return new HeightFieldShapeSettings(heights, new Vec3(), cell, side);
  }
}
