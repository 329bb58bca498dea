package dev.graze.bench.peer;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import physx.PxTopLevelFunctions;
import physx.common.PxTransform;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxSphereGeometry;
import physx.physics.PxBroadPhaseTypeEnum;
import physx.physics.PxFilterData;
import physx.physics.PxPairFilteringModeEnum;
import physx.physics.PxPairFlagEnum;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBodyFlagEnum;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.physics.PxSceneFlagEnum;
import physx.physics.PxShape;
import physx.physics.PxShapeFlagEnum;
import physx.physics.PxShapeFlags;

/** PhysX with kinematic actors, which fall asleep when they are given no target. */
final class PhysxWorld implements PeerWorld<PxShape> {
  /** Pairs closer than twice this are reported. PhysX refuses zero. */
  private static final float CONTACT_OFFSET = 1e-4f;

  private static final float TIME_STEP = 1 / 60f;
  private static final int STEPS_TO_SLEEP = 2;

  private final Arena arena = Arena.ofConfined();

  /** Filled from Java, which saves nine JNI calls a pose. */
  private final MemorySegment transformMemory = arena.allocate(PxTransform.SIZEOF, 16);

  private final PxTransform transform = PxTransform.wrapPointer(transformMemory.address());

  private final PxShapeFlags shapeFlags =
      new PxShapeFlags((byte) PxShapeFlagEnum.eSIMULATION_SHAPE.value);

  /** The binding's default shader reads a group, a mask and the pair's flags from these words. */
  private final PxFilterData filter =
      new PxFilterData(
          1,
          1,
          PxPairFlagEnum.eNOTIFY_TOUCH_FOUND.value
              | PxPairFlagEnum.eNOTIFY_TOUCH_PERSISTS.value
              | PxPairFlagEnum.eNOTIFY_CONTACT_POINTS.value,
          0);

  private final PhysxContactReader reader;
  private final PxRigidActor[] actors;
  private PxScene scene;

  PhysxWorld(PeerOptions options, ContactCache contacts) {
    actors = new PxRigidActor[options.bodies()];
    reader = new PhysxContactReader(arena, options.pointsPerContact(), contacts);
    scene = createScene(reader);
  }

  private static PxScene createScene(PhysxContactReader reader) {
    var description = new PxSceneDesc(PhysxSdk.PHYSICS.getTolerancesScale());
    description.setCpuDispatcher(PhysxSdk.DISPATCHER);
    description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
    description.setBroadPhaseType(PxBroadPhaseTypeEnum.eABP);
    description.setKineKineFilteringMode(PxPairFilteringModeEnum.eKEEP);
    description.setStaticKineFilteringMode(PxPairFilteringModeEnum.eKEEP);
    description.setSimulationEventCallback(reader);
    // Cached contacts are no faster here, and they report pairs that have moved well apart.
    description.getFlags().clear(PxSceneFlagEnum.eENABLE_PCM);
    description.getFlags().raise(PxSceneFlagEnum.eDISABLE_CONTACT_CACHE);
    PxScene created = PhysxSdk.PHYSICS.createScene(description);
    description.destroy();
    return created;
  }

  @Override
  public PxShape createShape(Shape shape) {
    PxGeometry geometry =
        switch (shape) {
          case Sphere(float radius) -> new PxSphereGeometry(radius);
          case Box(float x, float y, float z) -> new PxBoxGeometry(x, y, z);
          default -> throw new IllegalArgumentException("no scene has " + shape);
        };
    PxShape result = PhysxSdk.PHYSICS.createShape(geometry, PhysxSdk.MATERIAL, true, shapeFlags);
    geometry.destroy();
    result.setContactOffset(CONTACT_OFFSET);
    result.setSimulationFilterData(filter);
    return result;
  }

  @Override
  public void add(int id, PxShape shape, Pose pose, boolean isStatic) {
    PxRigidActor actor =
        isStatic ? PhysxSdk.PHYSICS.createRigidStatic(transform(pose)) : createKinematic(pose);
    actor.attachShape(shape);
    shape.release();
    actor.setUserData(PhysxContactReader.userData(id));
    scene.addActor(actor);
    actors[id] = actor;
    // A new actor sleeps, and so reports nothing, until it has a target.
    if (!isStatic) {
      move(id, pose);
    }
  }

  private PxRigidDynamic createKinematic(Pose pose) {
    PxRigidDynamic actor = PhysxSdk.PHYSICS.createRigidDynamic(transform(pose));
    actor.setRigidBodyFlag(PxRigidBodyFlagEnum.eKINEMATIC, true);
    return actor;
  }

  @Override
  public void remove(int id) {
    actors[id].release();
  }

  @Override
  public void move(int id, Pose pose) {
    ((PxRigidDynamic) actors[id]).setKinematicTarget(transform(pose));
  }

  private PxTransform transform(Pose pose) {
    transformMemory.setAtIndex(JAVA_FLOAT, 0, pose.qx);
    transformMemory.setAtIndex(JAVA_FLOAT, 1, pose.qy);
    transformMemory.setAtIndex(JAVA_FLOAT, 2, pose.qz);
    transformMemory.setAtIndex(JAVA_FLOAT, 3, pose.qw);
    transformMemory.setAtIndex(JAVA_FLOAT, 4, (float) pose.x);
    transformMemory.setAtIndex(JAVA_FLOAT, 5, (float) pose.y);
    transformMemory.setAtIndex(JAVA_FLOAT, 6, (float) pose.z);
    return transform;
  }

  @Override
  public void detect() {
    scene.simulate(TIME_STEP);
    scene.fetchResults(true);
  }

  /**
   * A pair of kinematic actors that was ever awake stays in the narrowphase. The first contacts are
   * known by now, so the actors move to a scene in which they have always slept.
   */
  @Override
  public void putToRest() {
    for (int i = 0; i < STEPS_TO_SLEEP; i++) {
      detect();
    }
    scene.release();
    scene = createScene(reader);
    for (PxRigidActor actor : actors) {
      scene.addActor(actor);
    }
    detect();
  }

  @Override
  public void close() {
    scene.release();
    for (PxRigidActor actor : actors) {
      actor.release();
    }
    reader.destroy();
    filter.destroy();
    shapeFlags.destroy();
    arena.close();
  }
}
