package dev.graze.meshfiles;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.Optionals;
import de.javagl.jgltf.model.io.Buffers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the part of a glTF file's JSON that describes geometry. */
final class GltfDocument {
  /**
   * Fills fields, because the library's setters refuse values that exporters write, such as an
   * empty list or 1.0000001 in a rotation, and its own reader then goes on without the value.
   */
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .visibility(PropertyAccessor.ALL, Visibility.NONE)
          .visibility(PropertyAccessor.FIELD, Visibility.ANY)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .build();

  private static final List<String> GEOMETRY =
      List.of(
          "asset",
          "extensionsRequired",
          "scene",
          "scenes",
          "nodes",
          "meshes",
          "accessors",
          "bufferViews",
          "buffers");

  /** The extensions that are either supported or only about looks. */
  private static final Pattern HARMLESS =
      Pattern.compile("KHR_mesh_quantization|[A-Z]+_(materials|texture|lights)_.*");

  private GltfDocument() {}

  static GlTF parse(ByteBuffer json) throws IOException {
    try {
      JsonNode tree = MAPPER.readTree(Buffers.createByteBufferInputStream(json));
      if (!tree.path("asset").path("version").asText().startsWith("2")) {
        throw new IOException("it is not glTF 2: its asset has no version 2.0");
      }
      GlTF gltf = MAPPER.treeToValue(((ObjectNode) tree).retain(GEOMETRY), GlTF.class);
      for (String extension : Optionals.of(gltf.getExtensionsRequired())) {
        if (!HARMLESS.matcher(extension).matches()) {
          throw unsupported(extension);
        }
      }
      return gltf;
    } catch (JacksonException e) {
      JsonLocation place = e.getLocation();
      String line = place == null || place.getLineNr() < 1 ? "" : " on line " + place.getLineNr();
      // What follows a colon or a bracket is advice for programmers.
      String cause = e.getOriginalMessage().split(": | \\((set|start)", 2)[0];
      throw new IOException("its JSON is not valid glTF" + line + ": " + cause, e);
    }
  }

  static IOException unsupported(String extension) {
    return new IOException("it needs the extension " + extension + "; export it without that");
  }

  /** Follows a reference from one part of the document to another. */
  static <T> T get(@Nullable List<T> list, @Nullable Integer index, String what)
      throws IOException {
    if (list == null || index == null || index < 0 || index >= list.size()) {
      throw new IOException("it refers to " + what + " " + index + ", which it does not have");
    }
    return list.get(index);
  }
}
