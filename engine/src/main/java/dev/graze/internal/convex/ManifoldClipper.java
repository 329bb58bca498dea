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

  private final Facet facetA = new Facet();
  private final Facet facetB = new Facet();
  private final Patch patch = new Patch();
  private final Manifold all = new Manifold();
  private final Vec3 u = new Vec3();
  private final Vec3 v = new Vec3();
  private final Vec3 from = new Vec3();
  private final Vec3 to = new Vec3();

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
    if (clip(side > 0 ? facetA : facetB, side > 0 ? facetB : facetA, side, contact, slack)
        && patch.depth(patch.deepest()) >= -slack) {
      int count = patch.chooseCorners(slack);
      for (int k = 0; k < count; k++) {
        int corner = patch.chosen(k);
        double depth = patch.depth(corner);
        from.setAlong(contact.onA, u, patch.u(corner));
        from.addScaled(v, patch.v(corner));
        from.addScaled(contact.normal, height(patch.u(corner), patch.v(corner)) - side * depth / 2);
        manifold.add(from, Math.max(0, Math.min(depth, contact.depth())));
      }
      thin(manifold, slack);
    }
  }

  /** Adds the contact's own point, unless the manifold has one that is as deep. */
  public void complete(Manifold manifold, Gap contact, double slack) {
    if (manifold.size() == 0 || manifold.depth(0) < contact.depth() - SAME_LINE * slack) {
      setAxes(contact);
      from.setMidpoint(contact.onA, contact.onB);
      manifold.add(from, contact.depth());
      thin(manifold, slack);
    }
  }

  /** Widens a manifold by another in the same plane. */
  public void merge(Manifold manifold, Manifold other, Gap contact, double slack) {
    setAxes(contact);
    for (int k = 0; k < other.size(); k++) {
      manifold.addFrom(other, k);
    }
    thin(manifold, slack);
  }

  private void setAxes(Gap contact) {
    u.setPerpendicular(contact.normal);
    v.setCross(contact.normal, u);
  }

  private void thin(Manifold manifold, double slack) {
    patch.clear();
    all.clear();
    for (int k = 0; k < manifold.size(); k++) {
      manifold.point(k, from);
      patch.add(from.dot(u), from.dot(v), manifold.depth(k));
      all.addFrom(manifold, k);
    }
    int count = patch.chooseCorners(slack);
    manifold.clear();
    for (int k = 0; k < count; k++) {
      manifold.addFrom(all, patch.chosen(k));
    }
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
