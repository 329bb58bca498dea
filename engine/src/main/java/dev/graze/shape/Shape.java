package dev.graze.shape;

/** A closed set of points about a local origin. Shapes are immutable and may be shared. */
public sealed interface Shape permits Sphere, Box {
  /** The largest radius or half extent that a shape may have. */
  float MAX_SIZE = 1e9f;

  /** Returns the distance from the local origin to the shape's farthest point. */
  double boundingRadius();
}
