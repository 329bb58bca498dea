package dev.graze.bench.peer;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.BulletBase;
import com.badlogic.gdx.physics.bullet.collision.PHY_ScalarType;
import com.badlogic.gdx.physics.bullet.collision.btBoxShape;
import com.badlogic.gdx.physics.bullet.collision.btBvhTriangleMeshShape;
import com.badlogic.gdx.physics.bullet.collision.btCapsuleShape;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btCollisionShape;
import com.badlogic.gdx.physics.bullet.collision.btConeShape;
import com.badlogic.gdx.physics.bullet.collision.btConvexHullShape;
import com.badlogic.gdx.physics.bullet.collision.btCylinderShape;
import com.badlogic.gdx.physics.bullet.collision.btHeightfieldTerrainShape;
import com.badlogic.gdx.physics.bullet.collision.btIndexedMesh;
import com.badlogic.gdx.physics.bullet.collision.btSphereShape;
import com.badlogic.gdx.physics.bullet.collision.btTriangleIndexVertexArray;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.joml.Vector3d;

/** Graze's shapes as Bullet's, with no margins. */
final class BulletShapes {
  private static final int Y_AXIS = 1;

  private final Natives natives;
  private final Matrix4 transform = new Matrix4();
  private final IdentityHashMap<btCollisionShape, Vector3d> fieldCentres = new IdentityHashMap<>();

  BulletShapes(Natives natives) {
    this.natives = natives;
  }

  /** Returns a shape for the caller to dispose of. */
  btCollisionShape create(Shape shape) {
    return switch (shape) {
      case Sphere(float radius) -> new btSphereShape(radius);
      case Box(float x, float y, float z) -> sharp(new btBoxShape(new Vector3(x, y, z)));
      case Capsule(float radius, float half) -> new btCapsuleShape(radius, 2 * half);
      case Cylinder(float radius, float half) ->
          sharp(new btCylinderShape(new Vector3(radius, half, radius)));
      case Cone(float radius, float half) -> sharp(new btConeShape(radius, 2 * half));
      case Hull hull -> {
        float[] points = hull.vertices();
        var convex =
            new btConvexHullShape(Triangles.direct(points), points.length / 3, 3 * Float.BYTES);
        convex.setMargin(0);
        convex.recalcLocalAabb();
        yield convex;
      }
      case Mesh mesh -> builder(mesh).get();
      case HeightField field -> field(field);
      default -> throw new IllegalArgumentException("no row has " + shape);
    };
  }

  /** Returns a new body's pose, moved to the centre of a height field, where Bullet's origin is. */
  Pose origin(btCollisionShape shape, Pose pose) {
    Vector3d centre = fieldCentres.get(shape);
    return centre == null ? pose : pose.moveTo(centre);
  }

  void place(btCollisionObject object, Pose pose) {
    transform.set(
        (float) pose.x, (float) pose.y, (float) pose.z, pose.qx, pose.qy, pose.qz, pose.qw);
    object.setWorldTransform(transform);
  }

  /** Copies a mesh's arrays to native memory, and returns the work of building its tree. */
  Supplier<btCollisionShape> builder(Mesh mesh) {
    float[] vertices = Triangles.scaledVertices(mesh);
    btIndexedMesh part = new btIndexedMesh();
    part.setVertexBase(copy(vertices));
    part.setVertexStride(3 * Float.BYTES);
    part.setVertexType(PHY_ScalarType.PHY_FLOAT);
    part.setNumVertices(vertices.length / 3);
    part.setTriangleIndexBase(
        natives.arena.allocateFrom(JAVA_INT, mesh.triangles()).asByteBuffer());
    part.setTriangleIndexStride(3 * Integer.BYTES);
    part.setNumTriangles(mesh.triangleCount());
    var parts = new btTriangleIndexVertexArray().addIndexedMesh(part, PHY_ScalarType.PHY_INTEGER);
    // The binding counts references, and would free the arrays along with the first shape.
    natives.keep(parts, BulletBase::release).obtain();
    return () -> new btBvhTriangleMeshShape(parts, true);
  }

  private btCollisionShape field(HeightField field) {
    int columns = field.columns();
    var heights = new float[columns * field.rows()];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = field.height(i % columns, i / columns);
    }
    var min = new Vector3d();
    var max = new Vector3d();
    field.localBounds(min, max);
    var shape =
        new btHeightfieldTerrainShape(
            columns,
            field.rows(),
            copy(heights).asFloatBuffer(),
            1,
            (float) min.y,
            (float) max.y,
            Y_AXIS,
            true);
    shape.setLocalScaling(new Vector3(field.cellWidth(), 1, field.cellDepth()));
    fieldCentres.put(shape, min.lerp(max, 0.5));
    return shape;
  }

  private ByteBuffer copy(float[] values) {
    return natives
        .arena
        .allocateFrom(JAVA_FLOAT, values)
        .asByteBuffer()
        .order(ByteOrder.nativeOrder());
  }

  private static btCollisionShape sharp(btCollisionShape shape) {
    shape.setMargin(0);
    return shape;
  }
}
