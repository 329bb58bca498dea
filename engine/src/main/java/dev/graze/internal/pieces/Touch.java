package dev.graze.internal.pieces;

import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Manifold;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Vec3;

/** The contact of one piece with another. */
public final class Touch {
  /**
   * Planes that part by a smaller slope count as one. Vertices are floats, so few are ever exact.
   */
  private static final double SAME_SLOPE = 1e-3;

  private static final double SAME_NORMAL = 1 - SAME_SLOPE * SAME_SLOPE / 2;

  public final Gap gap = new Gap();
  public final Manifold manifold = new Manifold();

  /** Whether the normal is a triangle's own, or neither piece is a triangle. */
  boolean isFirm;

  boolean isKept;

  /** If A is a triangle that was set aside: its place in that list. */
  int source;

  /** For A and then B, if it is a triangle: its corners that reach farthest toward the other. */
  private final double[] features = new double[2 * 9];

  private final int[] featureSizes = new int[2];

  /** Says whether two unit normals are the same or opposite. */
  static boolean areParallel(Vec3 one, Vec3 other) {
    return Math.abs(one.dot(other)) >= SAME_NORMAL;
  }

  void start(Gap found, boolean firm) {
    gap.set(found);
    isFirm = firm;
    isKept = true;
    manifold.clear();
    featureSizes[0] = 0;
    featureSizes[1] = 0;
  }

  /** Notes the edge or corner by which a triangle touches. It is side 0 for A and 1 for B. */
  void setFeature(int side, Solid triangle, double slack) {
    addIfReaching(side, triangle.a, slack);
    addIfReaching(side, triangle.b, slack);
    addIfReaching(side, triangle.c, slack);
  }

  private void addIfReaching(int side, Vec3 corner, double slack) {
    corner.store(features, 9 * side + 3 * featureSizes[side]);
    featureSizes[side] += 1 - standsOut(side, corner, -1, slack);
  }

  /** Says whether a triangle of A lies wholly in or behind this contact's plane. */
  boolean covers(Solid triangle, double slack) {
    return isBehind(triangle, 1, slack);
  }

  /** Says whether any convex piece, on a side, lies wholly in or behind this contact's plane. */
  boolean covers(Solid piece, int side, double slack, Vec3 spare) {
    piece.support(gap.normal, 1 - 2 * side, spare);
    return excess(side, spare.x, spare.y, spare.z, 1, slack) + piece.rounding <= 0;
  }

  /** Says whether a triangle that this contact {@linkplain #covers covers} lies in its plane. */
  boolean isLevelWith(Solid triangle, double slack) {
    return isBehind(triangle, -1, slack);
  }

  private boolean isBehind(Solid triangle, int sign, double slack) {
    return (standsOut(0, triangle.a, sign, slack)
            | standsOut(0, triangle.b, sign, slack)
            | standsOut(0, triangle.c, sign, slack))
        == 0;
  }

  /** Returns 1 or 0, since no jump on this could be predicted. */
  private int standsOut(int side, Vec3 point, int sign, double slack) {
    return Branchless.isBelow(0, excess(side, point.x, point.y, point.z, sign, slack));
  }

  /** Says whether another contact's edge or corner on a side lies in or behind this one's plane. */
  boolean hides(Touch other, int side, double slack) {
    for (int at = 9 * side; at < 9 * side + 3 * other.featureSizes[side]; at += 3) {
      if (excess(side, other.features[at], other.features[at + 1], other.features[at + 2], 1, slack)
          > 0) {
        return false;
      }
    }
    return other.featureSizes[side] > 0;
  }

  /** Says whether another contact has the same normal, and the same plane on a side. */
  boolean sharesPlane(Touch other, int side, double slack) {
    Vec3 point = side == 0 ? other.gap.onA : other.gap.onB;
    return gap.normal.dot(other.gap.normal) >= SAME_NORMAL
        && excess(side, point.x, point.y, point.z, 1, slack) <= 0
        && excess(side, point.x, point.y, point.z, -1, slack) <= 0;
  }

  /**
   * Returns by how much a point stands out of the plane in which a side touches, beyond what
   * rounding explains. With a sign of -1, it is by how much the point is sunk.
   */
  private double excess(int side, double x, double y, double z, int sign, double slack) {
    Vec3 on = side == 0 ? gap.onA : gap.onB;
    double dx = x - on.x;
    double dy = y - on.y;
    double dz = z - on.z;
    double height = (1 - 2 * side) * (dx * gap.normal.x + dy * gap.normal.y + dz * gap.normal.z);
    return sign * height - slack - SAME_SLOPE / 2 * (Math.abs(dx) + Math.abs(dy) + Math.abs(dz));
  }
}
