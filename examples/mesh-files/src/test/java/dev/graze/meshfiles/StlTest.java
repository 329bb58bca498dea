package dev.graze.meshfiles;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class StlTest extends WithFiles {
  private static final String FACET =
      """
      facet normal 0 0 1
       outer loop
        vertex %s
        vertex 1.5e0 0 0
        vertex 0 -2 0
       endloop
      endfacet
      """;
  private static final String FIRST = FACET.formatted("1 2 3");
  private static final String SECOND = FACET.formatted("4 5 6");
  private static final String CLEAN = "solid part\n" + FIRST + SECOND + "endsolid part\n";
  private static final float[] MEANING = {
    1, 2, 3, 1.5f, 0, 0, 0, -2, 0, 4, 5, 6, 1.5f, 0, 0, 0, -2, 0
  };

  static Stream<Arguments> spellings() {
    return Stream.of(
        argumentSet("clean", CLEAN),
        argumentSet("two solids", "solid a\n" + FIRST + "endsolid\nsolid\n" + SECOND + "endsolid"),
        argumentSet("byte-order mark", "\uFEFF\n" + CLEAN),
        argumentSet("CRLF", CLEAN.replace("\n", "\r\n")),
        argumentSet("CR", CLEAN.replace("\n", "\r")),
        argumentSet("capitals", CLEAN.toUpperCase(Locale.ROOT)),
        argumentSet("long name", CLEAN.replace("part", "é".repeat(2_000))),
        argumentSet("bad normals", CLEAN.replace("0 0 1", "nan -1.#IND00 inf")));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void everySpellingMeansTheSame(String text) throws IOException {
    assertThat(corners(save("a.stl", text))).isEqualTo(MEANING);
  }

  @Test
  void aBinaryHeaderMayStartWithSolid() throws IOException {
    assertThat(corners(save("a.STL", binary(2)))).isEqualTo(MEANING);
    assertThat(corners(save("a.stl", Arrays.copyOf(binary(2), 186)))).isEqualTo(MEANING);
  }

  @Test
  void aWrongCountIsRefused() throws IOException {
    assertRefused(save("a.stl", binary(1)), "1 triangles take 134 bytes, but it has 184");
    assertRefused(save("a.stl", binary(100_000_000)), "but it has 184");
    assertRefused(save("a.stl", binary(-1)), "");
  }

  @Test
  void aFileCutAnywhereIsRefused() throws IOException {
    for (int length = 0; length < binary(2).length; length++) {
      assertRefused(save("a.stl", Arrays.copyOf(binary(2), length)), "");
    }
    for (int length = "solid".length(); length < CLEAN.indexOf("endsolid"); length++) {
      assertRefused(save("a.stl", CLEAN.substring(0, length)), "cut short");
    }
  }

  @Test
  void aBadNumberGetsItsLine() throws IOException {
    assertRefused(save("a.stl", CLEAN.replace("4 5 6", "4,5 5 6")), "line 11");
    assertRefused(save("a.stl", CLEAN.replace("4 5 6", "4 5e30 6")), "a vertex must be within");
  }

  private static byte[] binary(int statedCount) {
    ByteBuffer bytes = ByteBuffer.allocate(184).order(ByteOrder.LITTLE_ENDIAN);
    bytes.put("%-80s".formatted("solid part").getBytes(US_ASCII)).putInt(statedCount);
    for (int facet = 0; facet < 2; facet++) {
      bytes.position(84 + 50 * facet).putFloat(Float.NaN).putLong(0);
      bytes.asFloatBuffer().put(MEANING, 9 * facet, 9);
    }
    return bytes.array();
  }
}
