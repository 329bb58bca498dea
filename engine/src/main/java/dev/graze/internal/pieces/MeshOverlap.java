package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.surface.TriangleSoup;
import dev.graze.internal.tree.TreePairWalk;
import dev.graze.internal.tree.TreeWalk;

/**
 * Says whether two meshes touch. It needs only one pair of triangles, so it takes them in pairs.
 */
final class MeshOverlap {
  private final ConvexPair pair;
  private final LocalProbe probe = new LocalProbe();
  private final Search search = new Search();
  private final Solid first = new Solid();
  private final Solid second = new Solid();
  private final Vec3 edge = new Vec3();
  private final Vec3 normal = new Vec3();

  MeshOverlap(ConvexPair pair) {
    this.pair = pair;
  }

  boolean test(Solid a, Solid b) {
    TriangleSoup soupA = MeshPieces.soup(a);
    TriangleSoup soupB = MeshPieces.soup(b);
    probe.aim(a, b, search);
    TreePairWalk walk = probe.pairWalk;
    walk.begin(soupA.tree, soupB.tree, false);
    for (int slot; (slot = walk.next(soupA.tree, soupB.tree)) != TreeWalk.DONE; ) {
      MeshPieces.place(a, probe.scale, soupA, slot, first);
      MeshPieces.place(b, probe.otherScale, soupB, walk.partner(), second);
      first.setTriangle(0);
      second.setTriangle(0);
      if (!(isToOneSide(first, second) || isToOneSide(second, first))
          && pair.overlap(first, second)) {
        return true;
      }
    }
    return false;
  }

  /** Says whether a triangle is clear of another's plane, as most are. */
  private boolean isToOneSide(Solid triangle, Solid plane) {
    edge.setDifference(plane.b, plane.a);
    normal.setDifference(plane.c, plane.a);
    normal.setCross(edge, normal);
    double level = normal.dot(plane.a);
    double a = normal.dot(triangle.a) - level;
    double b = normal.dot(triangle.b) - level;
    double c = normal.dot(triangle.c) - level;
    // The second term covers the rounding of a sliver's normal.
    double clear =
        2
            * ConvexPair.slack(triangle, plane)
            * (normal.taxicabLength() + 1e-6 * plane.size * plane.size);
    return Math.min(a, Math.min(b, c)) > clear || Math.max(a, Math.max(b, c)) < -clear;
  }
}
