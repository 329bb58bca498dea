package dev.graze.reference;

/** All that a solid covers as it moves by a vector. */
record Swept(Solid solid, Vec motion) implements Solid {
  @Override
  public Vec centre() {
    return solid.centre();
  }

  @Override
  public double boundingRadius() {
    return solid.boundingRadius() + motion.length();
  }

  @Override
  public Swept at(Vec centre) {
    return new Swept(solid.at(centre), motion);
  }

  @Override
  public double rounding() {
    return solid.rounding();
  }

  @Override
  public Vec farthest(Vec direction) {
    return solid.farthest(direction).plus(motion.dot(direction) > 0 ? motion : Vec.ZERO);
  }
}
