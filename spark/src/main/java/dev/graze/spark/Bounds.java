package dev.graze.spark;

import dev.graze.files.Body;
import dev.graze.geometry.AlignedBox;
import dev.graze.shape.Sphere;
import org.joml.Vector3d;

/** Computes boxes over frames and space that overlap whenever two bodies have a contact. */
final class Bounds {
  /** The first axis is the frame number, which is exact in a double. The others are x, y and z. */
  static final int FRAME = 0;

  static final int AXES = 4;

  /** Five times the gap, in bounding radii, across which the engine may report a contact. */
  private static final double RELATIVE_PADDING = 1e-4;

  /** The engine counts shorter lengths as zero. */
  private static final double ABSOLUTE_PADDING = 1e-15;

  private final AlignedBox box = new AlignedBox();
  private final Vector3d min = new Vector3d();
  private final Vector3d max = new Vector3d();

  /** Returns the low end on each axis, and then the high end on each. */
  double[] of(Body body) {
    body.shape().localBounds(min, max);
    if (body.shape() instanceof Sphere) {
      min.add(body.position());
      max.add(body.position());
    } else {
      box.set(min, max).transform(body.position(), body.rotation(), box);
      box.min(min);
      box.max(max);
    }
    double frame = (double) body.frame().orElse(0);
    double padding = RELATIVE_PADDING * body.shape().boundingRadius() + ABSOLUTE_PADDING;
    double[] bounds = {frame, min.x, min.y, min.z, frame, max.x, max.y, max.z};
    for (int axis = FRAME + 1; axis < AXES; axis++) {
      // Far from the origin the padding is below a double's step, and rounding would undo it.
      bounds[axis] = Math.nextDown(bounds[axis] - padding);
      bounds[AXES + axis] = Math.nextUp(bounds[AXES + axis] + padding);
    }
    return bounds;
  }
}
