package dev.graze.meshfiles;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Pattern;
import org.apache.commons.geometry.euclidean.threed.Vector3D;
import org.apache.commons.geometry.io.euclidean.threed.FacetDefinition;
import org.apache.commons.geometry.io.euclidean.threed.FacetDefinitionReader;
import org.apache.commons.geometry.io.euclidean.threed.stl.BinaryStlFacetDefinitionReader;
import org.apache.commons.geometry.io.euclidean.threed.stl.TextStlFacetDefinitionReader;

/** Reads the triangles of a binary or text STL file. */
final class StlFormat {
  private static final int COUNT_AT = 80;
  private static final int HEADER_BYTES = 84;
  private static final int FACET_BYTES = 50;

  private static final Pattern START = Pattern.compile("(?i)\\s*+solid");
  private static final Pattern SOLID_LINE = Pattern.compile("(?im)^\\h*+(end\\h?)?solid.*+");
  private static final Pattern END = Pattern.compile("(?i)\\h*+end\\h?solid");
  private static final Pattern NORMAL = Pattern.compile("(?i)facet\\h++normal(\\h++\\S++){3}");

  private StlFormat() {}

  static MeshFile parse(byte[] bytes) throws IOException {
    var mesh = new MeshBuilder();
    try (FacetDefinitionReader facets = isBinary(bytes) ? binary(bytes) : text(bytes)) {
      for (FacetDefinition facet = facets.readFacet(); facet != null; facet = facets.readFacet()) {
        int first = mesh.vertexCount();
        for (Vector3D corner : facet.getVertices()) {
          mesh.addVertex(corner.getX(), corner.getY(), corner.getZ());
        }
        mesh.addTriangle(first, first + 1, first + 2);
      }
    } catch (IllegalStateException e) {
      throw new IOException(e.getMessage(), e);
    }
    return mesh.build();
  }

  /**
   * A binary header may well start with "solid". But the top byte of any count within our limits is
   * below the tab, which is the lowest byte of text.
   */
  private static boolean isBinary(byte[] bytes) {
    return bytes.length >= HEADER_BYTES && Byte.toUnsignedInt(bytes[HEADER_BYTES - 1]) < '\t';
  }

  private static FacetDefinitionReader binary(byte[] bytes) throws IOException {
    int count = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(COUNT_AT);
    long needed = HEADER_BYTES + (long) FACET_BYTES * count;
    // A few bytes of padding are harmless, but more may be triangles that the count leaves out.
    if (bytes.length < needed || bytes.length >= needed + FACET_BYTES) {
      throw new IOException(
          "it is not UTF-8 text, and as binary STL its %d triangles take %d bytes, but it has %d"
              .formatted(count, needed, bytes.length));
    }
    return new BinaryStlFacetDefinitionReader(new ByteArrayInputStream(bytes));
  }

  /**
   * The library stops after one solid, does not miss its end, and refuses the NaN normals that
   * slivers get. So it is shown one solid with no normals, on the file's own line numbers.
   */
  private static FacetDefinitionReader text(byte[] bytes) throws IOException {
    String text = FileBytes.text(bytes).stripTrailing();
    if (!START.matcher(text).lookingAt()) {
      throw new IOException("it is not STL: it is not binary, and does not start with 'solid'");
    }
    int lastLine = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    if (!END.matcher(text.substring(lastLine)).lookingAt()) {
      throw new IOException("it is cut short: its last line must be 'endsolid'");
    }
    String facets = SOLID_LINE.matcher(text).replaceAll("");
    String plain = NORMAL.matcher(facets).replaceAll("facet normal 0 0 0");
    return new TextStlFacetDefinitionReader(new StringReader("solid" + plain + "\nendsolid"));
  }
}
