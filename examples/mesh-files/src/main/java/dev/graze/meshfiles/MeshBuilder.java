package dev.graze.meshfiles;

import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import org.agrona.collections.IntArrayList;

/** Gathers a file's vertices and triangles, and holds them to the engine's limits. */
final class MeshBuilder {
  private final IntArrayList corners = new IntArrayList();
  private float[] coordinates = new float[3];
  private int vertexCount;

  static void checkSize(long vertices, long triangles) throws IOException {
    if (Math.max(vertices, triangles) > Mesh.MAX_TRIANGLES) {
      throw new IOException("it has more than " + Mesh.MAX_TRIANGLES + " vertices or triangles");
    }
  }

  int vertexCount() {
    return vertexCount;
  }

  float coordinate(int vertex, int axis) {
    return coordinates[3 * vertex + axis];
  }

  void addVertex(double x, double y, double z) throws IOException {
    if (!(Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))) <= Shape.MAX_SIZE)) {
      throw new IOException(
          "a vertex must be within %s of zero, but is at %s %s %s"
              .formatted(Shape.MAX_SIZE, (float) x, (float) y, (float) z));
    }
    checkSize(vertexCount + 1L, 0);
    int at = 3 * vertexCount++;
    if (at == coordinates.length) {
      coordinates = Arrays.copyOf(coordinates, 2 * at);
    }
    coordinates[at] = (float) x;
    coordinates[at + 1] = (float) y;
    coordinates[at + 2] = (float) z;
  }

  void addTriangle(int a, int b, int c) throws IOException {
    checkSize(0, corners.size() / 3 + 1L);
    corners.addInt(a);
    corners.addInt(b);
    corners.addInt(c);
  }

  MeshFile build() throws IOException {
    if (vertexCount == 0) {
      throw new IOException("it has no vertices");
    }
    int[] triangles = corners.toIntArray();
    return new MeshFile(
        triangles.length == 0 ? Arrays.copyOf(coordinates, 3 * vertexCount) : keepUsed(triangles),
        triangles);
  }

  /** A stray vertex is no part of a surface, and would widen its hull and its bounds. */
  private float[] keepUsed(int[] triangles) {
    var used = new BitSet(vertexCount);
    Arrays.stream(triangles).forEach(used::set);
    int[] kept = used.stream().toArray();
    var vertices = new float[3 * kept.length];
    var newNumbers = new int[vertexCount];
    for (int i = 0; i < kept.length; i++) {
      newNumbers[kept[i]] = i;
      System.arraycopy(coordinates, 3 * kept[i], vertices, 3 * i, 3);
    }
    Arrays.setAll(triangles, i -> newNumbers[triangles[i]]);
    return vertices;
  }
}
