package dev.graze.files;

import dev.graze.shape.Shape;
import java.io.IOException;
import org.joml.Vector3fc;

/** Supplies the shapes that rows name by file, so that these rules need no mesh library. */
@FunctionalInterface
public interface ShapeFiles {
  /** For a reader that has no files: it refuses every hull, mesh and height field. */
  ShapeFiles NONE =
      (_, _, _) -> {
        throw new IOException("hulls, meshes and height fields cannot be read here");
      };

  /** The shapes that come from a file. */
  enum Kind {
    HULL,
    MESH,
    HEIGHTFIELD
  }

  /**
   * Returns a row's shape.
   *
   * @param file the cell's text
   * @param scale sx, sy and sz
   * @throws IOException with a message of one line, if there is no such shape
   */
  Shape shape(Kind kind, String file, Vector3fc scale) throws IOException;
}
