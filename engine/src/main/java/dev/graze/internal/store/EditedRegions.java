package dev.graze.internal.store;

import dev.graze.internal.support.Basis;
import dev.graze.internal.support.Vec3;

/**
 * Where shapes were edited since the last tick. A tick need look again only at the bodies there,
 * and not at all that rest on the same ground.
 */
public final class EditedRegions {
  /** Past this many, an edit counts as a change of the whole body. */
  private static final int CAPACITY = 4096;

  /** A region's doubles: its centre, and its half extents along the world's axes. */
  private static final int REGION = 6;

  private final Basis basis = new Basis();
  private double[] regions = new double[0];
  private int[] owners = new int[0];
  private int size;

  public int size() {
    return size;
  }

  /** Finds a region, and returns the body that was edited there. */
  public int get(int i, Vec3 centre, Vec3 half) {
    centre.load(regions, REGION * i);
    half.load(regions, REGION * i + 3);
    return owners[i];
  }

  public void clear() {
    size = 0;
  }

  /**
   * Adds a box in a body's own coordinates, which it overwrites, and says whether there was room.
   */
  boolean add(BodyTable bodies, int index, Vec3 centre, Vec3 half) {
    if (owners.length == 0) {
      regions = new double[REGION * CAPACITY];
      owners = new int[CAPACITY];
    }
    if (size == CAPACITY) {
      return false;
    }
    basis.load(bodies.rotations, 4 * index);
    basis.toOuter(centre, centre);
    basis.boundOuter(half, half);
    for (int axis = 0; axis < 3; axis++) {
      regions[REGION * size + axis] = bodies.positions[3 * index + axis] + centre.get(axis);
    }
    half.store(regions, REGION * size + 3);
    owners[size++] = index;
    return true;
  }
}
