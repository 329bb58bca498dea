package dev.graze.internal.hull;

import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * Merges a hull's triangles into faces. A face grows from a large triangle over the neighbours that
 * lie in its mean plane, so slivers, whose own normals are mostly rounding, join a face beside
 * them.
 */
final class FaceMerger {
  private final Cloud vertices;
  private final Quickhull hull;
  private final Faces faces;
  private final boolean[] merged;

  /** For each vertex, one more than the first triangle of the last face that took it. */
  private final int[] takenBy;

  private final IntArrayList members = new IntArrayList();
  private final IntArrayList border = new IntArrayList();

  /** The sum of the face's triangles' normals. */
  private final double[] normal = new double[3];

  /** The sum of their centres' offsets from the first member, each times its weight. */
  private final double[] moment = new double[3];

  private double weight;
  private int seed;

  FaceMerger(Cloud vertices, Quickhull hull, Faces faces) {
    this.vertices = vertices;
    this.hull = hull;
    this.faces = faces;
    merged = new boolean[hull.size];
    takenBy = new int[vertices.size];
  }

  void addFaces() {
    // Only the area's exponent counts, so that the order still follows memory.
    long[] largestFirst = new long[hull.size];
    for (int triangle = 0; triangle < hull.size; triangle++) {
      long exponent = Math.getExponent(Cloud.length(hull.normals, 3 * triangle));
      largestFirst[triangle] = (-exponent << Integer.SIZE) | triangle;
    }
    Arrays.sort(largestFirst);
    for (long key : largestFirst) {
      seed = (int) key;
      if (!merged[seed]) {
        growFace();
        faces.add(members.toIntArray(), normal);
      }
    }
  }

  private void growFace() {
    members.clear();
    border.clear();
    Arrays.fill(normal, 0);
    Arrays.fill(moment, 0);
    weight = 0;
    take(seed);
    // The plane settles as the face grows, so a refused triangle is tried again if it has doubled.
    for (double before = 0; weight > 2 * before; ) {
      before = weight;
      for (int i = 0; i < border.size(); i++) {
        int edge = border.getInt(i);
        if (!merged[edge / 3] && fits(edge)) {
          take(edge / 3);
        }
      }
    }
  }

  private boolean fits(int edge) {
    double height =
        vertices.along(members.getInt(0), hull.opposite(edge), normal, 0)
            - Cloud.dot(moment, 0, normal, 0) / weight;
    return Math.abs(height) <= faces.tolerance * Cloud.length(normal, 0)
        && Cloud.dot(hull.normals, edge - edge % 3, normal, 0) > 0;
  }

  private void take(int triangle) {
    merged[triangle] = true;
    int at = 3 * triangle;
    double area = Cloud.length(hull.normals, at);
    for (int k = 0; k < 3; k++) {
      int vertex = hull.corners[at + k];
      if (takenBy[vertex] != seed + 1) {
        takenBy[vertex] = seed + 1;
        members.addInt(vertex);
      }
      border.addInt(hull.twins[at + k]);
      normal[k] += hull.normals[at + k];
      weight += area;
      for (int axis = 0; axis < 3; axis++) {
        moment[axis] += area * vertices.offset(members.getInt(0), vertex, axis);
      }
    }
  }
}
