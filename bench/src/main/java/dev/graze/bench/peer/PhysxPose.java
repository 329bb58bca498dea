package dev.graze.bench.peer;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import physx.common.PxTransform;
import physx.common.PxVec3;

/** A transform that is filled from Java, which saves nine JNI calls a pose. */
final class PhysxPose {
  /** The index of the first float after the quaternion. */
  private static final long POSITION = 4;

  private final MemorySegment memory;
  private final PxTransform transform;
  private final PxVec3 vector;

  PhysxPose(Arena arena) {
    memory = arena.allocate(PxTransform.SIZEOF, 16);
    transform = PxTransform.wrapPointer(memory.address());
    vector = PxVec3.wrapPointer(memory.address() + POSITION * Float.BYTES);
  }

  PxTransform transform(Pose pose) {
    memory.setAtIndex(JAVA_FLOAT, 0, pose.qx);
    memory.setAtIndex(JAVA_FLOAT, 1, pose.qy);
    memory.setAtIndex(JAVA_FLOAT, 2, pose.qz);
    memory.setAtIndex(JAVA_FLOAT, 3, pose.qw);
    setPosition(pose.x, pose.y, pose.z);
    return transform;
  }

  /** Returns the transform's position, set to one of an array's triples. */
  PxVec3 vector(double[] triples, int index) {
    setPosition(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
    return vector;
  }

  private void setPosition(double x, double y, double z) {
    memory.setAtIndex(JAVA_FLOAT, POSITION, (float) x);
    memory.setAtIndex(JAVA_FLOAT, POSITION + 1, (float) y);
    memory.setAtIndex(JAVA_FLOAT, POSITION + 2, (float) z);
  }
}
