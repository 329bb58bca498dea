package dev.graze.bench.peer;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.joml.Vector3d;
import physx.NativeObject;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.common.PxStridedData;
import physx.cooking.PxConvexFlagEnum;
import physx.cooking.PxConvexMeshDesc;
import physx.cooking.PxCookingParams;
import physx.cooking.PxMeshMidPhaseEnum;
import physx.cooking.PxMeshPreprocessingFlagEnum;
import physx.cooking.PxTriangleMeshDesc;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxCapsuleGeometry;
import physx.geometry.PxConvexMesh;
import physx.geometry.PxConvexMeshGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxHeightField;
import physx.geometry.PxHeightFieldDesc;
import physx.geometry.PxHeightFieldGeometry;
import physx.geometry.PxHeightFieldSample;
import physx.geometry.PxMeshGeometryFlags;
import physx.geometry.PxSphereGeometry;
import physx.geometry.PxTriangleMesh;
import physx.geometry.PxTriangleMeshGeometry;

/** Graze's shapes as PhysX's geometries. What is cooked for one is shared by all that use it. */
final class PhysxShapes {
  /** Makes a cell's diagonal start at its lowest sample, as Graze's does. */
  private static final byte TESSELLATION_FLAG = (byte) 0x80;

  private final Natives natives;
  private final PxCookingParams cooking;
  private final Map<Object, PxConvexMesh> hulls = new HashMap<>();
  private final Map<Mesh, PxTriangleMesh> meshes = new HashMap<>();

  PhysxShapes(Natives natives) {
    this.natives = natives;
    cooking =
        natives.keep(
            new PxCookingParams(PhysxSdk.PHYSICS.getTolerancesScale()), PxCookingParams::destroy);
    cooking.getMidphaseDesc().setToDefault(PxMeshMidPhaseEnum.eBVH34);
    cooking.setSuppressTriangleMeshRemapTable(true);
    cooking.getMeshPreprocessParams().raise(PxMeshPreprocessingFlagEnum.eDISABLE_CLEAN_MESH);
    cooking
        .getMeshPreprocessParams()
        .raise(PxMeshPreprocessingFlagEnum.eDISABLE_ACTIVE_EDGES_PRECOMPUTE);
  }

  /** Returns a geometry for the caller to destroy. A capsule lies along X. */
  PxGeometry create(Shape shape) {
    return switch (shape) {
      case Sphere(float radius) -> new PxSphereGeometry(radius);
      case Box(float x, float y, float z) -> new PxBoxGeometry(x, y, z);
      case Capsule(float radius, float half) -> new PxCapsuleGeometry(radius, half);
      case Cylinder(float radius, float half) ->
          convex(Cylinder.class, () -> Facets.cylinder(1, 1), radius, half);
      case Cone(float radius, float half) ->
          convex(Cone.class, () -> Facets.cone(1, 1), radius, half);
      case Hull hull -> convex(hull, hull::vertices, 1, 1);
      case Mesh mesh ->
          new PxTriangleMeshGeometry(
              meshes.computeIfAbsent(
                  mesh, _ -> natives.keep(cooker(mesh).get(), PxTriangleMesh::release)));
      case HeightField field -> field(field);
      default -> throw new IllegalArgumentException("no row has " + shape);
    };
  }

  /** Copies a mesh's arrays to native memory, and returns the work of cooking them. */
  Supplier<PxTriangleMesh> cooker(Mesh mesh) {
    var description = natives.keep(new PxTriangleMeshDesc(), PxTriangleMeshDesc::destroy);
    float[] vertices = Triangles.scaledVertices(mesh);
    setTriples(description.getPoints(), natives.arena.allocateFrom(JAVA_FLOAT, vertices));
    setTriples(description.getTriangles(), natives.arena.allocateFrom(JAVA_INT, mesh.triangles()));
    return () -> PxTopLevelFunctions.CreateTriangleMesh(cooking, description);
  }

  private PxGeometry convex(Object key, Supplier<float[]> points, float width, float height) {
    var geometry = new PxConvexMeshGeometry(hulls.computeIfAbsent(key, _ -> cook(points.get())));
    // A mesh's scale starts with its three factors.
    MemorySegment scale = Natives.view(geometry.getScale().getAddress(), 3L * Float.BYTES);
    scale.copyFrom(MemorySegment.ofArray(new float[] {width, height, width}));
    return geometry;
  }

  private PxConvexMesh cook(float[] points) {
    var description = new PxConvexMeshDesc();
    description.getFlags().raise(PxConvexFlagEnum.eCOMPUTE_CONVEX);
    setTriples(description.getPoints(), natives.arena.allocateFrom(JAVA_FLOAT, points));
    PxConvexMesh hull = PxTopLevelFunctions.CreateConvexMesh(cooking, description);
    description.destroy();
    return natives.keep(hull, PxConvexMesh::release);
  }

  /** PhysX's rows go along X, and its heights have 16 bits. */
  private PxGeometry field(HeightField field) {
    var min = new Vector3d();
    var max = new Vector3d();
    field.localBounds(min, max);
    float step = (float) Math.max(1, Math.max(-min.y, max.y)) / Short.MAX_VALUE;
    int stride = PxHeightFieldSample.SIZEOF;
    MemorySegment samples =
        natives.arena.allocate((long) stride * field.columns() * field.rows(), 4);
    long at = 0;
    for (int column = 0; column < field.columns(); column++) {
      for (int row = 0; row < field.rows(); row++, at += stride) {
        samples.set(JAVA_SHORT, at, (short) Math.round(field.height(column, row) / step));
        samples.set(JAVA_BYTE, at + Short.BYTES, TESSELLATION_FLAG);
      }
    }
    var description = natives.keep(new PxHeightFieldDesc(), PxHeightFieldDesc::destroy);
    description.setNbRows(field.columns());
    description.setNbColumns(field.rows());
    setData(description.getSamples(), samples, stride);
    return new PxHeightFieldGeometry(
        natives.keep(PxTopLevelFunctions.CreateHeightField(description), PxHeightField::release),
        natives.keep(new PxMeshGeometryFlags((byte) 0), PxMeshGeometryFlags::destroy),
        step,
        field.cellWidth(),
        field.cellDepth());
  }

  private static void setTriples(PxBoundedData target, MemorySegment triples) {
    int stride = 3 * Float.BYTES;
    target.setCount((int) (triples.byteSize() / stride));
    setData(target, triples, stride);
  }

  private static void setData(PxStridedData target, MemorySegment data, int stride) {
    target.setStride(stride);
    target.setData(NativeObject.wrapPointer(data.address()));
  }
}
