package dev.graze.internal.pieces;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.surface.TriangleSoup;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.shape.Mesh;
import org.jspecify.annotations.Nullable;

/** Lists a mesh's triangles. */
final class MeshPieces {
  private final LocalProbe probe;
  private final Solid triangle = new Solid();

  @SuppressWarnings("unused") // See BodyTable.prefetchPoses.
  private int prefetched;

  MeshPieces(LocalProbe probe) {
    this.probe = probe;
  }

  void begin(Solid whole, Solid other, Search search) {
    probe.aim(whole, other, search);
    probe.begin(soup(whole).tree, whole, other, search);
  }

  @Nullable Solid next(Solid whole, Solid other, Search search) {
    TriangleSoup soup = soup(whole);
    int slot = probe.next(soup.tree, other, search);
    if (slot == TreeWalk.DONE) {
      return null;
    }
    prefetched = soup.prefetch(probe.shortlist());

    int at = TriangleSoup.TRIANGLE * slot;
    place(whole, soup.corners, at, triangle.a);
    place(whole, soup.corners, at + 3, triangle.b);
    place(whole, soup.corners, at + 6, triangle.c);
    triangle.setTriangle(soup.tree.tags()[slot]);
    return triangle;
  }

  private void place(Solid whole, float[] corners, int at, Vec3 out) {
    Vec3 scale = probe.scale;
    whole.place(corners[at] * scale.x, corners[at + 1] * scale.y, corners[at + 2] * scale.z, out);
  }

  private static TriangleSoup soup(Solid whole) {
    return ((Mesh) whole.shape()).soup();
  }
}
