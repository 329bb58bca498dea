package dev.graze.internal.pieces;

import dev.graze.internal.support.Vec3;

/** The region about a solid in which pieces are wanted. Its bound may shrink as they are found. */
public final class Search {
  /** Whether the region is the solid's path, and not all that is near it. */
  boolean swept;

  final Vec3 direction = new Vec3();
  double bound;

  /** Whether the boxes of voxels need their {@linkplain Seams hidden faces}. */
  boolean marksSeams;

  public void setNear(double distance) {
    swept = false;
    bound = distance;
  }

  void setPath(Vec3 along, double sign, double length) {
    swept = true;
    direction.setScaled(along, sign);
    bound = length;
  }
}
