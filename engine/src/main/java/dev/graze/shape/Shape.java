package dev.graze.shape;

import org.joml.Vector3d;

/**
 * A closed set of points about a local origin. Shapes may be shared between bodies and worlds. They
 * are immutable, except that a world edits its own copy of a {@link HeightField} or {@link Voxels}.
 */
public sealed interface Shape
    permits Sphere, Box, Capsule, Cylinder, Cone, Hull, Mesh, HeightField, Voxels, Compound {
  /** The largest radius, half extent or local coordinate that a shape may have. */
  float MAX_SIZE = 1e9f;

  /** Returns a distance from the local origin within which the whole shape lies. */
  double boundingRadius();

  /** Puts the lowest and highest corners of a local box that holds the shape in two vectors. */
  void localBounds(Vector3d min, Vector3d max);
}
