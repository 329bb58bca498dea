package dev.graze.bench.suite;

import dev.graze.bench.trial.Surfaces;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;

/** The surfaces of the mesh rows. */
public final class Meshes {
  private Meshes() {}

  /** Has about 70,000 triangles. */
  static Mesh model() {
    return Surfaces.model(70);
  }

  /** Has about 10,000 triangles. */
  static Mesh level() {
    return Surfaces.level(5, Rows.SEED);
  }

  static HeightField field() {
    return Surfaces.field(512);
  }
}
