package dev.graze.internal.query;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.BodyTable;
import dev.graze.internal.support.Vec3;
import org.joml.Vector3dc;

/**
 * An axis-aligned box of any size. Tolerances grow with a solid's size, so each body meets only the
 * part of the box that is within its own bounds.
 */
final class AlignedRegion {
  private final double[] min = new double[3];
  private final double[] max = new double[3];
  private final double[] centre = new double[3];
  private final double[] half = new double[3];

  /** Takes the corners, and makes a solid the whole box, about a position that goes elsewhere. */
  void set(Vector3dc lowest, Vector3dc highest, Solid box, Vec3 position) {
    for (int axis = 0; axis < 3; axis++) {
      min[axis] = lowest.get(axis);
      max[axis] = highest.get(axis);
      span(axis, min[axis], max[axis]);
    }
    box.basis.setIdentity();
    write(box, position);
  }

  /** Makes that solid a body's part, relative to the body, and says whether there is one. */
  boolean clip(BodyTable bodies, int index, Solid box) {
    for (int axis = 0; axis < 3; axis++) {
      double position = bodies.positions[3 * index + axis];
      double middle = bodies.centre(index, axis) - position;
      double reach = bodies.reaches[3 * index + axis];
      span(
          axis,
          Math.max(min[axis] - position, middle - reach),
          Math.min(max[axis] - position, middle + reach));
      if (half[axis] < 0) {
        return false;
      }
    }
    write(box, box.position);
    return true;
  }

  private void span(int axis, double from, double to) {
    centre[axis] = (from + to) / 2;
    half[axis] = (to - from) / 2;
  }

  private void write(Solid box, Vec3 position) {
    box.setBox(half[0], half[1], half[2]);
    position.load(centre, 0);
  }
}
