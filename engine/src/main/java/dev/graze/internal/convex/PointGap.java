package dev.graze.internal.convex;

import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;

/** The signed distance from the core of a simple solid to a point, in closed form. */
final class PointGap {
  private PointGap() {}

  static boolean handles(Solid solid) {
    return Kind.isPrimitive(solid.kind);
  }

  static void measure(Solid solid, Vec3 point, Gap out) {
    Vec3 normal = out.normal;
    normal.setDifference(point, solid.position);
    if (solid.kind == Kind.SPHERE) {
      out.distance = normal.normalise();
    } else {
      solid.basis.toLocal(normal, normal);
      out.distance =
          solid.kind == Kind.BOX || solid.kind == Kind.CAPSULE
              ? fromBox(solid.half, normal)
              : fromRound(solid, normal);
      solid.basis.toOuter(normal, normal);
    }
    out.onB.set(point);
    out.onA.setAlong(point, normal, -out.distance);
  }

  /** Returns the squared distance from a core that is a box, a segment or a point. */
  static double squaredOutsideBox(Solid solid, Vec3 point, Vec3 spare) {
    spare.setDifference(point, solid.position);

    solid.basis.toLocal(spare, spare);
    double x = excess(spare.x, solid.half.x);
    double y = excess(spare.y, solid.half.y);
    double z = excess(spare.z, solid.half.z);
    return x * x + y * y + z * z;
  }

  /** Replaces a local point by the normal, and returns the distance. So do the others. */
  private static double fromBox(Vec3 half, Vec3 point) {
    double x = point.x;
    double y = point.y;
    double z = point.z;
    point.set(outside(x, half.x), outside(y, half.y), outside(z, half.z));
    if (point.squaredLength() > 0) {
      return point.normalise();
    }
    double pastX = Math.abs(x) - half.x;
    double pastY = Math.abs(y) - half.y;
    double pastZ = Math.abs(z) - half.z;
    if (pastY >= pastX && pastY >= pastZ) {
      point.set(0, Math.copySign(1.0, y), 0);
      return pastY;
    }
    if (pastX >= pastZ) {
      point.set(Math.copySign(1.0, x), 0, 0);
      return pastX;
    }
    point.set(0, 0, Math.copySign(1.0, z));
    return pastZ;
  }

  /** Returns how far a coordinate is past a half extent, with its sign. */
  static double outside(double coordinate, double half) {
    return Math.copySign(excess(coordinate, half), coordinate);
  }

  private static double excess(double coordinate, double half) {
    double past = Math.abs(coordinate) - half;
    return (past + Math.abs(past)) / 2;
  }

  /** Solves a cylinder or a cone in the half plane through its axis and the point. */
  private static double fromRound(Solid solid, Vec3 point) {
    double sideways = Math.sqrt(point.x * point.x + point.z * point.z);
    double outX = sideways > 0 ? point.x / sideways : 1;
    double outZ = sideways > 0 ? point.z / sideways : 0;
    point.set(sideways, point.y, 0);
    double distance;
    if (solid.kind == Kind.CYLINDER) {
      // The box's depth equals its width, so a point with no z never leaves by that face first.
      distance = fromBox(solid.half, point);
    } else {
      distance = fromCone(solid.half.x, solid.half.y, point);
    }
    point.set(point.x * outX, point.y, point.x * outZ);
    return distance;
  }

  private static double fromCone(double radius, double halfHeight, Vec3 point) {
    double x = point.x;
    double above = point.y + halfHeight;
    double height = 2 * halfHeight;
    double slant = Math.sqrt(radius * radius + height * height);
    if (slant == 0) {
      return point.normalise();
    }
    double pastSide = ((x - radius) * height + above * radius) / slant;
    double fromRim = ((radius - x) * radius + above * height) / slant;
    if (x <= radius && (above <= 0 || (pastSide <= 0 && -above > pastSide))) {
      point.set(0, -1, 0);
      return -above;
    }
    if (fromRim < 0) {
      point.set(x - radius, above, 0);
      return point.normalise();
    }
    if (fromRim > slant) {
      point.set(x, above - height, 0);
      return point.normalise();
    }
    point.set(height / slant, radius / slant, 0);
    return pastSide;
  }
}
