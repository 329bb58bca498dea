package dev.graze.meshfiles;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the vertices and faces of a Wavefront OBJ file. */
final class ObjFormat {
  @SuppressWarnings("ArrayRecordComponent")
  private record Face(int line, int[] corners) {}

  private final ObjLines lines;
  private final MeshBuilder mesh = new MeshBuilder();

  /** A face may come before its vertices, so faces wait until the end. */
  private final List<Face> faces = new ArrayList<>();

  private ObjFormat(ObjLines lines) {
    this.lines = lines;
  }

  static MeshFile parse(byte[] bytes) throws IOException {
    return new ObjFormat(new ObjLines(FileBytes.text(bytes))).read();
  }

  private MeshFile read() throws IOException {
    var listener = new BasicWritableObj();
    listener.setVertexConsumer(this::addVertex);
    listener.setFaceConsumer(this::addFace);
    try {
      ObjReader.read(lines, listener);
    } catch (UncheckedIOException e) {
      throw fault(lines.getLineNumber(), e.getMessage());
    } catch (IOException e) {
      throw fault(
          lines.getLineNumber(),
          e.getCause() instanceof NumberFormatException ? notAVertex() : e.getMessage());
    }
    for (Face face : faces) {
      check(face);
      FaceSplitter.split(face.corners, mesh);
    }
    return mesh.build();
  }

  private void addVertex(FloatTuple vertex) {
    try {
      if (vertex.getDimensions() < 3) {
        throw new IOException(notAVertex());
      }
      mesh.addVertex(vertex.getX(), vertex.getY(), vertex.getZ());
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private void addFace(ObjFace face) {
    var corners = new int[face.getNumVertices()];
    Arrays.setAll(corners, face::getVertexIndex);
    faces.add(new Face(lines.getLineNumber(), corners));
  }

  private void check(Face face) throws IOException {
    if (face.corners.length < 3 || face.corners.length > FaceSplitter.MAX_CORNERS) {
      throw fault(
          face.line,
          "a face has from 3 to %d corners, but this has %d"
              .formatted(FaceSplitter.MAX_CORNERS, face.corners.length));
    }
    for (int corner : face.corners) {
      if (corner < 0 || corner >= mesh.vertexCount()) {
        throw fault(
            face.line,
            "the face names vertex %d, but the file's %d vertices are numbered from 1"
                .formatted(corner + 1, mesh.vertexCount()));
      }
    }
  }

  private String notAVertex() {
    return "a vertex is three numbers such as -1.5, but this is '" + lines.statement() + "'";
  }

  private static IOException fault(int line, @Nullable String cause) {
    return new IOException("line " + line + ": " + cause);
  }
}
