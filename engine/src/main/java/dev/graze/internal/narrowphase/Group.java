package dev.graze.internal.narrowphase;

import dev.graze.internal.store.Kind;
import java.util.Arrays;

/** The pairs of shape kinds that share kernels. A group's lanes start at its number of batches. */
final class Group {
  static final int SPHERE_SPHERE = 0;
  static final int CAPSULE_SPHERE = 1;
  static final int BOX_SPHERE = 2;
  static final int CAPSULE_CAPSULE = 3;
  static final int BOX_CAPSULE = 4;
  static final int BOX_BOX = 5;

  /** Every other pair: see {@link GeneralPairs}. */
  static final int GENERAL = 6;

  static final int COUNT = 7;

  private static final int[] BY_KINDS = new int[Kind.COUNT * Kind.COUNT];

  static {
    Arrays.fill(BY_KINDS, GENERAL);
    define(Kind.SPHERE, Kind.SPHERE, SPHERE_SPHERE);
    define(Kind.CAPSULE, Kind.SPHERE, CAPSULE_SPHERE);
    define(Kind.BOX, Kind.SPHERE, BOX_SPHERE);
    define(Kind.CAPSULE, Kind.CAPSULE, CAPSULE_CAPSULE);
    define(Kind.BOX, Kind.CAPSULE, BOX_CAPSULE);
    define(Kind.BOX, Kind.BOX, BOX_BOX);
  }

  private Group() {}

  private static void define(int kindA, int kindB, int group) {
    BY_KINDS[kindA * Kind.COUNT + kindB] = group;
    BY_KINDS[kindB * Kind.COUNT + kindA] = group;
  }

  static int of(int kindA, int kindB) {
    return BY_KINDS[kindA * Kind.COUNT + kindB];
  }

  static int ofLane(int lane) {
    return lane / Rows.BATCH;
  }

  static int firstLane(int group) {
    return group * Rows.BATCH;
  }

  /** Says whether B is a sphere. */
  static boolean hasSphere(int group) {
    return group <= BOX_SPHERE;
  }

  /** Says whether B is a capsule, which may touch along a line. */
  static boolean hasLongContact(int group) {
    return (1 << group & (1 << CAPSULE_CAPSULE | 1 << BOX_CAPSULE)) != 0;
  }
}
