package dev.graze.internal.convex;

import dev.graze.internal.hull.Polytope;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;

/** The flat part of a convex solid's surface that faces a direction best: a polygon, or less. */
final class Facet {
  static final int MAX_CORNERS = 16;

  private static final int RIM_CORNERS = 8;
  private static final double DIAGONAL = Math.sqrt(0.5);

  private final double[] corners = new double[3 * MAX_CORNERS];
  private final Vec3 local = new Vec3();
  private final Vec3 point = new Vec3();
  private int size;

  int size() {
    return size;
  }

  void get(int corner, Vec3 out) {
    out.load(corners, 3 * corner);
  }

  /** Becomes the facet of a solid that faces a multiple of a unit direction. A sphere has none. */
  void set(Solid solid, Vec3 direction, double sign) {
    size = 0;
    solid.basis.toLocal(sign * direction.x, sign * direction.y, sign * direction.z, local);
    switch (solid.kind) {
      case Kind.CAPSULE -> {
        local.scale(solid.rounding);
        add(solid, local.x, local.y + solid.half.y, local.z);
        add(solid, local.x, local.y - solid.half.y, local.z);
      }
      case Kind.BOX -> setBox(solid);
      case Kind.CYLINDER, Kind.CONE -> setRound(solid);
      case Kind.HULL -> setHull(solid);
      case Kind.TRIANGLE -> {
        addMoved(solid, solid.a);
        addMoved(solid, solid.b);
        addMoved(solid, solid.c);
      }
      default -> {}
    }
  }

  private void setBox(Solid box) {
    double x = Math.abs(local.x);
    double y = Math.abs(local.y);
    double z = Math.abs(local.z);
    Vec3 half = box.half;
    for (int corner = 0; corner < 4; corner++) {
      int first = 1 - ((corner + 1) & 2);
      int second = 1 - (corner & 2);
      if (x >= y && x >= z) {
        add(box, Math.copySign(half.x, local.x), first * half.y, second * half.z);
      } else if (y >= z) {
        add(box, first * half.x, Math.copySign(half.y, local.y), second * half.z);
      } else {
        add(box, first * half.x, second * half.y, Math.copySign(half.z, local.z));
      }
    }
  }

  /** A cap is an octagon that starts at the rim's farthest point, and a side is a segment. */
  private void setRound(Solid round) {
    boolean cone = round.kind == Kind.CONE;
    double radius = round.half.x;
    double halfHeight = round.half.y;
    double rise = local.y;
    double sideways = Math.sqrt(local.x * local.x + local.z * local.z);
    double x = sideways > 0 ? radius * local.x / sideways : radius;
    double z = sideways > 0 ? radius * local.z / sideways : 0;
    boolean facesCap =
        cone
            ? -rise * Math.hypot(radius, 2 * halfHeight) > sideways * 2 * halfHeight + rise * radius
            : Math.abs(rise) > sideways;
    if (!facesCap) {
      add(round, x, -halfHeight, z);
      add(round, cone ? 0 : x, halfHeight, cone ? 0 : z);
      return;
    }
    for (int corner = 0; corner < RIM_CORNERS; corner++) {
      add(round, x, cone ? -halfHeight : Math.copySign(halfHeight, rise), z);
      double turnedX = (x - z) * DIAGONAL;
      z = (x + z) * DIAGONAL;
      x = turnedX;
    }
  }

  private void setHull(Solid solid) {
    Polytope hull = solid.polytope();
    float[] vertices = hull.vertices;
    if (vertices.length <= 6) {
      for (int at = 0; at < vertices.length; at += 3) {
        add(solid, vertices[at], vertices[at + 1], vertices[at + 2]);
      }
      return;
    }
    int vertex = solid.hullVertex(local);
    int best = -1;
    for (int i = hull.vertexFaceStarts[vertex]; i < hull.vertexFaceStarts[vertex + 1]; i++) {
      int face = hull.vertexFaces[i];
      best =
          best < 0 || local.dot(hull.faceNormals, 3 * face) > local.dot(hull.faceNormals, 3 * best)
              ? face
              : best;
    }
    int count = best < 0 ? 0 : hull.faceStarts[best + 1] - hull.faceStarts[best];
    int kept = Math.min(count, MAX_CORNERS);
    for (int corner = 0; corner < kept; corner++) {
      int at = 3 * hull.faceVertices[hull.faceStarts[best] + (int) ((long) corner * count / kept)];
      add(solid, vertices[at], vertices[at + 1], vertices[at + 2]);
    }
  }

  private void add(Solid solid, double x, double y, double z) {
    solid.place(x, y, z, point);
    point.store(corners, 3 * size++);
  }

  private void addMoved(Solid triangle, Vec3 corner) {
    point.setAlong(corner, triangle.position, 1);
    point.store(corners, 3 * size++);
  }
}
