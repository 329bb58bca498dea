package dev.graze.internal.surface;

import dev.graze.internal.tree.MedianBuilder;
import dev.graze.internal.tree.Shortlist;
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

  /** Brings newly shortlisted triangles into the cache. The caller must keep the result. */
  public int prefetch(Shortlist list) {
    int bits = 0;
    for (int i = list.takeNews() - 1; i >= 0; i--) {
      int at = TRIANGLE * list.newSlot(i);
      bits ^=
          Float.floatToRawIntBits(corners[at])
              ^ Float.floatToRawIntBits(corners[at + TRIANGLE - 1]);
    }
    return bits;
  }

  /** Returns a copy of the triangles as they were given. */
  public int[] triangles() {
    return triangles.clone();
  }
}
