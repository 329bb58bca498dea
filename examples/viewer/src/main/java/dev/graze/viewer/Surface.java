package dev.graze.viewer;

import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.agrona.collections.IntArrayList;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Triangles to draw. A vertex belongs at (vertex + origin) × scale in its shape. The origin keeps
 * the vertices small, since a graphics card has only floats.
 */
@SuppressWarnings("ArrayRecordComponent")
record Surface(Style style, Vector3dc origin, Vector3dc scale, float[] vertices, int[] triangles) {
  /** Which lines the page rules on a surface, at whole coordinates. */
  enum Style {
    PLAIN,
    CELLS,
    BLOCKS
  }

  static void checkTriangles(long count) {
    TooLargeException.check(count, Recording.MAX_TRIANGLES, "triangles in a frame");
  }

  /** Returns the given triangles, with only the vertices that they use. */
  static Surface of(float[] vertices, int[] triangles, Vector3dc scale) {
    checkTriangles(triangles.length / 3);
    var origin = new Vector3d();
    var vertex = new Vector3d();
    var used = new IntArrayList();
    int[] numbers = new int[vertices.length / 3];
    Arrays.fill(numbers, -1);
    for (int corner : triangles) {
      if (numbers[corner] < 0) {
        numbers[corner] = used.size();
        used.addInt(corner);
        origin.add(load(vertices, corner, vertex));
      }
    }
    origin.div(Math.max(1, used.size()));
    float[] centred = new float[3 * used.size()];
    for (int at = 0; at < centred.length; at++) {
      centred[at] = (float) (vertices[3 * used.getInt(at / 3) + at % 3] - origin.get(at % 3));
    }
    int[] renumbered = Arrays.stream(triangles).map(corner -> numbers[corner]).toArray();
    return new Surface(Style.PLAIN, origin, scale, centred, renumbered);
  }

  static Surface of(Mesh mesh, Region region) {
    float[] vertices = mesh.vertices();
    int[] triangles = mesh.triangles();
    Vector3d scale = mesh.scale(new Vector3d());
    var vertex = new Vector3d();
    var kept = new IntArrayList();
    for (int at = 0; at < triangles.length; at += 3) {
      var min = new Vector3d(Double.POSITIVE_INFINITY);
      var max = new Vector3d(Double.NEGATIVE_INFINITY);
      for (int corner = at; corner < at + 3; corner++) {
        min.min(load(vertices, triangles[corner], vertex).mul(scale));
        max.max(vertex);
      }
      if (region.reaches(min, max)) {
        IntStream.range(at, at + 3).forEach(corner -> kept.addInt(triangles[corner]));
      }
    }
    return of(vertices, kept.toIntArray(), scale);
  }

  static Surface of(HeightField field, Region region) {
    int left = Math.clamp(region.firstCell(0, field.cellWidth()), 0, field.columns() - 2);
    int top = Math.clamp(region.firstCell(2, field.cellDepth()), 0, field.rows() - 2);
    int wide = Math.clamp(region.lastCell(0, field.cellWidth()), 0, field.columns() - 2) - left + 1;
    int deep = Math.clamp(region.lastCell(2, field.cellDepth()), 0, field.rows() - 2) - top + 1;
    checkTriangles(2L * wide * deep);
    float base = field.height(left, top);
    float[] vertices = new float[3 * (wide + 1) * (deep + 1)];
    var triangles = new IntArrayList();
    for (int row = 0, here = 0; row <= deep; row++) {
      for (int column = 0; column <= wide; column++, here++) {
        vertices[3 * here] = column;
        vertices[3 * here + 1] = field.height(left + column, top + row) - base;
        vertices[3 * here + 2] = row;
        if (row < deep && column < wide && !field.isHole(left + column, top + row)) {
          int below = here + wide + 1;
          for (int corner : new int[] {here, below + 1, here + 1, here, below, below + 1}) {
            triangles.addInt(corner);
          }
        }
      }
    }
    return new Surface(
        Style.CELLS,
        new Vector3d(left, base, top),
        new Vector3d(field.cellWidth(), 1, field.cellDepth()),
        vertices,
        triangles.toIntArray());
  }

  static Vector3d load(float[] vertices, int vertex, Vector3d dest) {
    return dest.set(vertices[3 * vertex], vertices[3 * vertex + 1], vertices[3 * vertex + 2]);
  }
}
