package dev.graze.scenes;

import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Copies a body's pose out of a scene's arrays. */
final class Poses {
  private Poses() {}

  static Vector3d position(Scene scene, int body) {
    double[] p = scene.positions();
    return new Vector3d(p[3 * body], p[3 * body + 1], p[3 * body + 2]);
  }

  static Quaternionf rotation(Scene scene, int body) {
    float[] q = scene.rotations();
    return new Quaternionf(q[4 * body], q[4 * body + 1], q[4 * body + 2], q[4 * body + 3]);
  }
}
