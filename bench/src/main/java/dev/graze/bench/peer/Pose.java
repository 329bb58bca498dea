package dev.graze.bench.peer;

/** A position and a unit quaternion, reused from body to body. */
final class Pose {
  double x;
  double y;
  double z;
  float qx;
  float qy;
  float qz;
  float qw;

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
}
