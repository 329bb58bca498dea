package dev.graze.reference;

/** A capsule, cylinder or cone: the hull of two discs across a unit axis, perhaps rounded. */
record Round(
    Vec centre, Vec axis, double halfHeight, double bottomRadius, double topRadius, double rounding)
    implements Solid {
  @Override
  public double boundingRadius() {
    return Math.hypot(bottomRadius, halfHeight) + rounding;
  }

  @Override
  public Round at(Vec centre) {
    return new Round(centre, axis, halfHeight, bottomRadius, topRadius, rounding);
  }

  @Override
  public Vec farthest(Vec direction) {
    Vec across = axis.cross(direction).cross(axis);
    Vec outward = across.length() > 1e-14 ? across.unit() : Vec.ZERO;
    Vec top = outward.times(topRadius).plus(axis.times(halfHeight));
    Vec bottom = outward.times(bottomRadius).minus(axis.times(halfHeight));
    return top.dot(direction) > bottom.dot(direction) ? top : bottom;
  }

  /** Measures to the three lines of the outline, in the half plane that holds the point. */
  @Override
  public double signedDistance(Vec point) {
    Vec offset = point.minus(centre);
    Vec flat = new Vec(offset.cross(axis).length(), offset.dot(axis), 0);
    Vec bottom = new Vec(bottomRadius, -halfHeight, 0);
    Vec top = new Vec(topRadius, halfHeight, 0);
    double toCaps =
        Math.min(
            toSegment(flat, bottom, Vec.Y.times(-halfHeight)),
            toSegment(flat, top, Vec.Y.times(halfHeight)));
    double distance = Math.min(toCaps, toSegment(flat, bottom, top));
    boolean inside =
        Math.abs(flat.y()) < halfHeight && top.minus(bottom).cross(flat.minus(bottom)).z() > 0;
    return (inside ? -distance : distance) - rounding;
  }

  private static double toSegment(Vec point, Vec from, Vec to) {
    Vec step = to.minus(from);
    double share = step.length() == 0 ? 0 : point.minus(from).dot(step) / step.dot(step);
    return from.plus(step.times(Math.clamp(share, 0, 1))).minus(point).length();
  }
}
