package dev.graze.bench.peer;

import static dev.graze.bench.trial.Walks.CAPSULE;
import static dev.graze.bench.trial.Walks.WALKER;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.BulletBase;
import com.badlogic.gdx.physics.bullet.collision.btCapsuleShape;
import com.badlogic.gdx.physics.bullet.collision.btCollisionWorld;
import com.badlogic.gdx.physics.bullet.collision.btDbvtBroadphase;
import com.badlogic.gdx.physics.bullet.collision.btGhostPairCallback;
import com.badlogic.gdx.physics.bullet.collision.btPairCachingGhostObject;
import com.badlogic.gdx.physics.bullet.dynamics.btKinematicCharacterController;
import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.Walks;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Bullet's kinematic character controller, which applies gravity by itself. */
final class BulletController implements Controller {
  /** How far a sweep may sink in. The default of 0.04 is slower. */
  private static final float ALLOWED_DEPTH = 1e-4f;

  private final btCollisionWorld world;
  private final btPairCachingGhostObject ghost;
  private final btKinematicCharacterController controller;
  private final Runnable closeWorld;
  private final Vector3 vector = new Vector3();
  private final Matrix4 transform = new Matrix4();

  BulletController(
      btCollisionWorld world, btDbvtBroadphase broadphase, Natives natives, Runnable closeWorld) {
    this.world = world;
    this.closeWorld = closeWorld;
    broadphase.setDeferedcollide(false);
    broadphase
        .getOverlappingPairCache()
        .setInternalGhostPairCallback(natives.keep(new btGhostPairCallback(), BulletBase::dispose));
    var shape =
        natives.keep(
            new btCapsuleShape(CAPSULE.radius(), 2 * CAPSULE.halfHeight()), BulletBase::dispose);
    ghost = natives.keep(new btPairCachingGhostObject(), BulletBase::dispose);
    ghost.setCollisionShape(shape);
    controller =
        natives.keep(
            new btKinematicCharacterController(
                ghost, shape, (float) WALKER.stepHeight(), Vector3.Y),
            BulletBase::dispose);
    controller.setGravity(new Vector3(0, -Walks.GRAVITY, 0));
    controller.setMaxSlope((float) WALKER.slopeLimit());
    world.getDispatchInfo().setAllowedCcdPenetration(ALLOWED_DEPTH);
    world.addCollisionObject(ghost);
  }

  @Override
  public void place(Vector3dc at) {
    controller.reset(world);
    controller.warp(vector.set((float) at.x(), (float) at.y(), (float) at.z()));
    world.updateSingleAabb(ghost);
  }

  @Override
  public boolean move(Vector3dc by, Vector3d dest) {
    controller.setWalkDirection(vector.set((float) by.x(), 0, (float) by.z()));
    controller.updateAction(world, Walks.TICK_SECONDS);
    ghost.getWorldTransform(transform);
    transform.getTranslation(vector);
    dest.set(vector.x, vector.y, vector.z);
    return controller.onGround();
  }

  @Override
  public void close() {
    world.removeCollisionObject(ghost);
    closeWorld.run();
  }
}
