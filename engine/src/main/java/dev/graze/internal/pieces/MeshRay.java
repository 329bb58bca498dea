package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexCast;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.surface.TriangleSoup;
import dev.graze.internal.tree.TreeWalk;

/** Casts a point at a mesh. It is the commonest cast of all, so it skips the general search. */
final class MeshRay {
  private final ConvexCast caster;
  private final LocalProbe probe = new LocalProbe();
  private final Search search = new Search();
  private final Solid triangle = new Solid();
  private final Gap trial = new Gap();

  MeshRay(ConvexCast caster) {
    this.caster = caster;
  }

  boolean cast(Solid mesh, Solid point, Vec3 direction, double limit, Gap best) {
    TriangleSoup soup = MeshPieces.soup(mesh);
    search.setPath(direction, 1, limit);
    probe.aim(mesh, point, search);
    probe.begin(soup.tree, mesh, point, search);
    boolean found = false;
    for (int slot; (slot = probe.next(soup.tree, point, search)) != TreeWalk.DONE; ) {

      if (soup.isBeside(slot, probe.region)) {
        continue;
      }
      MeshPieces.place(mesh, probe.scale, soup, slot, triangle);
      triangle.setTriangle(soup.tree.tags()[slot]);
      if (caster.cast(triangle, point, direction, search.bound, trial)
          && (!found || trial.isBefore(best))) {
        found = true;
        best.set(trial);
        search.bound = best.distance;
      }
    }
    return found;
  }
}
