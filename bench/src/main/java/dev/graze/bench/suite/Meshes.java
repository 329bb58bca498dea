package dev.graze.bench.suite;

import dev.graze.bench.trial.Surfaces;
import dev.graze.meshfiles.BadFileException;
import dev.graze.meshfiles.MeshFile;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;

/** The surfaces of the mesh rows: files that system properties name, or generated stand-ins. */
public final class Meshes {
  static final String MODEL = "graze.bench.model";
  static final String LEVEL = "graze.bench.level";

  private Meshes() {}

  /**
   * Reads the files now, so that a bad one costs no measuring.
   *
   * @throws IllegalArgumentException if a property names a file that holds no mesh
   */
  public static void check() {
    read(MODEL, Mesh::new);
    read(LEVEL, Mesh::new);
  }

  /** The stand-in has about 70,000 triangles. */
  static Mesh model() {
    return read(MODEL, Surfaces::fitted).orElseGet(() -> Surfaces.model(70));
  }

  /** The stand-in has about 10,000 triangles. */
  static Mesh level() {
    return read(LEVEL, Mesh::new).orElseGet(() -> Surfaces.level(5, Rows.SEED));
  }

  static HeightField field() {
    return Surfaces.field(512);
  }

  private static Optional<Mesh> read(String property, BiFunction<float[], int[], Mesh> maker) {
    String path = System.getProperty(property);
    if (path == null) {
      return Optional.empty();
    }
    try {
      MeshFile file = MeshFile.read(Path.of(path));
      return Optional.of(maker.apply(file.vertices(), file.triangles()));
    } catch (BadFileException | IllegalArgumentException e) {
      throw new IllegalArgumentException(property + ": " + e.getMessage(), e);
    }
  }
}
