package dev.graze.internal.surface;

import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.MedianBuilder;
import dev.graze.internal.tree.Probe;
import dev.graze.internal.tree.WideTree;

/** A mesh's triangles, before any scaling, and a tree whose tags are their numbers. */
public final class TriangleSoup {
  /** The floats of one triangle in {@link #corners}. */
  public static final int TRIANGLE = 9;

  public final float[] vertices;
  public final WideTree tree;

  /** For each slot of the tree: a copy of its triangle's corners, which saves a cache miss. */
  public final float[] corners;

  private final int[] triangles;

  /** Keeps both arrays, which have been checked. */
  public TriangleSoup(float[] vertices, int[] triangles) {
    this.vertices = vertices;
    int count = triangles.length / 3;
    var builder = new MedianBuilder(count);
    for (int triangle = 0; triangle < count; triangle++) {
      for (int axis = 0; axis < 3; axis++) {
        float a = vertices[3 * triangles[3 * triangle] + axis];
        float b = vertices[3 * triangles[3 * triangle + 1] + axis];
        float c = vertices[3 * triangles[3 * triangle + 2] + axis];
        builder.setBounds(triangle, axis, Math.min(a, Math.min(b, c)), Math.max(a, Math.max(b, c)));
      }
    }
    tree = builder.build();
    this.triangles = triangles;
    corners = new float[TRIANGLE * count];
    for (int slot = 0; slot < count; slot++) {
      for (int corner = 0; corner < 3; corner++) {
        int from = 3 * triangles[3 * tree.tags()[slot] + corner];
        int to = TRIANGLE * slot + 3 * corner;
        corners[to] = vertices[from];
        corners[to + 1] = vertices[from + 1];
        corners[to + 2] = vertices[from + 2];
      }
    }
    tree.addSlabs(corners);
  }

  /**
   * Says whether the line of a sweep surely passes a slot's triangle by, which saves placing it.
   */
  public boolean isBeside(int slot, Probe sweep) {
    int at = TRIANGLE * slot;
    Vec3 way = sweep.direction;
    double x = corners[at] - sweep.centre.x;
    double y = corners[at + 1] - sweep.centre.y;
    double z = corners[at + 2] - sweep.centre.z;
    double ux = (double) corners[at + 3] - corners[at];
    double uy = (double) corners[at + 4] - corners[at + 1];
    double uz = (double) corners[at + 5] - corners[at + 2];
    double vx = (double) corners[at + 6] - corners[at];
    double vy = (double) corners[at + 7] - corners[at + 1];
    double vz = (double) corners[at + 8] - corners[at + 2];
    // Seen along the line, these are the areas between it and each edge. Inside, their signs agree.
    double mx = way.y * z - way.z * y;
    double my = way.z * x - way.x * z;
    double mz = way.x * y - way.y * x;
    double first = ux * mx + uy * my + uz * mz;
    double second = -(vx * mx + vy * my + vz * mz);
    double whole =
        way.x * (uy * vz - uz * vy) + way.y * (uz * vx - ux * vz) + way.z * (ux * vy - uy * vx);
    double excess =
        Math.abs(first) + Math.abs(second) + Math.abs(whole - first - second) - Math.abs(whole);
    double edges =
        Math.abs(ux) + Math.abs(uy) + Math.abs(uz) + Math.abs(vx) + Math.abs(vy) + Math.abs(vz);
    return excess > 4 * edges * (sweep.half.taxicabLength() + 1e-6 * edges);
  }

  /** Returns a copy of the triangles as they were given. */
  public int[] triangles() {
    return triangles.clone();
  }
}
