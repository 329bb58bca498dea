package dev.graze.internal.hull;

import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/** A hull's faces, as they are collected. */
final class Faces {
  /** Eight times a float's rounding error: points have often been turned and scaled in floats. */
  private static final double ROUNDING = 0x1p-21;

  /** A small hull far from its origin keeps its faces, however coarse its coordinates. */
  private static final double MAX_SHARE_OF_WIDTH = 0x1p-12;

  /** How far from a plane a vertex may be and still count as in it. */
  final double tolerance;

  final IntArrayList starts = new IntArrayList();
  final IntArrayList corners = new IntArrayList();
  final Links ofVertices;

  private final Cloud vertices;
  private double[] normals = new double[96];

  Faces(Cloud vertices) {
    this.vertices = vertices;
    ofVertices = new Links(vertices.size);
    starts.addInt(0);
    double squaredReach = 0;
    double width = 0;
    for (int vertex = 0; vertex < vertices.size; vertex++) {
      double squared = 0;
      for (int axis = 0; axis < 3; axis++) {
        squared += vertices.coordinate(vertex, axis) * vertices.coordinate(vertex, axis);
        width = Math.max(width, Math.abs(vertices.offset(0, vertex, axis)));
      }
      squaredReach = Math.max(squaredReach, squared);
    }
    tolerance = Math.min(ROUNDING * Math.sqrt(squaredReach), MAX_SHARE_OF_WIDTH * width);
  }

  /**
   * Adds the face that holds some vertices.
   *
   * @param members the vertices, of which the first three turn counter-clockwise about the normal
   * @param normal points outward, and has any length
   */
  void add(int[] members, double[] normal) {
    int face = starts.size() - 1;
    double length = Cloud.length(normal, 0);
    double[] unit = {normal[0] / length, normal[1] / length, normal[2] / length};
    if (3 * face == normals.length) {
      normals = Arrays.copyOf(normals, 2 * normals.length);
    }
    System.arraycopy(unit, 0, normals, 3 * face, 3);
    int[] outline = members.length == 3 ? members : Outline.of(vertices, members, unit, tolerance);
    for (int corner : outline.length < 3 ? Arrays.copyOf(members, 3) : outline) {
      corners.addInt(corner);
    }
    starts.addInt(corners.size());
    for (int member : members) {
      ofVertices.add(member, face);
    }
  }

  /** Adds the front and the back of a flat hull, whose vertices the simplex spans. */
  void addBothSides(Simplex simplex) {
    int[] base = simplex.corners;
    int[] members = Arrays.copyOf(base, vertices.size);
    for (int vertex = 0, count = 3; vertex < vertices.size; vertex++) {
      if (vertex != base[0] && vertex != base[1] && vertex != base[2]) {
        members[count++] = vertex;
      }
    }
    double[] normal = simplex.normal;
    add(members, normal);
    members[0] = base[1];
    members[1] = base[0];
    add(members, new double[] {-normal[0], -normal[1], -normal[2]});
  }

  double[] normals() {
    return Arrays.copyOf(normals, 3 * (starts.size() - 1));
  }
}
