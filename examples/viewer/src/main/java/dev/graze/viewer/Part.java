package dev.graze.viewer;

import java.util.stream.DoubleStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One instance of a model, placed in a shape.
 *
 * @param model one of the page's own unit models, or {@link #FIRST_SURFACE} plus a surface's number
 * @param stretch how far a capsule's two halves move apart along Y, each
 */
record Part(int model, Vector3dc position, Quaterniondc rotation, Vector3dc scale, double stretch) {
  static final int SPHERE = 0;
  static final int BOX = 1;
  static final int CAPSULE = 2;
  static final int CYLINDER = 3;
  static final int CONE = 4;
  static final int FIRST_SURFACE = 5;

  static Part centred(int model, double x, double y, double z, double stretch) {
    return new Part(model, new Vector3d(), new Quaterniond(), new Vector3d(x, y, z), stretch);
  }

  Part placed(Vector3dc at, Quaterniondc turn) {
    return new Part(
        model,
        position.rotate(turn, new Vector3d()).add(at),
        turn.mul(rotation, new Quaterniond()),
        scale,
        stretch);
  }

  /** Returns the row that data.js reads. */
  DoubleStream row() {
    return DoubleStream.of(
        model,
        position.x(),
        position.y(),
        position.z(),
        rotation.x(),
        rotation.y(),
        rotation.z(),
        rotation.w(),
        scale.x(),
        scale.y(),
        scale.z(),
        stretch);
  }
}
