package dev.graze.internal.pieces;

import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.surface.TriangleSoup;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.internal.tree.WideTree;
import dev.graze.shape.Mesh;
import org.jspecify.annotations.Nullable;

/** Lists a mesh's triangles. */
final class MeshPieces {
  private final LocalProbe probe;
  private final TriangleSieve sieve;
  private final Solid triangle = new Solid();

  /** Whether the triangles go through the sieve, and if so how many were found and have gone. */
  private boolean sifts;

  private int found;
  private int staged;

  MeshPieces(LocalProbe probe, TriangleSieve sieve) {
    this.probe = probe;
    this.sieve = sieve;
  }

  void begin(Solid whole, Solid other, Search search) {
    probe.aim(whole, other, search);
    sieve.begin(whole, other, search);
    WideTree tree = soup(whole).tree;
    sifts = sieve.applies && !CloseFilter.pays(tree, probe.region);
    if (sifts) {
      found = probe.listAll(tree);
      staged = 0;
    } else {
      probe.begin(tree, whole, other, search);
    }
  }

  @Nullable Solid next(Solid whole, Solid other, Search search) {
    TriangleSoup soup = soup(whole);
    if (sifts) {
      return nextSifted(soup, whole);
    }
    int slot = probe.next(soup.tree, other, search);
    if (slot == TreeWalk.DONE) {
      return null;
    }

    place(whole, probe.scale, soup, slot, triangle);

    triangle.setTriangle(soup.tree.tags()[slot]);
    return triangle;
  }

  private @Nullable Solid nextSifted(TriangleSoup soup, Solid whole) {
    while (!sieve.hasNext()) {
      if (staged == found) {
        return null;
      }
      while (staged < found && !sieve.isFull()) {
        int slot = probe.shortlist().slot(staged++);
        int at = TriangleSoup.TRIANGLE * slot;
        stage(0, soup.corners, at);
        stage(1, soup.corners, at + 3);
        stage(2, soup.corners, at + 6);
        sieve.add(slot);
      }
      sieve.sift();
    }
    sieve.take(whole, triangle);
    triangle.part = soup.tree.tags()[triangle.part];
    return triangle;
  }

  private void stage(int corner, float[] corners, int at) {
    Vec3 scale = probe.scale;
    sieve.setCorner(
        corner, corners[at] * scale.x, corners[at + 1] * scale.y, corners[at + 2] * scale.z);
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
