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

    place(whole, probe.scale, soup, slot, triangle);

    triangle.setTriangle(soup.tree.tags()[slot]);
    return triangle;
  }

  /** Sets a solid's corners to those of the triangle in a slot. */
  static void place(Solid whole, Vec3 scale, TriangleSoup soup, int slot, Solid triangle) {
    int at = TriangleSoup.TRIANGLE * slot;
    place(whole, scale, soup.corners, at, triangle.a);
    place(whole, scale, soup.corners, at + 3, triangle.b);
    place(whole, scale, soup.corners, at + 6, triangle.c);
  }

  private static void place(Solid whole, Vec3 scale, float[] corners, int at, Vec3 out) {

    whole.place(corners[at] * scale.x, corners[at + 1] * scale.y, corners[at + 2] * scale.z, out);
  }

  static TriangleSoup soup(Solid whole) {
    return ((Mesh) whole.shape()).soup();
  }
}
