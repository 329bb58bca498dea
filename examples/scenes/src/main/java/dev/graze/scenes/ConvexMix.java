package dev.graze.scenes;

import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Hull;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.Arrays;

/** Draws each kind of convex shape with equal odds, at the usual sizes. */
final class ConvexMix {
  private static final int KINDS = 6;
  private static final int POOLED_HULLS = 256;
  private static final int FEWEST_CORNERS = 8;
  private static final int MOST_CORNERS = 20;

  private final Dice dice;
  private final Hull[] hulls = new Hull[POOLED_HULLS];

  ConvexMix(Dice dice) {
    this.dice = dice;
    Arrays.setAll(hulls, _ -> randomHull());
  }

  Shape draw() {
    return switch (dice.below(KINDS)) {
      case 0 -> new Sphere(size());
      case 1 -> new Box(size(), size(), size());
      case 2 -> capsule(size(), size());
      case 3 -> new Cylinder(size(), size());
      case 4 -> new Cone(size(), size());
      default -> hulls[dice.below(hulls.length)];
    };
  }

  private float size() {
    return dice.size(1);
  }

  /** The two sizes are half its width and half its whole length. */
  private static Capsule capsule(float one, float other) {
    return new Capsule(Math.min(one, other), Math.abs(one - other));
  }

  /** Points on an ellipsoid are all corners of their hull. */
  private Hull randomHull() {
    float[] radii = {size(), size(), size()};
    var points = new float[3 * (FEWEST_CORNERS + dice.below(MOST_CORNERS - FEWEST_CORNERS + 1))];
    for (int at = 0; at < points.length; at += 3) {
      double[] way = dice.direction(3);
      for (int axis = 0; axis < 3; axis++) {
        points[at + axis] = (float) (radii[axis] * way[axis]);
      }
    }
    return new Hull(points);
  }
}
