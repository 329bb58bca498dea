package dev.graze.internal.tree;

import dev.graze.internal.support.Vec3;

/** How the coordinates of one tree go to those of another, and what is searched for there. */
public final class Mapping {
  /** Where the origin goes, and what a unit step along each axis becomes. */
  public final Vec3 origin = new Vec3();

  public final Vec3 stepX = new Vec3();
  public final Vec3 stepY = new Vec3();
  public final Vec3 stepZ = new Vec3();

  /** The mode, direction and bound of each mapped box, and in its half what is added to theirs. */
  public final Probe probe = new Probe();

  /** Returns a length that nothing in a tree is further than from its mapped origin. */
  double reach(WideTree tree) {
    return tree.extent()
        * Math.max(stepX.taxicabLength(), Math.max(stepY.taxicabLength(), stepZ.taxicabLength()));
  }
}
