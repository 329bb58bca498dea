package dev.graze.cli;

import dev.graze.files.ShapeFiles;
import dev.graze.meshfiles.ShapeLibrary;
import dev.graze.shape.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.joml.Vector3fc;

/** Finds the files that a scene names, starting from the scene's own folder. */
final class SceneFolder implements ShapeFiles {
  private final Path folder;
  private final ShapeLibrary library = new ShapeLibrary();

  /** A scene that comes through a pipe or stdin has no folder, and uses the working one. */
  SceneFolder(Path scene) {
    boolean isStream = !Files.isRegularFile(scene) || scene.equals(Path.of("/dev/stdin"));
    folder = isStream ? Path.of("") : scene.resolveSibling("");
  }

  @Override
  public Shape shape(Kind kind, String file, Vector3fc scale) throws IOException {
    Path path;
    try {
      // The scene may have been written on Windows.
      path = folder.resolve(file.replace('\\', '/'));
    } catch (InvalidPathException e) {
      throw new IOException("it is not a path that this system can open: " + e.getReason(), e);
    }
    return switch (kind) {
      case HULL -> library.hull(path, scale);
      case MESH -> library.mesh(path, scale);
      case HEIGHTFIELD -> library.heightField(path, scale);
    };
  }
}
