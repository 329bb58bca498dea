package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Branchless;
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
  static final double SEAM = 1e-6;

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

  /**
   * Fills the gap, from the triangle to the solid, if it pierces the plane. Nothing that a jump
   * depends on waits for the normal's root.
   */
  int test(Solid triangle, Solid solid, Gap out) {
    Vec3 a = triangle.a;
    double ux = triangle.b.x - a.x;
    double uy = triangle.b.y - a.y;
    double uz = triangle.b.z - a.z;
    double vx = triangle.c.x - a.x;
    double vy = triangle.c.y - a.y;
    double vz = triangle.c.z - a.z;
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    double squared = nx * nx + ny * ny + nz * nz;
    double area = Math.sqrt(squared);
    if (area <= MIN_AREA * triangle.size * triangle.size) {
      return NO_PLANE;
    }
    normal.set(nx, ny, nz);
    double level = nx * a.x + ny * a.y + nz * a.z;
    double slack = ConvexPair.slack(triangle, solid);
    double side;
    if (solid.kind == Kind.TRIANGLE) {
      side = sideOf(normal.dot(bodyCentre) - level, slack * area);
      solid.support(normal, side, inner);
    } else {
      solid.inner(inner);
      side = sideOf(nx * inner.x + ny * inner.y + nz * inner.z - level, slack * area);
    }
    solid.support(normal, -side, out.onB);
    double scale = side / area;
    double height = scale * (normal.dot(out.onB) - level);
    double innerHeight = scale * (normal.dot(inner) - level);
    if (height - solid.rounding > slack || innerHeight < -slack) {
      return APART;
    }
    double x = out.onB.x - a.x;
    double y = out.onB.y - a.y;
    double z = out.onB.z - a.z;
    out.normal.set(nx * scale, ny * scale, nz * scale);
    if (height < 0) {
      findCrossing(solid, out, level * scale);
      x = crossing.x - a.x;
      y = crossing.y - a.y;
      z = crossing.z - a.z;
    }
    double shareB = (vy * nz - vz * ny) * x + (vz * nx - vx * nz) * y + (vx * ny - vy * nx) * z;
    double shareC = (ny * uz - nz * uy) * x + (nz * ux - nx * uz) * y + (nx * uy - ny * ux) * z;
    double shareA = squared - shareB - shareC;
    out.distance = height - solid.rounding;
    out.onA.setAlong(out.onB, out.normal, -height);
    out.onB.addScaled(out.normal, -solid.rounding);
    out.partA = triangle.part;
    out.partB = solid.part;
    double least = -SEAM * squared;
    if ((Branchless.isBelow(shareA, least)
            | Branchless.isBelow(shareB, least)
            | Branchless.isBelow(shareC, least))
        != 0) {
      return BESIDE_FACE;
    }
    return height < 0 && isNearEdge(triangle, shareA, shareB, shareC, height * area)
        ? DEEP_IN_FACE
        : FACE;
  }

  /**
   * Moves the deepest point up to the plane, within the solid. Some triangle of a flat floor holds
   * the result, provided that all of them go between the same two points.
   */
  private void findCrossing(Solid solid, Gap deepest, double level) {
    start.set(deepest.onB);
    breakTie(solid, deepest.normal, -1, level, start);
    if (solid.kind == Kind.TRIANGLE) {
      breakTie(solid, deepest.normal, 1, level, inner);
    }
    double startHeight = Math.min(-Double.MIN_NORMAL, deepest.normal.dot(start) - level);
    double innerHeight = Math.max(0, deepest.normal.dot(inner) - level);
    crossing.setDifference(inner, start);
    crossing.setAlong(start, crossing, startHeight / (startHeight - innerHeight));
  }

  /** Replaces the farthest point on a side of the plane by one that rounding cannot change. */
  private void breakTie(Solid solid, Vec3 up, int side, double level, Vec3 farthest) {
    leaning.set(LEAN, 0.61 * LEAN, 0.37 * LEAN);
    leaning.addScaled(up, side);
    solid.support(leaning, 1, crossing);
    if (side * (up.dot(crossing) - level) > 0) {
      farthest.set(crossing);
    }
  }

  /** Says whether a solid is a triangle, and a direction is either of its normals. */
  boolean isNormalOf(Solid solid, Vec3 direction) {
    return solid.kind == Kind.TRIANGLE
        && squaredCosine(solid, direction) >= SAME_NORMAL * SAME_NORMAL;
  }

  boolean isNearNormalOf(Solid triangle, Vec3 direction) {
    return squaredCosine(triangle, direction) >= NEAR_NORMAL * NEAR_NORMAL;
  }

  /** Says whether a triangle is more of a wall than a floor. */
  boolean isSteep(Solid triangle, Vec3 up) {
    return squaredCosine(triangle, up) < 0.5;
  }

  /** A centre that lies in the plane goes upward, whichever way each of its triangles is wound. */
  private double sideOf(double height, double slack) {
    return Math.copySign(
        1.0,
        Math.abs(height) > slack / 2 ? height : 0.061 * normal.x + normal.y + 0.037 * normal.z);
  }

  /** Compares a triangle's normal with a unit vector. It is NaN if there is no area. */
  private double squaredCosine(Solid triangle, Vec3 direction) {
    first.setDifference(triangle.b, triangle.a);
    second.setDifference(triangle.c, triangle.a);
    normal.setCross(first, second);
    double along = normal.dot(direction);
    return along * along / normal.squaredLength();
  }

  /** A corner's share is the length of the opposite edge, times the distance from that edge. */
  private boolean isNearEdge(
      Solid triangle, double shareA, double shareB, double shareC, double distance) {
    first.setDifference(triangle.b, triangle.a);
    second.setDifference(triangle.c, triangle.a);
    double squared = distance * distance;
    crossing.setDifference(second, first);
    return shareA * shareA < squared * crossing.squaredLength()
        || shareB * shareB < squared * second.squaredLength()
        || shareC * shareC < squared * first.squaredLength();
  }
}
