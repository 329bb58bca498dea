package dev.graze.bench.peer;

import dev.graze.bench.trial.Search;
import dev.graze.shape.Shape;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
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
  private static final float NUDGE = 1e-4f;

  /** A sweep skips triangles that lie along it, as floors and walls would along an axis. */
  private static final double[] SLANT = {0.31, -0.83, Math.sqrt(1 - 0.31 * 0.31 - 0.83 * 0.83)};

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
    IntPredicate sweep = sweep(shape, probes::direction, range, hit, probes.flags());
    return i -> {
      if (sweep.test(i)) {
        search.hit(i, 0, hit.getDistance());
      }
    };
  }

  @Override
  public IntConsumer overlap(Shape shape) {
    return whenTouching(shape, i -> search.touch(i, 0));
  }

  private IntConsumer whenTouching(Shape shape, IntConsumer then) {
    PxGeometry geometry = probes.geometry(shape);
    return i -> {
      if (PxGeometryQuery.overlap(geometry, probes.transform(i, shape), body.get(), pose)) {
        then.accept(i);
      }
    };
  }

  /**
   * The binding has no query for contacts, but after an overlap a very short sweep gives one way
   * out, nearly always.
   */
  @Override
  public IntConsumer contacts(Shape shape) {
    var hit = natives.keep(new PxSweepHit(), PxSweepHit::destroy);
    PxVec3 slant = new PhysxPose(natives.arena).vector(SLANT, 0);
    PxVec3 normal = hit.getNormal();
    IntPredicate sweep =
        sweep(
            shape, _ -> slant, NUDGE, hit, probes.flags(PxHitFlagEnum.eMTD, PxHitFlagEnum.eNORMAL));
    return whenTouching(
        shape,
        i -> {
          if (sweep.test(i)) {
            search.contact(i, 0, -hit.getDistance(), normal.getX(), normal.getY(), normal.getZ());
          } else {
            search.touch(i, 0);
          }
        });
  }

  private IntPredicate sweep(
      Shape shape, IntFunction<PxVec3> way, float range, PxSweepHit hit, PxHitFlags flags) {
    PxGeometry geometry = probes.geometry(shape);
    return i ->
        PxGeometryQuery.sweep(
            way.apply(i),
            range,
            geometry,
            probes.transform(i, shape),
            body.get(),
            pose,
            hit,
            flags);
  }
}
