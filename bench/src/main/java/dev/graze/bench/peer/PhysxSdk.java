package dev.graze.bench.peer;

import physx.PxTopLevelFunctions;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultCpuDispatcher;
import physx.common.PxDefaultErrorCallback;
import physx.common.PxTolerancesScale;
import physx.physics.PxMaterial;
import physx.physics.PxPhysics;

/** The objects that PhysX allows once in a process. */
final class PhysxSdk {
  private static final int VERSION = PxTopLevelFunctions.getPHYSICS_VERSION();

  static final PxPhysics PHYSICS =
      PxTopLevelFunctions.CreatePhysics(
          VERSION,
          PxTopLevelFunctions.CreateFoundation(
              VERSION, new PxDefaultAllocator(), new PxDefaultErrorCallback()),
          new PxTolerancesScale());

  /** With no workers, every task runs on the calling thread. */
  static final PxDefaultCpuDispatcher DISPATCHER =
      PxTopLevelFunctions.DefaultCpuDispatcherCreate(0);

  static final PxMaterial MATERIAL = PHYSICS.createMaterial(0, 0, 0);

  private PhysxSdk() {}

  /** Does nothing more than make the JVM initialise this class. */
  static void load() {}
}
