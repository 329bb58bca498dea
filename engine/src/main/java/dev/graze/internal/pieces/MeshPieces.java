package dev.graze.internal.pieces;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.surface.TriangleSoup;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.shape.Mesh;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Lists a mesh's triangles. */
final class MeshPieces {
  private final LocalProbe probe;
  private final Solid triangle = new Solid();
  private final Vector3d given = new Vector3d();
  private final Vec3 scale = new Vec3();

  MeshPieces(LocalProbe probe) {
    this.probe = probe;
  }

  void begin(Solid whole, Solid other, Search search) {
    var mesh = (Mesh) whole.shape();
    scale.set(mesh.scale(given));
    probe.begin(mesh.soup().tree, whole, scale, other, search);
  }

  @Nullable Solid next(Solid whole, Search search) {
    TriangleSoup soup = ((Mesh) whole.shape()).soup();
    int slot = probe.next(soup.tree, search);
    if (slot == TreeWalk.DONE) {
      return null;
    }
    place(whole, soup.vertices, soup.corners[3 * slot], triangle.a);
    place(whole, soup.vertices, soup.corners[3 * slot + 1], triangle.b);
    place(whole, soup.vertices, soup.corners[3 * slot + 2], triangle.c);
    triangle.setTriangle(soup.tree.tags()[slot]);
    return triangle;
  }

  private void place(Solid whole, float[] vertices, int at, Vec3 out) {
    whole.place(
        vertices[at] * scale.x, vertices[at + 1] * scale.y, vertices[at + 2] * scale.z, out);
  }
}
