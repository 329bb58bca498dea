package dev.graze.geometry;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;

/** Room for the position and rotation that a call was given. */
final class Pose {
  final Triple position = new Triple();
  final Rotation rotation = new Rotation();

  /** Checks the arguments of these names, and takes their values. */
  Pose set(Vector3dc position, Quaternionfc rotation) {
    Checks.point(Argument.POSITION, position);
    this.rotation.set(rotation);
    this.position.set(position);
    return this;
  }

  /** Turns a point about the origin and then moves it, in place. */
  Triple apply(Triple point) {
    return rotation.turn(point).add(position, 1);
  }
}
