package dev.graze.internal.narrowphase;

import static dev.graze.internal.narrowphase.Rows.ROTATION_A;
import static dev.graze.internal.narrowphase.Rows.ROTATION_B;
import static dev.graze.internal.narrowphase.Rows.SIZE_A;
import static dev.graze.internal.narrowphase.Rows.SIZE_B;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Branchless;

/** Stages each {@link Group} of a batch and runs its kernels. */
final class Kernels {
  final float[] rows = new float[Rows.LENGTH];

  /** For each lane: its bodies. */
  final int[] bodiesA = new int[Rows.LANE_COUNT];

  final int[] bodiesB = new int[Rows.LANE_COUNT];
  final BoxClipper clipper = new BoxClipper();

  private final Bodies bodies;

  Kernels(Bodies bodies) {
    this.bodies = bodies;
  }

  /** Fills the rows of a group's lanes, and says whether it left any to {@link GeneralPairs}. */
  boolean run(int group, int from, int to) {
    if (group == Group.GENERAL) {
      for (int lane = from; lane < to; lane++) {
        Rows.markGeneral(rows, lane);
      }
      return true;
    }
    stage(group, from, to);
    switch (group) {
      case Group.SPHERE_SPHERE -> {
        SphereSphere.measure(rows, from, to);
        SphereSphere.locate(rows, from, to);
      }
      case Group.BOX_SPHERE -> {
        BoxSphere.measure(rows, from, to);
        BoxSphere.locate(rows, from, to);
      }
      case Group.CAPSULE_SPHERE -> {
        BoxCapsule.takeCore(rows, from, to);
        BoxSphere.measure(rows, from, to);
        BoxCapsule.addRadius(rows, from, to);
        BoxSphere.locate(rows, from, to);
      }
      case Group.BOX_CAPSULE -> {
        BoxCapsule.measure(rows, from, to);
        return BoxCapsule.locate(rows, from, to);
      }
      case Group.CAPSULE_CAPSULE -> {
        BoxCapsule.takeCore(rows, from, to);
        BoxCapsule.measure(rows, from, to);
        BoxCapsule.addRadius(rows, from, to);
        return BoxCapsule.locate(rows, from, to);
      }
      default -> {
        BoxBox.measure(rows, from, to);
        BoxBox.locate(rows, clipper, from, to);
      }
    }
    return false;
  }

  private void stage(int group, int from, int to) {
    if (group == Group.BOX_BOX || group == Group.CAPSULE_CAPSULE) {
      putLargerFirst(from, to);
    }
    Staging.offsets(bodies.positions, bodiesA, bodies.positions, bodiesB, rows, from, to);
    boolean sphereA = group == Group.SPHERE_SPHERE;
    stageShapes(sphereA, bodiesA, ROTATION_A, SIZE_A, from, to);
    stageShapes(Group.hasSphere(group), bodiesB, ROTATION_B, SIZE_B, from, to);
    Slack.compute(rows, sphereA, Group.hasSphere(group), from, to);
  }

  private void stageShapes(
      boolean spheres, int[] side, int rotationRow, int sizeRow, int from, int to) {
    if (spheres) {
      Staging.radii(bodies.sizes, 3, side, rows, sizeRow, from, to);
    } else {
      Staging.rotations(bodies.rotations, side, rows, rotationRow, from, to);
      Staging.halfExtents(bodies.sizes, side, rows, sizeRow, from, to);
    }
  }

  /** The point is found on B and relative to it, which is most exact if B is the smaller. */
  private void putLargerFirst(int from, int to) {
    float[] sizes = bodies.sizes;
    for (int lane = from; lane < to; lane++) {
      int a = bodiesA[lane];
      int b = bodiesB[lane];
      float sizeA = sizes[3 * a] + sizes[3 * a + 1] + sizes[3 * a + 2];
      float sizeB = sizes[3 * b] + sizes[3 * b + 1] + sizes[3 * b + 2];
      int swap = (a ^ b) & -Branchless.isNegative(sizeA - sizeB);
      bodiesA[lane] = a ^ swap;
      bodiesB[lane] = b ^ swap;
    }
  }
}
