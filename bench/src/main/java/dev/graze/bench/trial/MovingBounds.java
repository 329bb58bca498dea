package dev.graze.bench.trial;

import dev.graze.scenes.Scene;
import dev.graze.scenes.SceneKind;
import org.joml.Vector3d;

/** The axis-aligned bounds of drift's bodies, which move but never turn. */
public final class MovingBounds {
  private final Scene scene;
  private final double[] reaches;
  private final double[] boxes;

  /** Creates drift with this many bodies. */
  public MovingBounds(int count, long seed) {
    scene = SceneKind.DRIFT.create(count, seed);
    reaches = new double[3 * count];
    boxes = new double[6 * count];
    for (int body = 0; body < count; body++) {
      Solid solid = Solid.of(scene, body);
      for (int axis = 0; axis < 3; axis++) {
        reaches[3 * body + axis] = solid.reach(new Vector3d().setComponent(axis, 1));
      }
    }
  }

  /** Returns the number of boxes. */
  public int count() {
    return scene.size();
  }

  /** Returns half a box's length along an axis. */
  public double reach(int body, int axis) {
    return reaches[3 * body + axis];
  }

  /** Returns the live array of x, y and z for each box. */
  public double[] centres() {
    return scene.positions();
  }

  /** Computes one tick of motion. */
  public void advance() {
    scene.advance();
  }

  Scene scene() {
    return scene;
  }

  /** Computes each box's lowest and highest corner, into an array that is reused. */
  double[] corners() {
    double[] centres = centres();
    for (int body = 0; body < count(); body++) {
      for (int axis = 0; axis < 3; axis++) {
        boxes[6 * body + axis] = centres[3 * body + axis] - reach(body, axis);
        boxes[6 * body + 3 + axis] = centres[3 * body + axis] + reach(body, axis);
      }
    }
    return boxes;
  }
}
