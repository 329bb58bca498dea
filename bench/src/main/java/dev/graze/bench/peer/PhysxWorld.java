package dev.graze.bench.peer;

import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.Search;
import dev.graze.shape.Capsule;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import physx.PxTopLevelFunctions;
import physx.common.PxTransform;
import physx.geometry.PxGeometry;
import physx.geometry.PxTriangleMesh;
import physx.geometry.PxTriangleMeshGeometry;
import physx.physics.PxBVHBuildStrategyEnum;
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

  private final Natives natives = new Natives();
  private final PhysxShapes shapes = new PhysxShapes(natives);
  private final BackFaces backFaces = new BackFaces();
  private final PhysxPose poses = new PhysxPose(natives.arena);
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
  private final PeerOptions options;
  private PxScene scene;
  private @Nullable PxGeometry loneGeometry;

  PhysxWorld(PeerOptions options, ContactCache contacts) {
    this.options = options;
    if (options.searched()) {
      shapeFlags.raise(PxShapeFlagEnum.eSCENE_QUERY_SHAPE);
    }
    actors = new PxRigidActor[options.bodies()];
    reader = new PhysxContactReader(natives.arena, options.pointsPerContact(), contacts);
    scene = createScene(reader, options);
  }

  private static PxScene createScene(PhysxContactReader reader, PeerOptions options) {
    var description = new PxSceneDesc(PhysxSdk.PHYSICS.getTolerancesScale());
    description.setCpuDispatcher(PhysxSdk.DISPATCHER);
    description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
    description.setBroadPhaseType(PxBroadPhaseTypeEnum.eABP);
    description.setKineKineFilteringMode(PxPairFilteringModeEnum.eKEEP);
    description.setStaticKineFilteringMode(PxPairFilteringModeEnum.eKEEP);
    description.setSimulationEventCallback(reader);
    description.setStaticBVHBuildStrategy(PxBVHBuildStrategyEnum.eSAH);
    description.setDynamicBVHBuildStrategy(PxBVHBuildStrategyEnum.eSAH);
    // For spheres and boxes, cached contacts are no faster, and report pairs that have moved well
    // apart. For other shapes they are twice as fast.
    if (options.spheresAndBoxes()) {
      description.getFlags().clear(PxSceneFlagEnum.eENABLE_PCM);
    }
    description.getFlags().raise(PxSceneFlagEnum.eDISABLE_CONTACT_CACHE);
    PxScene created = PhysxSdk.PHYSICS.createScene(description);
    description.destroy();
    return created;
  }

  @Override
  public PxShape createShape(Shape shape) {
    PxShape result =
        createShape(shapes.create(options.searched() ? shape : backFaces.addTo(shape)));
    if (shape instanceof Capsule) {
      result.setLocalPose(poses.transform(new Pose().turnXToY()));
    }
    return result;
  }

  private PxShape createShape(PxGeometry geometry) {
    PxShape result = PhysxSdk.PHYSICS.createShape(geometry, PhysxSdk.MATERIAL, true, shapeFlags);
    geometry.destroy();
    result.setContactOffset(CONTACT_OFFSET);
    result.setSimulationFilterData(filter);
    return result;
  }

  @Override
  public void add(int id, PxShape shape, Pose pose, boolean isStatic) {
    PxRigidActor actor =
        isStatic
            ? PhysxSdk.PHYSICS.createRigidStatic(poses.transform(pose))
            : createKinematic(pose);
    actor.attachShape(shape);
    if (actors.length == 1) {
      loneGeometry = shape.getGeometry();
    }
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
    PxRigidDynamic actor = PhysxSdk.PHYSICS.createRigidDynamic(poses.transform(pose));
    actor.setRigidBodyFlag(PxRigidBodyFlagEnum.eKINEMATIC, true);
    return actor;
  }

  @Override
  public void remove(int id) {
    actors[id].release();
  }

  @Override
  public void move(int id, Pose pose) {
    ((PxRigidDynamic) actors[id]).setKinematicTarget(poses.transform(pose));
  }

  @Override
  public Supplier<PxShape> meshBuilder(Mesh mesh) {
    Supplier<PxTriangleMesh> cooker = shapes.cooker(mesh);
    return () -> {
      PxTriangleMesh cooked = cooker.get();
      PxShape shape = createShape(new PxTriangleMeshGeometry(cooked));
      cooked.release();
      return shape;
    };
  }

  @Override
  public PeerSearch queries(Search search) {
    var probes = new PhysxProbe(search, natives, shapes);
    if (actors.length > 1) {
      return new PhysxSceneSearch(scene, search, probes, natives);
    }
    PxTransform origin = new PhysxPose(natives.arena).transform(new Pose());
    return new PhysxShapeSearch(
        () -> Objects.requireNonNull(loneGeometry), origin, search, probes, natives);
  }

  @Override
  public Controller controller() {
    return new PhysxController(scene, natives, this::close);
  }

  @Override
  public void optimize() {
    if (options.searched()) {
      scene.forceDynamicTreeRebuild(true, true);
    }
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
    scene = createScene(reader, options);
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
    natives.close();
  }
}
