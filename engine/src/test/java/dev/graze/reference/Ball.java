package dev.graze.reference;

/** A sphere at a position. */
record Ball(Vec centre, double radius) implements Solid {
  @Override
  public double boundingRadius() {
    return radius;
  }

  @Override
  public Ball at(Vec centre) {
    return new Ball(centre, radius);
  }

  @Override
  public double rounding() {
    return radius;
  }

  @Override
  public Vec farthest(Vec direction) {
    return Vec.ZERO;
  }

  @Override
  public double signedDistance(Vec point) {
    return point.minus(centre).length() - radius;
  }
}
