package dev.graze.meshfiles;

import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes shapes from files. Each file is read once, however its path is spelled, and the same file
 * at the same scale gives the same shape. Every method throws a {@link BadFileException} for a bad
 * file, and for a scale that the engine refuses.
 */
public final class ShapeLibrary {
  private static final Vector3fc UNSCALED = new Vector3f(1);

  private record Key(Class<?> type, Path realPath, Vector3fc scale) {}

  private interface Maker<T> {
    T make() throws BadFileException;
  }

  private final Map<Path, Path> realPaths = new HashMap<>();
  private final Map<Key, Object> made = new HashMap<>();

  /** Creates an empty library. */
  public ShapeLibrary() {}

  /** Returns the convex hull of a mesh file's vertices. */
  public Hull hull(Path file, Vector3fc scale) throws BadFileException {
    Hull hull = once(Hull.class, file, UNSCALED, () -> new Hull(geometry(file).vertices()));
    return once(Hull.class, file, scale, () -> hull.scaled(scale.x(), scale.y(), scale.z()));
  }

  /** Returns a mesh file's triangles. */
  public Mesh mesh(Path file, Vector3fc scale) throws BadFileException {
    Mesh mesh = once(Mesh.class, file, UNSCALED, () -> buildMesh(file));
    return once(Mesh.class, file, scale, () -> mesh.scaled(scale.x(), scale.y(), scale.z()));
  }

  /** Returns a height map's field. The scale is its cell width, height of white and cell depth. */
  public HeightField heightField(Path file, Vector3fc scale) throws BadFileException {
    HeightMap map = once(HeightMap.class, file, UNSCALED, () -> HeightMap.read(file));
    return once(HeightField.class, file, scale, () -> map.toField(scale.x(), scale.y(), scale.z()));
  }

  private Mesh buildMesh(Path file) throws BadFileException {
    MeshFile geometry = geometry(file);
    if (geometry.triangles().length == 0) {
      throw new BadFileException(file, "it has points but no faces, so it can only be a hull");
    }
    return new Mesh(geometry.vertices(), geometry.triangles());
  }

  private MeshFile geometry(Path file) throws BadFileException {
    return once(MeshFile.class, file, UNSCALED, () -> MeshFile.read(file));
  }

  private <T> T once(Class<T> type, Path file, Vector3fc scale, Maker<T> maker)
      throws BadFileException {
    Path realPath = realPaths.computeIfAbsent(file, ShapeLibrary::realPath);
    var key = new Key(type, realPath, new Vector3f(scale));
    Object thing = made.get(key);
    if (thing == null) {
      try {
        thing = maker.make();
      } catch (IllegalArgumentException e) {
        throw new BadFileException(file, String.valueOf(e.getMessage()));
      }
      made.put(key, thing);
    }
    return type.cast(thing);
  }

  private static Path realPath(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException _) {
      // Reading the file will say what is wrong with it.
      return file;
    }
  }
}
