package dev.graze.bench.peer;

import dev.graze.bench.trial.Search;
import dev.graze.shape.Capsule;
import dev.graze.shape.Shape;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxGeometry;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;

/** A search's probes in PhysX's types. */
final class PhysxProbe {
  private final Search search;
  private final Natives natives;
  private final PhysxShapes shapes;
  private final Pose pose = new Pose();
  private final PhysxPose start;
  private final PhysxPose way;

  PhysxProbe(Search search, Natives natives, PhysxShapes shapes) {
    this.search = search;
    this.natives = natives;
    this.shapes = shapes;
    start = new PhysxPose(natives.arena);
    way = new PhysxPose(natives.arena);
  }

  PxVec3 origin(int probe) {
    return start.vector(search.positions, probe);
  }

  PxVec3 direction(int probe) {
    return way.vector(search.directions, probe);
  }

  PxTransform transform(int probe, Shape shape) {
    pose.load(search.positions, search.rotations, probe);
    return start.transform(shape instanceof Capsule ? pose.turnXToY() : pose);
  }

  PxGeometry geometry(Shape shape) {
    return natives.keep(shapes.create(shape), PxGeometry::destroy);
  }

  /** Returns flags that ask for no more than a distance, unless they are named. */
  PxHitFlags flags(PxHitFlagEnum... extras) {
    PxHitFlags flags = natives.keep(new PxHitFlags((short) 0), PxHitFlags::destroy);
    flags.raise(PxHitFlagEnum.eMESH_BOTH_SIDES);
    for (PxHitFlagEnum extra : extras) {
      flags.raise(extra);
    }
    return flags;
  }
}
