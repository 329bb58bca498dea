package dev.graze.scenes;

import java.util.Arrays;
import java.util.Objects;

/**
 * Some of a scene's bodies with their poses packed side by side, ready for a bulk call. It is valid
 * until the next {@link Scene#advance()}. Its arrays may be longer than needed, and are read only.
 */
public final class Batch {
  private final Bodies bodies;
  private int size;
  private int[] members = new int[0];
  private double[] positions = new double[0];
  private float[] rotations = new float[0];

  /** Whether this is every body in order, which needs no copy of the scene's arrays. */
  private boolean isEveryone;

  Batch(Bodies bodies) {
    this.bodies = bodies;
  }

  /** Returns the number of bodies. */
  public int size() {
    return size;
  }

  /** Returns the scene's index for the {@code i}-th body. */
  public int body(int i) {
    Objects.checkIndex(i, size);
    return isEveryone ? i : members[i];
  }

  /** Returns x, y and z for each body. */
  public double[] positions() {
    return isEveryone ? bodies.positions : positions;
  }

  /** Returns a unit quaternion's x, y, z and w for each body. */
  public float[] rotations() {
    return isEveryone ? bodies.rotations : rotations;
  }

  void clear() {
    isEveryone = false;
    size = 0;
  }

  void holdEveryone() {
    isEveryone = true;
    size = bodies.count;
  }

  /** Adds a body with the pose that it has now. */
  void append(int body) {
    if (size == members.length) {
      int capacity = Math.min(2 * size + 1, bodies.count);
      members = Arrays.copyOf(members, capacity);
      positions = Arrays.copyOf(positions, 3 * capacity);
      rotations = Arrays.copyOf(rotations, 4 * capacity);
    }
    members[size] = body;
    System.arraycopy(bodies.positions, 3 * body, positions, 3 * size, 3);
    System.arraycopy(bodies.rotations, 4 * body, rotations, 4 * size, 4);
    size++;
  }
}
