package dev.graze.scenes;

import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The state of a scene's bodies, and how one of them is born and moves. */
final class Bodies {
  private static final double MAX_SPEED = 0.05;
  private static final double MAX_SPIN = 0.02;

  final int count;
  final Shape[] shapes;
  final BitSet statics = new BitSet();
  final double[] positions;
  final float[] rotations;

  private final Dice dice;
  private final float[] velocities;
  private final float[] penCentres;
  private final float[] penReaches;
  private final boolean boxesSpin;
  private final BitSet spinning = new BitSet();

  /** Each spinning body's turn in one tick, as a quaternion. */
  private final float[] spins;

  private @Nullable Hills ground;

  Bodies(int count, boolean boxesSpin, Dice dice) {
    this.count = count;
    this.boxesSpin = boxesSpin;
    this.dice = dice;
    shapes = new Shape[count];
    positions = new double[3 * count];
    rotations = new float[4 * count];
    velocities = new float[3 * count];
    penCentres = new float[3 * count];
    penReaches = new float[3 * count];
    spins = new float[boxesSpin ? 4 * count : 0];
  }

  /** Returns a sphere or a box, with even odds. */
  Shape randomShape(double scale) {
    return dice.coin()
        ? new Sphere(dice.size(scale))
        : new Box(dice.size(scale), dice.size(scale), dice.size(scale));
  }

  /** Creates the usual body: a sphere or a randomly turned box. */
  void createRandom(int body, double scale, Pen pen) {
    create(body, randomShape(scale), pen);
    if (shapes[body] instanceof Box) {
      turnAnyWay(body);
      if (boxesSpin) {
        spinning.set(body);
        setTurn(spins, body, dice.direction(3), dice.between(0, MAX_SPIN));
      }
    }
  }

  /** Creates an axis-aligned body that does not spin, anywhere in its pen. */
  void create(int body, Shape shape, Pen pen) {
    shapes[body] = shape;
    spinning.clear(body);
    for (int i = 0; i < 4; i++) {
      rotations[4 * body + i] = i == 3 ? 1 : 0;
    }
    confine(3 * body, pen.x(), pen.reachX());
    confine(3 * body + 1, pen.y(), pen.reachY());
    confine(3 * body + 2, pen.z(), pen.reachZ());
    teleport(body);
  }

  private void confine(int at, double centre, double reach) {
    penCentres[at] = (float) centre;
    penReaches[at] = (float) reach;
    // A step no longer than the reach needs at most one bounce.
    velocities[at] = (float) dice.within(Math.min(MAX_SPEED, reach));
  }

  void turnAnyWay(int body) {
    double[] rotation = dice.direction(4);
    for (int i = 0; i < 4; i++) {
      rotations[4 * body + i] = (float) rotation[i];
    }
  }

  void faceAnyWay(int body) {
    setTurn(rotations, body, new double[] {0, 1, 0}, dice.within(Math.PI));
  }

  private static void setTurn(float[] quaternions, int body, double[] axis, double angle) {
    double sine = StrictMath.sin(angle / 2);
    for (int i = 0; i < 3; i++) {
      quaternions[4 * body + i] = (float) (sine * axis[i]);
    }
    quaternions[4 * body + 3] = (float) StrictMath.cos(angle / 2);
  }

  void teleport(int body) {
    for (int at = 3 * body; at < 3 * body + 3; at++) {
      positions[at] = penCentres[at] + dice.within(penReaches[at]);
    }
    followGround(body);
  }

  /** From now on, the height of a pen's centre is measured from the hills under its body. */
  void standOn(Hills hills) {
    ground = hills;
  }

  private void followGround(int body) {
    if (ground != null) {
      int at = 3 * body;
      positions[at + 1] = penCentres[at + 1] + ground.heightAt(positions[at], positions[at + 2]);
    }
  }

  void step(int body) {
    for (int at = 3 * body; at < 3 * body + 3; at++) {
      double next = positions[at] + velocities[at];
      double offset = next - penCentres[at];
      double overshoot = Math.abs(offset) - penReaches[at];
      if (overshoot > 0) {
        next -= Math.copySign(2 * overshoot, offset);
        velocities[at] = -velocities[at];
      }
      positions[at] = next;
    }
    followGround(body);
    if (spinning.get(body)) {
      spin(4 * body);
    }
  }

  private void spin(int at) {
    double x = rotations[at];
    double y = rotations[at + 1];
    double z = rotations[at + 2];
    double w = rotations[at + 3];
    double nextX = spins[at + 3] * x + spins[at] * w + spins[at + 1] * z - spins[at + 2] * y;
    double nextY = spins[at + 3] * y - spins[at] * z + spins[at + 1] * w + spins[at + 2] * x;
    double nextZ = spins[at + 3] * z + spins[at] * y - spins[at + 1] * x + spins[at + 2] * w;
    double nextW = spins[at + 3] * w - spins[at] * x - spins[at + 1] * y - spins[at + 2] * z;
    // One Newton step towards unit length keeps rounding from building up, without a square root.
    double scale = 1.5 - 0.5 * (nextX * nextX + nextY * nextY + nextZ * nextZ + nextW * nextW);
    rotations[at] = (float) (scale * nextX);
    rotations[at + 1] = (float) (scale * nextY);
    rotations[at + 2] = (float) (scale * nextZ);
    rotations[at + 3] = (float) (scale * nextW);
  }
}
