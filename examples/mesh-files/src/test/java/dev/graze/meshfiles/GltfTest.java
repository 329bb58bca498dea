package dev.graze.meshfiles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfTest extends WithFiles {
  /** Four corners of 16 bytes each, and then four shorts. */
  private static final byte[] DATA = data();

  private static final String CLEAN =
      """
      {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
       "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
       "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                     {"bufferView": 1, "componentType": 5123, "count": 3, "type": "SCALAR"}],
       "bufferViews": [{"buffer": 0, "byteLength": 64, "byteStride": 16},
                       {"buffer": 0, "byteOffset": 64, "byteLength": 8}],
       "buffers": [{"uri": "data.bin", "byteLength": 72}]}
      """;
  private static final float[] MEANING = {0, 0, 3, 1, 0, 0, 0, 2, 0};

  @BeforeEach
  void saveData() throws IOException {
    save("data.bin", DATA);
  }

  @Test
  void theDataMayBeBesideItEmbeddedOrInAGlb() throws IOException {
    save("a b+c.bin", DATA);
    String embedded =
        "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(DATA);
    for (String uri : List.of("data.bin", "./a%20b+c.bin", "a b+c.bin", embedded)) {
      assertThat(corners(edited("data.bin", uri))).as(uri).isEqualTo(MEANING);
    }
    assertThat(corners(save("a.gltf", "\uFEFF" + CLEAN))).isEqualTo(MEANING);
    assertThat(corners(save("a.glb", glb()))).isEqualTo(MEANING);
  }

  /** In each case, the first text of the clean file gives way to the second. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"mesh": 0} | {"mesh": 0, "children": [], "rotation": [0, 0, 1.0000001, 0]} | 0 0 3 -1 0 0 0 -2 0
          {"mesh": 0} | {"mesh": 0, "scale": [-1, 1, 1]}                       | 0 0 3 0 2 0 -1 0 0
          {"mesh": 0} | {"mesh": 0, "skin": 0, "translation": [9, 9, 9]}       | 0 0 3 1 0 0 0 2 0
          {"mesh": 0} | {"mesh": 0}, {"mesh": 0, "translation": [9, 9, 9]}     | 0 0 3 1 0 0 0 2 0
          {"mesh": 0} | {"mesh": 0, "children": [1]}, {"mesh": 0, "scale": [2, 2, 2]} | 0 0 3 1 0 0 0 2 0 0 0 6 2 0 0 0 4 0
          {"mesh": 0} | {"children": [1], "matrix": [1,0,0,0, 0,0,1,0, 0,-1,0,0, 10,0,0,1]}, {"mesh": 0, "translation": [0, 1, 0], "rotation": [0, 0, 0.70710678, 0.70710678], "scale": [2, 1, 1]} | 10 -3 1 10 0 3 8 0 1
          "scene": 0, "scenes": [{"nodes": [0]}] | "scene": 1, "scenes": [{}, {"nodes": [0]}] | 0 0 3 1 0 0 0 2 0
          "scene": 0, "scenes": [{"nodes": [0]}] | "extensionsRequired": ["KHR_texture_basisu"] | 0 0 3 1 0 0 0 2 0
          "indices": 1 | "mode": 5 | 1 0 0 0 2 0 0 0 3 0 2 0 4 4 4 0 0 3
          "indices": 1 | "mode": 6 | 1 0 0 0 2 0 0 0 3 1 0 0 0 0 3 4 4 4
          "componentType": 5126 | "componentType": 5120, "normalized": true, "byteOffset": 12 | 1 -1 0 1 -1 0 1 -1 0
          "type": "VEC3" | "type": "VEC3", "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 0, "byteOffset": 48}} | 4 4 4 1 0 0 0 2 0
          """)
  void placesEveryCorner(String old, String replacement, String numbers) throws IOException {
    String[] words = numbers.split(" ", -1);
    var expected = new float[words.length];
    for (int i = 0; i < words.length; i++) {
      expected[i] = Float.parseFloat(words[i]);
    }
    assertThat(corners(edited(old, replacement))).containsExactly(expected, within(1e-6f));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "2.0"        | "1.0"                      | not glTF 2
          "scene": 0,  | "scene": 0                 | not valid glTF on line 1
          "scene": 0   | "extensionsRequired": ["KHR_draco_mesh_compression"] | needs the extension KHR_draco
          {"mesh": 0}  | {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {}}} | needs the extension EXT_mesh
          {"mesh": 0}  | {"mesh": 7}                | refers to mesh 7
          {"mesh": 0}  | {"children": [0]}          | its own ancestor
          {"mesh": 0}  | {"mesh": 0, "scale": [1]}  | scale must have 3 numbers
          {"mesh": 0}  | {"mesh": 0, "scale": [1, null, 1]} | `null`
          {"mesh": 0}  | {}                         | no vertices
          "count": 4   | "count": 2000000000        | more than 50000000
          "count": 4   | "count": 5                 | damaged or cut short
          "count": 4   | "count": 2                 | names vertex 2, but its primitive has 2
          "count": 3   | "count": 4                 | not whole triangles
          VEC3         | VEC2                       | the type VEC3
          "uri": "data.bin", | ''                   | damaged or cut short
          data.bin     | gone.bin                   | gone.bin: there is no such file
          """)
  void aBadFileGetsItsCause(String old, String replacement, String cause) throws IOException {
    assertRefused(edited(old, replacement), cause);
  }

  @Test
  void aGlbCutAnywhereIsRefused() throws IOException {
    byte[] whole = glb();
    for (int length = 1; length < whole.length; length += 3) {
      assertRefused(save("a.glb", Arrays.copyOf(whole, length)), "");
    }
  }

  @Test
  void reachesNothingOutsideItsFolder() throws IOException {
    Files.createDirectory(folder.resolve("inner"));
    try (var server = ServerSocketChannel.open()) {
      server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      server.configureBlocking(false);
      String url = "http://localhost:" + server.socket().getLocalPort() + "/data.bin";
      Path outside = folder.resolve("data.bin");
      for (String uri :
          List.of(url, outside.toUri().toString(), "../data.bin", "%2E%2E%2Fdata.bin")) {
        assertRefused(save("inner/a.gltf", CLEAN.replace("data.bin", uri)), "the same folder");
      }
      assertThat(corners(edited("\"scene\": 0", "\"images\": [{\"uri\": \"" + url + "\"}]")))
          .isEqualTo(MEANING);
      assertThat(server.accept()).isNull();
    }
  }

  private Path edited(String old, String replacement) throws IOException {
    assertThat(CLEAN).contains(old);
    return save("a.gltf", CLEAN.replace(old, replacement));
  }

  private static byte[] data() {
    ByteBuffer data = ByteBuffer.allocate(72).order(ByteOrder.LITTLE_ENDIAN);
    for (float[] corner : new float[][] {{1, 0, 0}, {0, 2, 0}, {0, 0, 3}, {4, 4, 4}}) {
      data.putFloat(corner[0]).putFloat(corner[1]).putFloat(corner[2]);
      data.put(new byte[] {127, -128, 0, 0});
    }
    data.asShortBuffer().put(new short[] {2, 0, 1, 3});
    return data.array();
  }

  private static byte[] glb() {
    String json = CLEAN.replace("\"uri\": \"data.bin\",", "");
    byte[] padded = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
    int length = 28 + padded.length + DATA.length;
    ByteBuffer glb = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(length);
    glb.putInt(padded.length).put("JSON".getBytes(UTF_8)).put(padded);
    return glb.putInt(DATA.length).put("BIN\0".getBytes(UTF_8)).put(DATA).array();
  }
}
