package dev.graze.testing;

import java.util.List;

/** Poses laid out as the bulk calls take them. */
public final class PoseArrays {
  private PoseArrays() {}

  public static double[] positions(List<Placed> bodies) {
    double[] positions = new double[3 * bodies.size()];
    int next = 0;
    for (Placed body : bodies) {
      positions[next++] = body.position().x();
      positions[next++] = body.position().y();
      positions[next++] = body.position().z();
    }
    return positions;
  }

  public static float[] rotations(List<Placed> bodies) {
    float[] rotations = new float[4 * bodies.size()];
    int next = 0;
    for (Placed body : bodies) {
      rotations[next++] = body.rotation().x();
      rotations[next++] = body.rotation().y();
      rotations[next++] = body.rotation().z();
      rotations[next++] = body.rotation().w();
    }
    return rotations;
  }
}
