package dev.graze.bench.peer;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.graze.bench.trial.Search;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import physx.NativeObject;
import physx.geometry.PxGeometry;
import physx.geometry.PxGeometryQuery;
import physx.physics.PxHitFlags;
import physx.physics.PxOverlapHit;
import physx.physics.PxOverlapResult;
import physx.physics.PxRaycastBuffer10;
import physx.physics.PxRaycastHit;
import physx.physics.PxRigidActor;
import physx.physics.PxScene;
import physx.physics.PxSweepBuffer10;
import physx.physics.PxSweepHit;

/** PhysX's scene queries. */
record PhysxSceneSearch(PxScene scene, Search search, PhysxProbe probes, Natives natives)
    implements PeerSearch {

  @Override
  public IntConsumer ray(float range) {
    var result = natives.keep(new PxRaycastBuffer10(), PxRaycastBuffer10::destroy);
    keepOnlyTheClosest(result, PxRaycastHit.SIZEOF, result::getMaxNbTouches);
    PxRaycastHit hit = result.getBlock();
    PxHitFlags flags = probes.flags();
    return i -> {
      if (scene.raycast(probes.origin(i), probes.direction(i), range, result, flags)) {
        search.hit(i, PhysxContactReader.id(hit.getActor()), hit.getDistance());
      }
    };
  }

  @Override
  public IntConsumer cast(Shape shape, float range) {
    var result = natives.keep(new PxSweepBuffer10(), PxSweepBuffer10::destroy);
    keepOnlyTheClosest(result, PxSweepHit.SIZEOF, result::getMaxNbTouches);
    PxSweepHit hit = result.getBlock();
    PxGeometry geometry = probes.geometry(shape);
    PxHitFlags flags = probes.flags();
    return i -> {
      if (scene.sweep(
          geometry, probes.transform(i, shape), probes.direction(i), range, result, flags)) {
        search.hit(i, PhysxContactReader.id(hit.getActor()), hit.getDistance());
      }
    };
  }

  /**
   * PhysX shortens a ray at each hit only if its buffer has no room for more, and the binding makes
   * no such buffer. The room follows a virtual table, a hit, a padded flag and a pointer.
   */
  private static void keepOnlyTheClosest(NativeObject buffer, int hitBytes, IntSupplier room) {
    Natives.view(buffer.getAddress() + hitBytes + 3L * Long.BYTES, Integer.BYTES)
        .set(JAVA_INT, 0, 0);
    if (room.getAsInt() != 0) {
      throw new LinkageError("PhysX's hit buffer has changed");
    }
  }

  @Override
  public IntConsumer overlap(Shape shape) {
    return overlap(shape, (i, hit) -> search.touch(i, PhysxContactReader.id(hit.getActor())));
  }

  private IntConsumer overlap(Shape shape, Reader reader) {
    var result = natives.keep(new PxOverlapResult(), PxOverlapResult::destroy);
    PxGeometry geometry = probes.geometry(shape);
    return i -> {
      if (scene.overlap(geometry, probes.transform(i, shape), result)) {
        for (int k = 0, count = result.getNbTouches(); k < count; k++) {
          reader.read(i, result.getTouch(k));
        }
      }
    };
  }

  @Override
  public IntConsumer within(float radius) {
    return overlap(
        new Sphere(radius),
        (i, hit) -> {
          PxRigidActor actor = hit.getActor();
          float squared =
              PxGeometryQuery.pointDistance(
                  probes.origin(i), hit.getShape().getGeometry(), actor.getGlobalPose());
          search.hit(i, PhysxContactReader.id(actor), Math.sqrt(squared));
        });
  }

  private interface Reader {
    void read(int probe, PxOverlapHit hit);
  }
}
