package dev.graze.scenes;

/** The walls that a body's centre stays between: a centre, and a reach to either side of it. */
record Pen(double x, double y, double z, double reachX, double reachY, double reachZ) {
  static Pen cube(double x, double y, double z, double reach) {
    return new Pen(x, y, z, reach, reach, reach);
  }

  /** Returns a pen about the origin with one reach along an axis and another across it. */
  static Pen slab(int axis, double along, double across) {
    return new Pen(
        0,
        0,
        0,
        axis == 0 ? along : across,
        axis == 1 ? along : across,
        axis == 2 ? along : across);
  }

  Pen centredOn(double newX, double newY, double newZ) {
    return new Pen(newX, newY, newZ, reachX, reachY, reachZ);
  }
}
