package dev.graze.meshfiles;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The geometry of a mesh file, ready for a {@link dev.graze.shape.Mesh} or a {@link
 * dev.graze.shape.Hull}.
 *
 * @param vertices x, y and z of at least one. If there are triangles, each vertex is in one
 * @param triangles three vertex numbers each, counted from 0; none for a cloud of points
 */
@SuppressWarnings("ArrayRecordComponent")
public record MeshFile(float[] vertices, int[] triangles) {
  /**
   * Reads an OBJ, STL, glTF or GLB file, going by the end of its name.
   *
   * @throws BadFileException if the file is missing, damaged, too large or has no vertices
   */
  public static MeshFile read(Path file) throws BadFileException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return FileBytes.parse(
        file,
        bytes ->
            switch (name.substring(name.lastIndexOf('.') + 1)) {
              case "obj" -> ObjFormat.parse(bytes);
              case "stl" -> StlFormat.parse(bytes);
              case "gltf", "glb" -> GltfFormat.parse(bytes, file);
              default ->
                  throw new IOException("a mesh's name must end in .obj, .stl, .gltf or .glb");
            });
  }
}
