package dev.graze.internal.tree;

import dev.graze.internal.support.Vec3;

/** The region that a {@link TreeWalk} looks for. Its {@link #bound} may shrink during the walk. */
public final class Probe {
  /** Everything within {@link #bound} of a box. */
  public static final int NEAR = 0;

  /** Everything that a box meets as it moves {@link #bound} along {@link #direction}. */
  public static final int SWEEP = 1;

  /** Everything that is not wholly behind one of {@link #planes}. */
  public static final int PLANES = 2;

  static final int PLANE_COUNT = 6;

  /** Further than any two things can be apart. It stands in for an unlimited bound. */
  public static final double FAR = 1e13;

  public int mode;
  public final Vec3 centre = new Vec3();
  public final Vec3 half = new Vec3();

  /** Of unit length. */
  public final Vec3 direction = new Vec3();

  /** For each plane, a unit normal n and a number d. In front of it, n·p + d is positive. */
  public final double[] planes = new double[4 * PLANE_COUNT];

  public double bound;

  /** Says whether a box is surely clear of a probe that is {@link #NEAR} or a {@link #SWEEP}. */
  public boolean misses(Vec3 boxCentre, Vec3 boxHalf) {
    double x = boxCentre.x - centre.x;
    double y = boxCentre.y - centre.y;
    double z = boxCentre.z - centre.z;
    double reachX = boxHalf.x + half.x;
    double reachY = boxHalf.y + half.y;
    double reachZ = boxHalf.z + half.z;
    if (mode == NEAR) {
      double outX = beyond(x, reachX);
      double outY = beyond(y, reachY);
      double outZ = beyond(z, reachZ);
      return outX * outX + outY * outY + outZ * outZ > bound * bound;
    }

    Vec3 d = direction;
    return Math.abs(x * d.z - z * d.x) > reachX * Math.abs(d.z) + reachZ * Math.abs(d.x)
        || Math.abs(x * d.y - y * d.x) > reachX * Math.abs(d.y) + reachY * Math.abs(d.x)
        || Math.abs(z * d.y - y * d.z) > reachZ * Math.abs(d.y) + reachY * Math.abs(d.z);
  }

  /** Says whether a ball is surely clear of the line of a probe that is a {@link #SWEEP}. */
  public boolean missesBall(Vec3 ballCentre, double radius) {
    double x = ballCentre.x - centre.x;
    double y = ballCentre.y - centre.y;
    double z = ballCentre.z - centre.z;
    double along = x * direction.x + y * direction.y + z * direction.z;
    double reach = radius + half.taxicabLength() + 1e-14 * Math.abs(along);
    x -= along * direction.x;
    y -= along * direction.y;
    z -= along * direction.z;
    return mode == SWEEP && x * x + y * y + z * z > reach * reach;
  }

  private static double beyond(double offset, double reach) {
    double past = Math.abs(offset) - reach;
    return (past + Math.abs(past)) / 2;
  }

  /** Lengthens the box on every side. */
  public void inflate(double margin) {
    half.set(half.x + margin, half.y + margin, half.z + margin);
  }
}
