package dev.graze.bench.peer;

import static dev.graze.bench.trial.Walks.CAPSULE;
import static dev.graze.bench.trial.Walks.TICK_SECONDS;
import static dev.graze.bench.trial.Walks.WALKER;

import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.CharacterVirtual;
import com.github.stephengold.joltjni.CharacterVirtualSettings;
import com.github.stephengold.joltjni.ExtendedUpdateSettings;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EGroundState;
import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.Walks;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Jolt's virtual character, with its stair walking and its sticking to the floor. */
final class JoltController implements Controller {
  private static final Vec3 GRAVITY = new Vec3(0, -Walks.GRAVITY, 0);

  /** A tenth faster than the default of 0.1, with the same walks. */
  private static final float LOOK_AHEAD = 0.03f;

  private final CharacterVirtual character;
  private final ExtendedUpdateSettings update;
  private final BroadPhaseLayerFilter anyTree;
  private final ObjectLayerFilter anyLayer;
  private final BodyFilter anyBody;
  private final ShapeFilter anyShape;
  private final TempAllocator scratch;
  private final Runnable closeWorld;
  private final RVec3 position = new RVec3();
  private final Quat rotation = new Quat();
  private final Vec3 velocity = new Vec3();

  JoltController(
      PhysicsSystem system, TempAllocator scratch, Natives natives, Runnable closeWorld) {
    this.scratch = scratch;
    this.closeWorld = closeWorld;
    var settings = new CharacterVirtualSettings();
    natives.keep(settings.toRef(), JoltPhysicsObject::close);
    settings.setShape(new CapsuleShape(CAPSULE.halfHeight(), CAPSULE.radius()));
    settings.setMaxSlopeAngle((float) WALKER.slopeLimit());
    settings.setCharacterPadding((float) WALKER.skin());
    settings.setPredictiveContactDistance(LOOK_AHEAD);
    character = new CharacterVirtual(settings, position, rotation, 0, system);
    natives.keep(character.toRef(), JoltPhysicsObject::close);
    update = natives.keep(new ExtendedUpdateSettings(), JoltPhysicsObject::close);
    update.setWalkStairsStepUp(new Vec3(0, (float) WALKER.stepHeight(), 0));
    update.setStickToFloorStepDown(new Vec3(0, (float) -WALKER.snapDistance(), 0));
    anyTree = natives.keep(new BroadPhaseLayerFilter(), JoltPhysicsObject::close);
    anyLayer = natives.keep(new ObjectLayerFilter(), JoltPhysicsObject::close);
    anyBody = natives.keep(new BodyFilter(), JoltPhysicsObject::close);
    anyShape = natives.keep(new ShapeFilter(), JoltPhysicsObject::close);
  }

  @Override
  public void place(Vector3dc at) {
    position.set(at.x(), at.y(), at.z());
    character.setPosition(position);
  }

  @Override
  public boolean move(Vector3dc by, Vector3d dest) {
    velocity.set((float) by.x(), (float) by.y(), (float) by.z());
    velocity.scaleInPlace(1 / TICK_SECONDS);
    character.setLinearVelocity(velocity);
    character.extendedUpdate(
        TICK_SECONDS, GRAVITY, update, anyTree, anyLayer, anyBody, anyShape, scratch);
    character.getPositionAndRotation(position, rotation);
    dest.set(position.xx(), position.yy(), position.zz());
    return character.getGroundState() == EGroundState.OnGround;
  }

  @Override
  public void close() {
    closeWorld.run();
  }
}
