package dev.graze.bench.peer;

import dev.graze.bench.trial.Search;
import dev.graze.shape.Shape;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxGeometry;
import physx.geometry.PxGeometryQuery;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxRaycastHit;
import physx.physics.PxSweepHit;

/** PhysX's queries of a lone body, which leave the scene out. */
record PhysxShapeSearch(
    Supplier<PxGeometry> body, PxTransform pose, Search search, PhysxProbe probes, Natives natives)
    implements PeerSearch {
  /** A sweep of no length never meets a height field. */
  private static final float NUDGE = 1e-3f;

  @Override
  public IntConsumer ray(float range) {
    var hit = natives.keep(new PxRaycastHit(), PxRaycastHit::destroy);
    PxHitFlags flags = probes.flags();
    return i -> {
      PxVec3 origin = probes.origin(i);
      PxVec3 way = probes.direction(i);
      if (PxGeometryQuery.raycast(origin, way, body.get(), pose, range, flags, 1, hit) > 0) {
        search.hit(i, 0, hit.getDistance());
      }
    };
  }

  @Override
  public IntConsumer cast(Shape shape, float range) {
    var hit = natives.keep(new PxSweepHit(), PxSweepHit::destroy);
    IntPredicate sweep = sweep(shape, range, hit, probes.flags());
    return i -> {
      if (sweep.test(i)) {
        search.hit(i, 0, hit.getDistance());
      }
    };
  }

  @Override
  public IntConsumer overlap(Shape shape) {
    PxGeometry geometry = probes.geometry(shape);
    return i -> {
      if (PxGeometryQuery.overlap(geometry, probes.transform(i, shape), body.get(), pose)) {
        search.touch(i, 0);
      }
    };
  }

  /** The binding has no query for contacts, but a very short sweep gives one way out. */
  @Override
  public IntConsumer contacts(Shape shape) {
    var hit = natives.keep(new PxSweepHit(), PxSweepHit::destroy);
    PxVec3 normal = hit.getNormal();
    IntPredicate sweep =
        sweep(shape, NUDGE, hit, probes.flags(PxHitFlagEnum.eMTD, PxHitFlagEnum.eNORMAL));
    return i -> {
      if (sweep.test(i)) {
        search.contact(i, 0, -hit.getDistance(), normal.getX(), normal.getY(), normal.getZ());
      }
    };
  }

  private IntPredicate sweep(Shape shape, float range, PxSweepHit hit, PxHitFlags flags) {
    PxGeometry geometry = probes.geometry(shape);
    return i ->
        PxGeometryQuery.sweep(
            probes.direction(i),
            range,
            geometry,
            probes.transform(i, shape),
            body.get(),
            pose,
            hit,
            flags);
  }
}
