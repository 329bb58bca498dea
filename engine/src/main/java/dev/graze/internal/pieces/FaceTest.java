package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;

/** Tests a convex solid against a triangle's plane, which settles most pairs without a search. */
final class FaceTest {
  static final int APART = 0;

  /** The solid pierces the triangle's inside, so its contact has the triangle's normal. */
  static final int FACE = 1;

  static final int UNDECIDED = 2;

  /** A triangle with less area, relative to its size, has no plane to speak of. */
  private static final double MIN_AREA = 1e-10;

  private static final double SAME_NORMAL = 1 - 1e-9;

  private final Vec3 first = new Vec3();
  private final Vec3 second = new Vec3();
  private final Vec3 normal = new Vec3();
  private final Vec3 inner = new Vec3();
  private final Vec3 crossing = new Vec3();

  /** Fills the gap, from the triangle to the solid, if the outcome is {@link #FACE}. */
  int test(Solid triangle, Solid solid, Gap out) {
    double area = findNormal(triangle);
    if (area <= MIN_AREA * triangle.size * triangle.size) {
      return UNDECIDED;
    }
    solid.inner(inner);
    double level = normal.dot(triangle.a);
    double innerHeight = normal.dot(inner) - level;
    double side = innerHeight < 0 ? -1 : 1;
    solid.support(normal, -side, out.onB);
    double height = side * (normal.dot(out.onB) - level);
    if (height - solid.rounding > ConvexPair.slack(triangle, solid)) {
      return APART;
    }
    // A point of the solid in the plane. On a flat floor, exactly one triangle holds it.
    crossing.setDifference(inner, out.onB);
    crossing.setAlong(out.onB, crossing, height < 0 ? height / (height - side * innerHeight) : 0);
    if (!holds(triangle, area)) {
      return UNDECIDED;
    }
    out.normal.setScaled(normal, side);
    out.distance = height - solid.rounding;
    out.onA.setAlong(out.onB, out.normal, -height);
    out.onB.addScaled(out.normal, -solid.rounding);
    out.partA = triangle.part;
    out.partB = solid.part;
    return FACE;
  }

  /** Says whether a solid is a triangle, and a direction is either of its normals. */
  boolean isNormalOf(Solid solid, Vec3 direction) {
    return solid.kind == Kind.TRIANGLE
        && findNormal(solid) > 0
        && Math.abs(normal.dot(direction)) >= SAME_NORMAL;
  }

  /** Returns twice the area. */
  private double findNormal(Solid triangle) {
    first.setDifference(triangle.b, triangle.a);
    second.setDifference(triangle.c, triangle.a);
    normal.setCross(first, second);
    return normal.normalise();
  }

  private boolean holds(Solid triangle, double area) {
    crossing.setDifference(crossing, triangle.a);
    crossing.setCross(normal, crossing);
    double shareB = crossing.dot(second);
    double shareC = -crossing.dot(first);
    return shareB >= 0 && shareC >= 0 && shareB + shareC <= area;
  }
}
