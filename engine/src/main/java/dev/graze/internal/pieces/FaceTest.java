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

  /** The same, but by more than the distance to an edge, so the way over that may be shorter. */
  static final int DEEP_IN_FACE = 2;

  /** The solid pierces the triangle's plane, but only a search can tell if it touches. */
  static final int BESIDE_FACE = 3;

  static final int NO_PLANE = 4;

  /** A triangle with less area, relative to its size, has no plane to speak of. */
  private static final double MIN_AREA = 1e-10;

  /** Widens a triangle by this share, so that rounding cannot put a point between two. */
  private static final double SEAM = 1e-6;

  private static final double SAME_NORMAL = 1 - 1e-9;
  private static final double NEAR_NORMAL = 1 - 1e-4;

  /** A tilt that is larger than the normals' rounding, and so picks one corner of a level face. */
  private static final double LEAN = 1e-3;

  private final Vec3 leaning = new Vec3();
  private final Vec3 start = new Vec3();
  private final Vec3 first = new Vec3();
  private final Vec3 second = new Vec3();
  private final Vec3 normal = new Vec3();
  private final Vec3 inner = new Vec3();
  private final Vec3 crossing = new Vec3();
  private final Vec3 bodyCentre = new Vec3();

  /**
   * Names the whole whose pieces are tested. All its triangles leave a plane on its centre's side.
   */
  void setBody(Solid body) {
    body.restartSupport();
    body.place(body.centre.x, body.centre.y, body.centre.z, bodyCentre);
  }

  /** Fills the gap, from the triangle to the solid, if it pierces the plane. */
  int test(Solid triangle, Solid solid, Gap out) {
    double area = findNormal(triangle);
    if (area <= MIN_AREA * triangle.size * triangle.size) {
      return NO_PLANE;
    }
    double level = normal.dot(triangle.a);
    double slack = ConvexPair.slack(triangle, solid);
    double side;
    if (solid.kind == Kind.TRIANGLE) {
      side = sideOf(normal.dot(bodyCentre) - level, slack);
      solid.support(normal, side, inner);
    } else {
      solid.inner(inner);
      side = sideOf(normal.dot(inner) - level, slack);
    }
    solid.support(normal, -side, out.onB);
    double height = side * (normal.dot(out.onB) - level);
    double innerHeight = side * (normal.dot(inner) - level);
    if (height - solid.rounding > slack || innerHeight < -slack) {
      return APART;
    }
    crossing.set(out.onB);
    if (height < 0) {
      findCrossing(solid, side, level, height, Math.max(0, innerHeight));
    }
    crossing.setDifference(crossing, triangle.a);
    crossing.setCross(normal, crossing);
    double shareB = crossing.dot(second);
    double shareC = -crossing.dot(first);
    double shareA = area - shareB - shareC;
    out.normal.setScaled(normal, side);
    out.distance = height - solid.rounding;
    out.onA.setAlong(out.onB, out.normal, -height);
    out.onB.addScaled(out.normal, -solid.rounding);
    out.partA = triangle.part;
    out.partB = solid.part;
    double least = -SEAM * area;
    if (!(shareA >= least && shareB >= least && shareC >= least)) {
      return height > 0 && clearsEdge(triangle, solid, shareA, shareB, shareC, side * height, slack)
          ? APART
          : BESIDE_FACE;
    }
    return height < 0 && isNearEdge(shareA, shareB, shareC, height) ? DEEP_IN_FACE : FACE;
  }

  /**
   * Says whether a solid whose core is off the plane is clear of the edge that its deepest point is
   * furthest beyond. It tries the direction from that edge to that point.
   */
  private boolean clearsEdge(
      Solid triangle,
      Solid solid,
      double shareA,
      double shareB,
      double shareC,
      double height,
      double slack) {
    double share = Math.min(shareA, Math.min(shareB, shareC));
    Vec3 from = share == shareC ? triangle.a : share == shareA ? triangle.b : triangle.c;
    leaning.setDifference(
        share == shareC ? triangle.b : share == shareA ? triangle.c : triangle.a, from);
    double beyond = -share / leaning.squaredLength();
    leaning.setCross(leaning, normal);
    leaning.scale(beyond);
    leaning.addScaled(normal, height);
    double length = leaning.normalise();
    solid.support(leaning, -1, start);
    return length > 0 && leaning.dot(start) - leaning.dot(from) - solid.rounding > slack;
  }

  /**
   * Moves the deepest point up to the plane, within the solid. Some triangle of a flat floor holds
   * the result, provided that all of them start from the same point.
   */
  private void findCrossing(
      Solid solid, double side, double level, double height, double innerHeight) {
    leaning.set(LEAN, 0.61 * LEAN, 0.37 * LEAN);
    leaning.addScaled(normal, -side);
    solid.support(leaning, 1, start);
    double startHeight = side * (normal.dot(start) - level);
    if (startHeight >= 0) {
      start.set(crossing);
      startHeight = height;
    }
    crossing.setDifference(inner, start);
    crossing.setAlong(start, crossing, startHeight / (startHeight - innerHeight));
  }

  /** Says whether a solid is a triangle, and a direction is either of its normals. */
  boolean isNormalOf(Solid solid, Vec3 direction) {
    return solid.kind == Kind.TRIANGLE
        && findNormal(solid) > 0
        && Math.abs(normal.dot(direction)) >= SAME_NORMAL;
  }

  boolean isNearNormalOf(Solid triangle, Vec3 direction) {
    return findNormal(triangle) > 0 && Math.abs(normal.dot(direction)) >= NEAR_NORMAL;
  }

  /** Says whether a triangle is more of a wall than a floor. */
  boolean isSteep(Solid triangle, Vec3 up) {
    return findNormal(triangle) > 0 && Math.abs(normal.dot(up)) < Math.sqrt(0.5);
  }

  /** A centre that lies in the plane goes upward, whichever way each of its triangles is wound. */
  private double sideOf(double height, double slack) {
    return Math.copySign(
        1.0,
        Math.abs(height) > slack / 2 ? height : 0.061 * normal.x + normal.y + 0.037 * normal.z);
  }

  /** Returns twice the area. */
  private double findNormal(Solid triangle) {
    first.setDifference(triangle.b, triangle.a);
    second.setDifference(triangle.c, triangle.a);
    normal.setCross(first, second);
    return normal.normalise();
  }

  /** A corner's share is the length of the opposite edge, times the distance from that edge. */
  private boolean isNearEdge(double shareA, double shareB, double shareC, double distance) {
    double squared = distance * distance;
    crossing.setDifference(second, first);
    return shareA * shareA < squared * crossing.squaredLength()
        || shareB * shareB < squared * second.squaredLength()
        || shareC * shareC < squared * first.squaredLength();
  }
}
