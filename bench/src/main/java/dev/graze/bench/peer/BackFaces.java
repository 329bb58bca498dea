package dev.graze.bench.peer;

import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Stands in for a two-sided mesh where an engine's ticks see only the front of a triangle. */
final class BackFaces {
  private final Map<Mesh, Mesh> doubled = new HashMap<>();

  /** Returns a mesh with each triangle in both windings, and any other shape as it is. */
  Shape addTo(Shape shape) {
    return shape instanceof Mesh mesh ? doubled.computeIfAbsent(mesh, BackFaces::twice) : shape;
  }

  private static Mesh twice(Mesh mesh) {
    int[] front = mesh.triangles();
    int[] both = Arrays.copyOf(front, 2 * front.length);
    for (int i = 0; i < front.length; i++) {
      both[both.length - 1 - i] = front[i];
    }
    return new Mesh(Triangles.scaledVertices(mesh), both);
  }
}
