package dev.graze.bench.peer;

import dev.graze.shape.Mesh;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.joml.Vector3d;

/** Vertices in the forms that the peers take. */
final class Triangles {
  private Triangles() {}

  static float[] scaledVertices(Mesh mesh) {
    float[] vertices = mesh.vertices();
    Vector3d scale = mesh.scale(new Vector3d());
    for (int i = 0; i < vertices.length; i++) {
      vertices[i] *= (float) scale.get(i % 3);
    }
    return vertices;
  }

  static FloatBuffer direct(float[] values) {
    return ByteBuffer.allocateDirect(Float.BYTES * values.length)
        .order(ByteOrder.nativeOrder())
        .asFloatBuffer()
        .put(0, values);
  }
}
