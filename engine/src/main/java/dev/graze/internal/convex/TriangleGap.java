package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/**
 * The distance from a triangle to the core of a sphere or a capsule, in closed form. It is that of
 * the nearer end from the face, or else that of the segment from an edge that it reaches past. The
 * arithmetic is spelt out for the reason in {@link Simplex}.
 */
final class TriangleGap {
  static final int FAR = 0;
  static final int MEASURED = 1;

  /** The core touches the triangle, or the triangle has no plane to speak of. */
  static final int UNDECIDED = 2;

  private static final double MIN_SQUARED_SINE = 1e-12;

  /** A smaller gap, as a share of the sizes, gives no good normal. */
  private static final double MIN_GAP = 1e-6;

  /** The core's first end, relative to the triangle's position, and the way to its other. */
  private final Vec3 start = new Vec3();

  private final Vec3 span = new Vec3();
  private double leastSquared;

  int measure(Solid triangle, Solid round, double far, Gap out) {
    round.basis.yAxis(-2 * round.half.y, span);
    double sx = span.x;
    double sy = span.y;
    double sz = span.z;
    double x = round.position.x - triangle.position.x - sx / 2;
    double y = round.position.y - triangle.position.y - sy / 2;
    double z = round.position.z - triangle.position.z - sz / 2;
    start.set(x, y, z);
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
    double area = nx * nx + ny * ny + nz * nz;
    if (area <= MIN_SQUARED_SINE * (ux * ux + uy * uy + uz * uz) * (vx * vx + vy * vy + vz * vz)) {
      return UNDECIDED;
    }
    double inverse = 1 / Math.sqrt(area);
    double px = x - a.x;
    double py = y - a.y;
    double pz = z - a.z;
    double first = nx * px + ny * py + nz * pz;
    double rise = nx * sx + ny * sy + nz * sz;
    // The share of the way along the core at which it is nearest the plane.
    double along = share(-first * rise, rise * rise + Double.MIN_NORMAL);
    double height = first + along * rise;
    if (height * height > far * far * area) {
      return FAR;
    }
    // These give a point's shares of the corners b and c, times the area.
    double bx = vy * nz - vz * ny;
    double by = vz * nx - vx * nz;
    double bz = vx * ny - vy * nx;
    double cx = ny * uz - nz * uy;
    double cy = nz * ux - nx * uz;
    double cz = nx * uy - ny * ux;
    double firstB = bx * px + by * py + bz * pz;
    double firstC = cx * px + cy * py + cz * pz;
    double gainB = bx * sx + by * sy + bz * sz;
    double gainC = cx * sx + cy * sy + cz * sz;
    double shareB = firstB + along * gainB;
    double shareC = firstC + along * gainC;
    if (shareB >= 0 && shareC >= 0 && shareB + shareC <= area) {
      double scale = Math.copySign(inverse, height);
      out.distance = height * scale;
      out.onB.setAlong(start, span, along);
      out.normal.set(nx * scale, ny * scale, nz * scale);
    } else {
      leastSquared = Double.POSITIVE_INFINITY;
      if (shareC < 0 || firstC < 0 || firstC + gainC < 0) {
        tryEdge(a, triangle.b, out);
      }
      if (shareB < 0 || firstB < 0 || firstB + gainB < 0) {
        tryEdge(a, triangle.c, out);
      }
      if (shareB + shareC > area
          || firstB + firstC > area
          || firstB + firstC + gainB + gainC > area) {
        tryEdge(triangle.b, triangle.c, out);
      }
      if (leastSquared > far * far) {
        return FAR;
      }
      out.distance = Math.sqrt(leastSquared);
      out.normal.scale(out.distance * (1 / leastSquared));
    }
    out.onB.add(triangle.position);
    out.onA.setAlong(out.onB, out.normal, -out.distance);
    return out.distance > MIN_GAP * (triangle.size + round.size) ? MEASURED : UNDECIDED;
  }

  /** Takes the nearest points of an edge and the core, if they are the nearest so far. */
  private void tryEdge(Vec3 from, Vec3 to, Gap out) {
    double ex = to.x - from.x;
    double ey = to.y - from.y;
    double ez = to.z - from.z;
    double px = start.x - from.x;
    double py = start.y - from.y;
    double pz = start.z - from.z;
    double edge = ex * ex + ey * ey + ez * ez;
    double core = span.squaredLength() + Double.MIN_NORMAL;
    double both = ex * span.x + ey * span.y + ez * span.z;
    double startOnEdge = ex * px + ey * py + ez * pz;
    double startOnCore = span.x * px + span.y * py + span.z * pz;
    // The nearest point of the two lines, then of the edge to that, then of the core to that.
    double skew = Math.abs(edge * core - both * both) + Double.MIN_NORMAL;
    double along = share(both * startOnEdge - edge * startOnCore, skew);
    double onEdge = share(startOnEdge + along * both, edge);
    along = share(onEdge * both - startOnCore, core);
    double x = px + along * span.x - onEdge * ex;
    double y = py + along * span.y - onEdge * ey;
    double z = pz + along * span.z - onEdge * ez;
    double squared = x * x + y * y + z * z;
    if (squared < leastSquared) {
      leastSquared = squared;
      out.normal.set(x, y, z);
      out.onB.setAlong(start, span, along);
    }
  }

  /** Returns a quotient that is held between 0 and 1. It is far quicker than {@link Math#clamp}. */
  private static double share(double part, double whole) {
    double rest = whole - part;
    double taken = whole - 0.5 * (rest + Math.abs(rest));
    return (taken + Math.abs(taken)) * (0.5 / whole);
  }
}
