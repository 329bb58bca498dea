package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/**
 * Builds the manifold of any two convex solids. Seen along the normal, one's {@link Facet} is cut
 * by the outline of the other's, the <em>reference</em>.
 */
public final class ManifoldClipper {
  /** A polygon that is steeper than this against the contact plane makes a poor reference. */
  private static final double MIN_FLATNESS = 0.5;

  /** How far apart two segments may lie and still count as one line, in slacks. */
  private static final double SAME_LINE = 50;

  /** By how much a manifold's deepest point may fall short of its contact's depth, in slacks. */
  private static final double SAME_DEPTH = 6;

  private final Facet facetA = new Facet();
  private final Facet facetB = new Facet();
  private final Patch patch = new Patch();
  private final Manifold all = new Manifold();
  private final Vec3 u = new Vec3();
  private final Vec3 v = new Vec3();
  private final Vec3 from = new Vec3();
  private final Vec3 to = new Vec3();
  private final Vec3 outward = new Vec3();

  /** The reference's first corner, and its normal, in (u, v, along the normal). */
  private final Vec3 anchor = new Vec3();

  private final Vec3 facing = new Vec3();

  /** Widens a manifold by where two solids touch along a contact's normal. */
  public void extend(Manifold manifold, Solid a, Solid b, Gap contact) {
    double slack = ConvexPair.slack(a, b);
    setAxes(contact);
    facetA.set(a, contact.normal, 1);
    facetB.set(b, contact.normal, -1);
    double flatnessA = flatness(facetA, contact);
    double flatnessB = flatness(facetB, contact);
    if (facetA.size() == 0 || facetB.size() == 0 || Math.max(flatnessA, flatnessB) < MIN_FLATNESS) {
      return;
    }
    int side = flatnessA >= flatnessB ? 1 : -1;
    if (!clip(side > 0 ? facetA : facetB, side > 0 ? facetB : facetA, side, contact, slack)) {
      return;
    }
    for (int corner = 0; corner < patch.size(); corner++) {
      double depth = patch.depth(corner);
      if (depth >= -slack) {
        from.setAlong(contact.onA, u, patch.u(corner));
        from.addScaled(v, patch.v(corner));
        from.addScaled(contact.normal, height(patch.u(corner), patch.v(corner)) - side * depth / 2);
        add(manifold, from, Math.max(0, Math.min(depth, contact.depth())));
      }
    }
  }

  /** Widens a manifold by that of another contact in the same plane. */
  public void merge(
      Manifold manifold, Gap contact, Manifold other, Gap otherContact, double slack) {
    setAxes(contact);
    addOwnPoint(manifold, contact, slack);
    addOwnPoint(other, otherContact, slack);
    for (int k = 0; k < other.size(); k++) {
      other.point(k, from);
      add(manifold, from, other.depth(k));
    }
  }

  /** Leaves from one to four points, the deepest first. */
  public void complete(Manifold manifold, Gap contact, double slack) {
    setAxes(contact);
    addOwnPoint(manifold, contact, slack);
    int start = deepestCorner(manifold, slack);
    double greatest = manifold.depth(manifold.deepest());
    patch.clear();
    all.clear();
    for (int k = 0; k < manifold.size(); k++) {
      manifold.point(k, from);
      patch.add(from.dot(u), from.dot(v), k == start ? 1 : 0);
      all.add(from, k == start ? greatest : manifold.depth(k));
    }
    int count = patch.chooseCorners(slack);
    manifold.clear();
    for (int k = 0; k < count; k++) {
      manifold.addFrom(all, patch.chosen(k));
    }
  }

  /**
   * Of the points that are as deep as any, picks an outermost one: any other would waste a place.
   */
  private int deepestCorner(Manifold manifold, double slack) {
    int deepest = manifold.deepest();
    manifold.point(deepest, to);
    int best = deepest;
    double farthest = 0;
    for (int k = 0; k < manifold.size(); k++) {
      manifold.point(k, from);
      from.setDifference(from, to);
      if (manifold.depth(k) >= manifold.depth(deepest) - slack && from.squaredLength() > farthest) {
        best = k;
        farthest = from.squaredLength();
      }
    }
    return best;
  }

  /** Adds the contact's own point, unless the manifold has one that is as deep. */
  private void addOwnPoint(Manifold manifold, Gap contact, double slack) {
    if (manifold.size() == 0
        || manifold.depth(manifold.deepest()) < contact.depth() - SAME_DEPTH * slack) {
      from.setMidpoint(contact.onA, contact.onB);
      add(manifold, from, contact.depth());
    }
  }

  /** A full manifold keeps its deepest point, and its farthest in each of eight directions. */
  private void add(Manifold manifold, Vec3 point, double depth) {
    if (manifold.isFull()) {
      int kept = 1 << manifold.deepest();
      for (int alongU = -1; alongU <= 1; alongU++) {
        for (int alongV = -1; alongV <= 1; alongV += alongU == 0 ? 2 : 1) {
          outward.setScaled(u, alongU);
          outward.addScaled(v, alongV);
          kept |= 1 << manifold.farthestAlong(outward);
        }
      }
      manifold.retain(kept);
    }
    manifold.add(point, depth);
  }

  private void setAxes(Gap contact) {
    u.setPerpendicular(contact.normal);
    v.setCross(contact.normal, u);
  }

  /**
   * Sets {@link #anchor} and {@link #facing}, and rates a facet as a reference. Polygons go first.
   */
  private double flatness(Facet facet, Gap contact) {
    if (facet.size() < 2) {
      return 0;
    }
    project(facet, 0, contact, anchor);
    project(facet, (facet.size() + 1) / 3, contact, from);
    from.setDifference(from, anchor);
    if (facet.size() == 2) {
      to.set(-from.y, from.x, 0);
    } else {
      project(facet, (2 * facet.size() + 1) / 3, contact, to);
      to.setDifference(to, anchor);
    }
    facing.setCross(from, to);
    double flatness = facing.normalise() > 0 ? Math.abs(facing.z) : 0;
    return facet.size() > 2 && flatness >= MIN_FLATNESS ? 1 + flatness : flatness;
  }

  /** Fills the patch, and says whether the facets overlap. The side is 1 if A is the reference. */
  private boolean clip(Facet reference, Facet incident, int side, Gap contact, double slack) {
    var _ = flatness(reference, contact);
    patch.clear();
    for (int corner = 0; corner < incident.size(); corner++) {
      project(incident, corner, contact, from);
      patch.add(from.x, from.y, side * (height(from.x, from.y) - from.z));
    }
    boolean overlap = true;
    double winding = Math.copySign(1.0, facing.z);
    project(reference, reference.size() - 1, contact, to);
    for (int corner = 0; corner < reference.size(); corner++) {
      from.set(to);
      project(reference, corner, contact, to);
      from.set(to.x - from.x, to.y - from.y, 0);
      if (from.normalise() > 0) {
        double outU = winding * from.y;
        double outV = -winding * from.x;
        overlap &=
            patch.cut(
                outU,
                outV,
                outU * to.x + outV * to.y,
                reference.size() == 2 ? SAME_LINE * slack : slack);
        if (reference.size() == 2) {
          overlap &= patch.cut(from.x, from.y, from.x * to.x + from.y * to.y, slack);
        }
      }
    }
    return overlap;
  }

  /** Returns how far along the normal the reference's plane lies. */
  private double height(double atU, double atV) {
    return anchor.z - (facing.x * (atU - anchor.x) + facing.y * (atV - anchor.y)) / facing.z;
  }

  private void project(Facet facet, int corner, Gap contact, Vec3 out) {
    facet.get(corner, out);
    out.setDifference(out, contact.onA);
    out.set(out.dot(u), out.dot(v), out.dot(contact.normal));
  }
}
