package dev.graze.internal.surface;

import dev.graze.internal.tree.MedianBuilder;
import dev.graze.internal.tree.WideTree;

/** A mesh's triangles, before any scaling, and a tree whose tags are their numbers. */
public final class TriangleSoup {
  public final float[] vertices;
  public final WideTree tree;

  /** For each slot of the tree: where its triangle's three vertices are in {@link #vertices}. */
  public final int[] corners;

  /** Keeps the vertices. Both arrays have been checked. */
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
    corners = new int[triangles.length];
    for (int at = 0; at < corners.length; at++) {
      corners[at] = 3 * triangles[3 * tree.tags()[at / 3] + at % 3];
    }
  }

  /** Returns the triangles as they were given. */
  public int[] triangles() {
    int[] triangles = new int[corners.length];
    for (int at = 0; at < corners.length; at++) {
      triangles[3 * tree.tags()[at / 3] + at % 3] = corners[at] / 3;
    }
    return triangles;
  }
}
