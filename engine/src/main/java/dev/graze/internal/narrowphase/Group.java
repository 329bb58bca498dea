package dev.graze.internal.narrowphase;

/** The pairs of shape kinds that have a kernel. A group's lanes start at its number of batches. */
final class Group {
  static final int SPHERE_SPHERE = 0;
  static final int BOX_SPHERE = 1;
  static final int BOX_BOX = 2;
  static final int COUNT = 3;

  private Group() {}

  static int of(int kindA, int kindB) {
    return kindA + kindB;
  }

  static int firstLane(int group) {
    return group * Rows.BATCH;
  }
}
