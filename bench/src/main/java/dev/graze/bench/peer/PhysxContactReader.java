package dev.graze.bench.peer;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import physx.NativeObject;
import physx.physics.PxActor;
import physx.physics.PxContactPair;
import physx.physics.PxContactPairHeader;
import physx.physics.PxContactPairPoint;
import physx.physics.PxSimulationEventCallbackImpl;

/** Copies the contacts that PhysX reports. */
final class PhysxContactReader extends PxSimulationEventCallbackImpl {
  // A PxContactPairPoint starts with these floats. Reading them in place saves nine JNI calls.
  private static final int POSITION = 0;
  private static final int SEPARATION = 3;
  private static final int NORMAL = 4;

  private final int maxPoints;
  private final ContactCache contacts;
  private final MemorySegment pointMemory;
  private final PxContactPairPoint points;

  PhysxContactReader(Arena arena, int maxPoints, ContactCache contacts) {
    this.maxPoints = maxPoints;
    this.contacts = contacts;
    pointMemory = arena.allocate((long) maxPoints * PxContactPairPoint.SIZEOF, 16);
    points = PxContactPairPoint.wrapPointer(pointMemory.address());
  }

  /** Disguises an id as a pointer, which must not be null. */
  static NativeObject userData(int id) {
    return NativeObject.wrapPointer(id + 1L);
  }

  static int id(PxActor actor) {
    return (int) actor.getUserData().getAddress() - 1;
  }

  /** Each actor has one shape, so a header has one pair. */
  @Override
  public void onContact(PxContactPairHeader header, PxContactPair pair, int pairCount) {
    int a = id(header.getActors(0));
    int b = id(header.getActors(1));
    if (!contacts.wants(a, b)) {
      return;
    }
    int count = pair.extractContacts(points, maxPoints);
    for (int i = 0; i < count; i++) {
      contacts.add(
          a,
          b,
          -read(i, SEPARATION),
          read(i, NORMAL),
          read(i, NORMAL + 1),
          read(i, NORMAL + 2),
          read(i, POSITION),
          read(i, POSITION + 1),
          read(i, POSITION + 2));
    }
  }

  private float read(long point, long field) {
    return pointMemory.get(JAVA_FLOAT, point * PxContactPairPoint.SIZEOF + field * Float.BYTES);
  }
}
