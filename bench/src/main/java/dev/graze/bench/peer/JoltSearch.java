package dev.graze.bench.peer;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import com.github.stephengold.joltjni.AllHitCollideShapeCollector;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.ClosestHitCastShapeCollector;
import com.github.stephengold.joltjni.ClosestHitCollideShapeCollector;
import com.github.stephengold.joltjni.CollideShapeCollector;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.ShapeCastResult;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EBackFaceMode;
import com.github.stephengold.joltjni.readonly.ConstShape;
import dev.graze.bench.trial.Search;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.lang.foreign.MemorySegment;
import java.util.function.IntConsumer;

/** Jolt's narrowphase queries, with no locks. */
final class JoltSearch implements PeerSearch {
  /** A ray is two padded vectors, its origin and its motion. */
  private static final long FLOATS_PER_VECTOR = 4;

  private static final Vec3 UNSCALED = new Vec3(1, 1, 1);

  private final Search search;
  private final Natives natives;
  private final JoltShapes shapes;
  private final NarrowPhaseQuery query;
  private final BodyInterface bodies;
  private final CollideShapeSettings settings;

  // The binding makes these anew for each call that leaves them out.
  private final BroadPhaseLayerFilter anyTree;
  private final ObjectLayerFilter anyLayer;
  private final BodyFilter anyBody;
  private final ShapeFilter anyShape;

  private final Pose pose = new Pose();
  private final RVec3 position = new RVec3();
  private final Quat rotation = new Quat();
  private final Vec3 motion = new Vec3();

  JoltSearch(PhysicsSystem system, Search search, Natives natives, JoltShapes shapes) {
    this.search = search;
    this.natives = natives;
    this.shapes = shapes;
    query = system.getNarrowPhaseQueryNoLock();
    bodies = system.getBodyInterfaceNoLock();
    settings = keep(new CollideShapeSettings());
    settings.setBackFaceMode(EBackFaceMode.CollideWithBackFaces);
    anyTree = keep(new BroadPhaseLayerFilter());
    anyLayer = keep(new ObjectLayerFilter());
    anyBody = keep(new BodyFilter());
    anyShape = keep(new ShapeFilter());
  }

  /** The binding can change neither a ray nor its result, so both are rewritten in place. */
  @Override
  public IntConsumer ray(float range) {
    RRayCast ray = keep(new RRayCast(position, motion));
    RayCastResult result = keep(new RayCastResult());
    MemorySegment rayMemory = Natives.view(ray.va(), 2 * FLOATS_PER_VECTOR * Float.BYTES);
    MemorySegment fraction = Natives.view(result.va() + Integer.BYTES, Float.BYTES);
    float noHit = result.getFraction();
    return i -> {
      for (int lane = 0; lane < FLOATS_PER_VECTOR; lane++) {
        // Jolt expects the padding to repeat z.
        int at = 3 * i + Math.min(lane, 2);
        rayMemory.setAtIndex(JAVA_FLOAT, lane, (float) search.positions[at]);
        rayMemory.setAtIndex(
            JAVA_FLOAT, FLOATS_PER_VECTOR + lane, (float) (range * search.directions[at]));
      }
      fraction.set(JAVA_FLOAT, 0, noHit);
      if (query.castRay(ray, result, anyTree, anyLayer, anyBody)) {
        search.hit(i, id(result.getBodyId()), range * fraction.get(JAVA_FLOAT, 0));
      }
    };
  }

  @Override
  public IntConsumer cast(Shape shape, float range) {
    ConstShape subject = subject(shape);
    ShapeCastSettings options = keep(new ShapeCastSettings());
    // Otherwise a shape that starts in a body and moves out of it hits nothing.
    options.setBackFaceModeConvex(EBackFaceMode.CollideWithBackFaces);
    options.setBackFaceModeTriangles(EBackFaceMode.CollideWithBackFaces);
    options.setUseShrunkenShapeAndConvexRadius(true);
    double[] ways = search.directions;
    return i -> {
      motion.set((float) ways[3 * i], (float) ways[3 * i + 1], (float) ways[3 * i + 2]);
      motion.scaleInPlace(range);
      try (RMat44 start = transform(i);
          var cast = new RShapeCast(subject, UNSCALED, start, motion);
          var closest = new ClosestHitCastShapeCollector()) {
        query.castShape(cast, options, position, closest, anyTree, anyLayer, anyBody, anyShape);
        if (closest.hadHit()) {
          ShapeCastResult hit = closest.getHit();
          search.hit(i, id(hit.getBodyId2()), range * hit.getFraction());
        }
      }
    };
  }

  @Override
  public IntConsumer overlap(Shape shape) {
    return collideAll(shape, (i, hit) -> search.touch(i, id(hit.getBodyId2())));
  }

  @Override
  public IntConsumer contacts(Shape shape) {
    return collideAll(
        shape,
        (i, hit) -> {
          Vec3 axis = hit.getPenetrationAxis();
          int body = id(hit.getBodyId2());
          search.contact(i, body, hit.getPenetrationDepth(), axis.getX(), axis.getY(), axis.getZ());
        });
  }

  /** The nearest body is the one deepest in the sphere. */
  @Override
  public IntConsumer within(float radius) {
    ConstShape sphere = subject(new Sphere(radius));
    return i -> {
      try (var deepest = new ClosestHitCollideShapeCollector()) {
        collide(i, sphere, deepest);
        if (deepest.hadHit()) {
          CollideShapeResult hit = deepest.getHit();
          search.hit(i, id(hit.getBodyId2()), Math.max(0, radius - hit.getPenetrationDepth()));
        }
      }
    };
  }

  private IntConsumer collideAll(Shape shape, Reader reader) {
    ConstShape subject = subject(shape);
    return i -> {
      try (var all = new AllHitCollideShapeCollector()) {
        collide(i, subject, all);
        for (CollideShapeResult hit : all.getHits()) {
          reader.read(i, hit);
        }
      }
    };
  }

  private void collide(int probe, ConstShape subject, CollideShapeCollector collector) {
    try (RMat44 at = transform(probe)) {
      query.collideShape(
          subject, UNSCALED, at, settings, position, collector, anyTree, anyLayer, anyBody,
          anyShape);
    }
  }

  private RMat44 transform(int probe) {
    pose.load(search.positions, search.rotations, probe);
    position.set(pose.x, pose.y, pose.z);
    rotation.set(pose.qx, pose.qy, pose.qz, pose.qw);
    return RMat44.sRotationTranslation(rotation, position);
  }

  private ConstShape subject(Shape shape) {
    return keep(shapes.create(shape).toRefC());
  }

  private int id(int joltId) {
    return (int) bodies.getUserData(joltId);
  }

  private <T extends JoltPhysicsObject> T keep(T object) {
    return natives.keep(object, JoltPhysicsObject::close);
  }

  private interface Reader {
    void read(int probe, CollideShapeResult hit);
  }
}
