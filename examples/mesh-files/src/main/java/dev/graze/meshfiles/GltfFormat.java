package dev.graze.meshfiles;

import static de.javagl.jgltf.model.GltfConstants.GL_TRIANGLES;
import static de.javagl.jgltf.model.GltfConstants.GL_TRIANGLE_FAN;
import static de.javagl.jgltf.model.GltfConstants.GL_TRIANGLE_STRIP;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.Optionals;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.RawGltfDataReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads the triangles of a glTF or GLB file, each where its node puts it. */
final class GltfFormat {
  /** One primitive at one place. The numbers are those of accessors. */
  private record Piece(int positions, @Nullable Integer indices, int mode, Matrix4dc transform) {}

  /** Bounds the work that a small file can ask for by repeating tiny primitives. */
  private static final int MAX_PIECES = 5_000_000;

  /** The library logs to stderr what we report ourselves. A logger must be held to keep a level. */
  private static final Logger LIBRARY_LOG = Logger.getLogger("de.javagl.jgltf");

  static {
    LIBRARY_LOG.setLevel(Level.OFF);
  }

  private GltfFormat() {}

  static MeshFile parse(byte[] bytes, Path file) throws IOException {
    try {
      RawGltfData raw = RawGltfDataReader.read(new ByteArrayInputStream(bytes));
      GlTF gltf = GltfDocument.parse(raw.getJsonData());
      List<Piece> pieces = pieces(gltf);
      var mesh = new MeshBuilder();
      if (!pieces.isEmpty()) {
        var data = new GltfData(gltf, accessors(pieces), raw.getBinaryData(), file);
        for (Piece piece : pieces) {
          add(piece, data, mesh);
        }
      }
      return mesh.build();
    } catch (RuntimeException e) {
      // The library checks little, and fails in many ways where a part is missing or too short.
      throw new IOException("it is damaged or cut short: its data does not match its JSON", e);
    }
  }

  /** Goes by the stated counts, so that too large a mesh is refused before any is decoded. */
  private static List<Piece> pieces(GlTF gltf) throws IOException {
    List<Piece> pieces = new ArrayList<>();
    long primitives = 0;
    long vertices = 0;
    long triangles = 0;
    for (GltfScene.Placement placement : GltfScene.placements(gltf)) {
      for (MeshPrimitive primitive : Optionals.of(placement.mesh().getPrimitives())) {
        if (++primitives > MAX_PIECES) {
          throw new IOException("its scene has more than " + MAX_PIECES + " primitives");
        }
        Integer positions = primitive.getAttributes().get("POSITION");
        if (positions != null) {
          Integer indices = primitive.getIndices();
          int mode = Optionals.of(primitive.getMode(), GL_TRIANGLES);
          int count = count(gltf, positions, "VEC3");
          int corners = indices == null ? count : count(gltf, indices, "SCALAR");
          vertices += count;
          triangles += mode == GL_TRIANGLES ? corners / 3 : corners;
          MeshBuilder.checkSize(vertices, triangles);
          pieces.add(new Piece(positions, indices, mode, placement.transform()));
        }
      }
    }
    return pieces;
  }

  private static int count(GlTF gltf, int index, String type) throws IOException {
    Accessor accessor = GltfDocument.get(gltf.getAccessors(), index, "accessor");
    if (!type.equals(accessor.getType()) || Optionals.of(accessor.getCount(), -1) < 0) {
      throw new IOException("accessor " + index + " must have a count, and the type " + type);
    }
    return accessor.getCount();
  }

  private static List<Integer> accessors(List<Piece> pieces) {
    return pieces.stream()
        .flatMap(piece -> Stream.of(piece.positions, piece.indices).filter(Objects::nonNull))
        .distinct()
        .toList();
  }

  private static void add(Piece piece, GltfData data, MeshBuilder mesh) throws IOException {
    int first = mesh.vertexCount();
    double[] positions = data.numbers(piece.positions);
    var point = new Vector3d();
    for (int at = 0; at < positions.length; at += 3) {
      piece.transform.transformPosition(positions[at], positions[at + 1], positions[at + 2], point);
      mesh.addVertex(point.x, point.y, point.z);
    }
    int count = positions.length / 3;
    int[] corners =
        piece.indices == null
            ? IntStream.range(0, count).toArray()
            : Arrays.stream(data.numbers(piece.indices)).mapToInt(index -> (int) index).toArray();
    for (int i = 0; i < corners.length; i++) {
      if (corners[i] < 0 || corners[i] >= count) {
        throw new IOException(
            "accessor %d names vertex %d, but its primitive has %d vertices"
                .formatted(piece.indices, corners[i], count));
      }
      corners[i] += first;
    }
    addTriangles(piece, corners, mesh);
  }

  private static void addTriangles(Piece piece, int[] corners, MeshBuilder mesh)
      throws IOException {
    if (piece.mode < GL_TRIANGLES) {
      return;
    }
    if (piece.mode > GL_TRIANGLE_FAN || (piece.mode == GL_TRIANGLES && corners.length % 3 != 0)) {
      throw new IOException(
          "%d corners in mode %d are not whole triangles".formatted(corners.length, piece.mode));
    }
    boolean isMirrored = piece.transform.determinant3x3() < 0;
    for (int i = 2; i < corners.length; i += piece.mode == GL_TRIANGLES ? 3 : 1) {
      int flip = isMirrored != (piece.mode == GL_TRIANGLE_STRIP && i % 2 == 1) ? 1 : 0;
      mesh.addTriangle(
          corners[piece.mode == GL_TRIANGLE_FAN ? 0 : i - 2],
          corners[i - 1 + flip],
          corners[i - flip]);
    }
  }
}
