package dev.graze.bench.peer;

import static dev.graze.bench.trial.Walks.CAPSULE;
import static dev.graze.bench.trial.Walks.WALKER;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;

import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.Walks;
import java.lang.foreign.MemorySegment;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import physx.PxTopLevelFunctions;
import physx.character.PxCapsuleClimbingModeEnum;
import physx.character.PxCapsuleControllerDesc;
import physx.character.PxController;
import physx.character.PxControllerCollisionFlagEnum;
import physx.character.PxControllerFilters;
import physx.character.PxControllerManager;
import physx.character.PxExtendedVec3;
import physx.physics.PxQueryFlagEnum;
import physx.physics.PxScene;

/** PhysX's capsule controller. */
final class PhysxController implements Controller {
  private static final float LEAST_MOVE = 1e-4f;

  private final PxControllerManager manager;
  private final PxController controller;
  private final PxControllerFilters filters;
  private final PxExtendedVec3 start;
  private final PhysxPose vectors;
  private final MemorySegment position;
  private final Runnable closeWorld;
  private final double[] motion = new double[3];
  private boolean grounded;

  PhysxController(PxScene scene, Natives natives, Runnable closeWorld) {
    this.closeWorld = closeWorld;
    var description = new PxCapsuleControllerDesc();
    description.setRadius(CAPSULE.radius());
    description.setHeight(2 * CAPSULE.halfHeight());
    description.setStepOffset((float) WALKER.stepHeight());
    description.setSlopeLimit((float) Math.cos(WALKER.slopeLimit()));
    description.setContactOffset((float) WALKER.skin());
    // Otherwise its round foot rides over ledges above the step height.
    description.setClimbingMode(PxCapsuleClimbingModeEnum.eCONSTRAINED);
    description.setMaterial(PhysxSdk.MATERIAL);
    manager = PxTopLevelFunctions.CreateControllerManager(scene);
    controller = manager.createController(description);
    description.destroy();
    filters = natives.keep(new PxControllerFilters(), PxControllerFilters::destroy);
    filters.getMFilterFlags().clear(PxQueryFlagEnum.eDYNAMIC);
    start = natives.keep(new PxExtendedVec3(), PxExtendedVec3::destroy);
    vectors = new PhysxPose(natives.arena);
    position = Natives.view(controller.getPosition().getAddress(), 3L * Double.BYTES);
  }

  @Override
  public void place(Vector3dc at) {
    start.setX(at.x());
    start.setY(at.y());
    start.setZ(at.z());
    controller.setPosition(start);
    grounded = false;
  }

  @Override
  public boolean move(Vector3dc by, Vector3d dest) {
    motion[0] = by.x();
    // It has no snapping, so on the ground it is pressed down as far as a slope can fall away.
    motion[1] = grounded ? -Walks.PACE : by.y();
    motion[2] = by.z();
    grounded =
        controller
            .move(vectors.vector(motion, 0), LEAST_MOVE, Walks.TICK_SECONDS, filters)
            .isSet(PxControllerCollisionFlagEnum.eCOLLISION_DOWN);
    dest.set(
        position.getAtIndex(JAVA_DOUBLE, 0),
        position.getAtIndex(JAVA_DOUBLE, 1),
        position.getAtIndex(JAVA_DOUBLE, 2));
    return grounded;
  }

  @Override
  public void close() {
    manager.release();
    closeWorld.run();
  }
}
