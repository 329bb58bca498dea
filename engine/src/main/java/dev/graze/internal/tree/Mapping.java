package dev.graze.internal.tree;

import dev.graze.internal.support.Vec3;

/** Takes boxes from the coordinates of one tree to those of another, as a {@link Probe} there. */
public final class Mapping {
  /** Covers the rounding of a tree's own boxes. */
  private static final double ROUNDING = 2e-7;

  /** Where the origin goes, and what a unit step along each axis becomes. */
  public final Vec3 origin = new Vec3();

  public final Vec3 stepX = new Vec3();
  public final Vec3 stepY = new Vec3();
  public final Vec3 stepZ = new Vec3();

  /** What to add to the half extents afterwards. */
  public final Vec3 margin = new Vec3();

  /** The mapped box. Its mode, direction and bound are the caller's to set. */
  public final Probe probe = new Probe();

  void map(Vec3 centre, Vec3 half) {
    double padding = ROUNDING * (centre.taxicabLength() + half.taxicabLength());
    double x = half.x + padding;
    double y = half.y + padding;
    double z = half.z + padding;
    probe.centre.set(
        origin.x + stepX.x * centre.x + stepY.x * centre.y + stepZ.x * centre.z,
        origin.y + stepX.y * centre.x + stepY.y * centre.y + stepZ.y * centre.z,
        origin.z + stepX.z * centre.x + stepY.z * centre.y + stepZ.z * centre.z);
    probe.half.set(
        margin.x + Math.abs(stepX.x) * x + Math.abs(stepY.x) * y + Math.abs(stepZ.x) * z,
        margin.y + Math.abs(stepX.y) * x + Math.abs(stepY.y) * y + Math.abs(stepZ.y) * z,
        margin.z + Math.abs(stepX.z) * x + Math.abs(stepY.z) * y + Math.abs(stepZ.z) * z);
  }
}
