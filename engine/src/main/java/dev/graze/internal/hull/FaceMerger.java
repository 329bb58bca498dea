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

  /** For each vertex, the number of the last attempt at a face that took it. */
  private final int[] takenBy;

  private final IntArrayList members = new IntArrayList();
  private final IntArrayList border = new IntArrayList();

  /** The sum of the face's triangles' normals. */
  private final double[] normal = new double[3];

  /** The sum of their centres' offsets from the first member, each times its weight. */
  private final double[] moment = new double[3];

  private double weight;
  private int attempt;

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
      int seed = (int) key;
      if (!merged[seed]) {
        double tolerance = faces.tolerance;
        grow(seed, tolerance);
        // On a gentle curve the mean plane drifts, and leaves the first members behind.
        while (thickness() > 2 * faces.tolerance) {
          release();
          tolerance /= 2;
          grow(seed, tolerance);
        }
        faces.add(members.toIntArray(), normal);
      }
    }
  }

  private double thickness() {
    double low = 0;
    double high = 0;
    for (int i = 1; i < members.size(); i++) {
      double height = vertices.along(members.getInt(0), members.getInt(i), normal, 0);
      low = Math.min(low, height);
      high = Math.max(high, height);
    }
    return (high - low) / Cloud.length(normal, 0);
  }

  private void release() {
    for (int i = 0; i < border.size(); i++) {
      merged[hull.twins[border.getInt(i)] / 3] = false;
    }
  }

  private void grow(int seed, double tolerance) {
    attempt++;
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
        if (!merged[edge / 3] && fits(edge, tolerance)) {
          take(edge / 3);
        }
      }
    }
  }

  private boolean fits(int edge, double tolerance) {
    double height =
        vertices.along(members.getInt(0), hull.opposite(edge), normal, 0)
            - Cloud.dot(moment, 0, normal, 0) / weight;
    return Math.abs(height) <= tolerance * Cloud.length(normal, 0)
        && Cloud.dot(hull.normals, edge - edge % 3, normal, 0) > 0;
  }

  private void take(int triangle) {
    merged[triangle] = true;
    int at = 3 * triangle;
    double area = Cloud.length(hull.normals, at);
    for (int k = 0; k < 3; k++) {
      int vertex = hull.corners[at + k];
      if (takenBy[vertex] != attempt) {
        takenBy[vertex] = attempt;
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
