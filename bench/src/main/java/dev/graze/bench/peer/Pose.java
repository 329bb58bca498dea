package dev.graze.bench.peer;

import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A position and a unit quaternion, reused from body to body. */
final class Pose {
  private static final float HALF_ROOT_TWO = (float) Math.sqrt(0.5);

  double x;
  double y;
  double z;
  float qx;
  float qy;
  float qz;
  float qw = 1;

  /** Takes the pose at {@code index} of arrays laid out as for {@code World.setPoses}. */
  Pose load(double[] positions, float[] rotations, int index) {
    x = positions[3 * index];
    y = positions[3 * index + 1];
    z = positions[3 * index + 2];
    qx = rotations[4 * index];
    qy = rotations[4 * index + 1];
    qz = rotations[4 * index + 2];
    qw = rotations[4 * index + 3];
    return this;
  }

  /** Turns a shape that lies along X so that it stands along this pose's Y. */
  Pose turnXToY() {
    var turned = new Quaternionf(qx, qy, qz, qw).mul(0, 0, 1, 1);
    qx = HALF_ROOT_TWO * turned.x;
    qy = HALF_ROOT_TWO * turned.y;
    qz = HALF_ROOT_TWO * turned.z;
    qw = HALF_ROOT_TWO * turned.w;
    return this;
  }

  /** Moves to a point that is given in this pose's own frame. */
  Pose moveTo(Vector3dc local) {
    Vector3d offset = new Quaternionf(qx, qy, qz, qw).transform(local, new Vector3d());
    x += offset.x;
    y += offset.y;
    z += offset.z;
    return this;
  }
}
