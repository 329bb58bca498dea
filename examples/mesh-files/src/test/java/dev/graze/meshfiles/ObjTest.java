package dev.graze.meshfiles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ObjTest extends WithFiles {
  private static final String POINTS = "v 1.5 2 3\nv 4 -5 6\nv 7 8 10\n";
  private static final String CLEAN = POINTS + "f 1 2 3\n";
  private static final float[] MEANING = {1.5f, 2, 3, 4, -5, 6, 7, 8, 10};

  static Stream<Arguments> spellings() {
    return Stream.of(
        argumentSet("clean", CLEAN),
        argumentSet("byte-order mark", "\uFEFF" + CLEAN),
        argumentSet("CRLF", CLEAN.replace("\n", "\r\n")),
        argumentSet("CR", CLEAN.replace("\n", "\r")),
        argumentSet("no last line end", CLEAN.strip()),
        argumentSet("spaces", CLEAN.replace(" ", " \t\u00A0").replace("\n", " \n\n  ")),
        argumentSet("comments", "# C:\\models\\\n" + CLEAN.replace("\n", " # note\n")),
        argumentSet("continued lines", CLEAN.replace(" 2 3", " 2\\\n3")),
        argumentSet("colours", POINTS.replace("\n", " 0.1 0.2 0.3\n") + "f 1 2 3"),
        argumentSet("negative numbers", POINTS + "f -3 -2 -1\nv 0 0 0"),
        argumentSet("faces first", "f 1 2 3\n" + POINTS),
        argumentSet("stray vertex", "v 99 99 99\n" + POINTS + "f 2 3 4"),
        argumentSet("normals", POINTS + "vn -1.#IND nan 0\nvt 0 0\nf 1/1/1 2/1/1 3/1/1"),
        argumentSet("other elements", "mtllib none.mtl\ng\no a\n" + CLEAN + "l 1 2\np 3\ns off"));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void everySpellingMeansTheSame(String text) throws IOException {
    MeshFile mesh = MeshFile.read(save("a.OBJ", text));
    assertThat(mesh.vertices()).isEqualTo(MEANING);
    assertThat(mesh.triangles()).containsExactly(0, 1, 2);
  }

  @Test
  void commentsMayBeInAnyEncoding() throws IOException {
    assertThat(corners(save("a.obj", ("# Würfel é\n" + CLEAN).getBytes(ISO_8859_1))))
        .isEqualTo(MEANING);
  }

  @Test
  void aStarInAnyPlaneKeepsItsAreaAndWinding() throws IOException {
    var random = new Random(1);
    for (int round = 0; round < 100; round++) {
      int count = random.nextInt(4, 30);
      double[] radii = random.doubles(count, 0.1, 1).toArray();
      double step = 2 * Math.PI / count;
      var turn = new Quaterniond().rotateXYZ(round, 2.0 * round, 3.0 * round);
      var text = new StringBuilder();
      double area = 0;
      for (int i = 0; i < count; i++) {
        Vector3d corner = new Vector3d(radii[i], 0, 0).rotateZ(i * step).rotate(turn);
        text.append("v %s %s %s\n".formatted(corner.x, corner.y, corner.z));
        area += radii[i] * radii[(i + 1) % count] * Math.sin(step) / 2;
      }
      text.append("f");
      for (int i = 1; i <= count; i++) {
        text.append(' ').append(i);
      }
      assertCovers(text.toString(), new Vector3d(0, 0, 1).rotate(turn), area);
    }
  }

  @Test
  void aBridgeLeavesItsHoleOpen() throws IOException {
    String squares = "v 0 0 0/v 3 0 0/v 3 3 0/v 0 3 0/v 1 1 0/v 1 2 0/v 2 2 0/v 2 1 0/";
    assertCovers(squares.replace('/', '\n') + "f 1 2 3 4 1 5 6 7 8 5", new Vector3d(0, 0, 1), 8);
  }

  @Test
  void facesThatCrossThemselvesOrHaveNoAreaAreStillRead() throws IOException {
    var random = new Random(2);
    var text = new StringBuilder("v 0 0 0\nv 1 0 0\nv 2 0 0\nv 0 1 0\nv 1 1 0\nv 2 1 0\nv 1 2 1");
    for (int face = 0; face < 2_000; face++) {
      text.append("\nf");
      random.ints(random.nextInt(4, 9), 1, 8).forEach(vertex -> text.append(' ').append(vertex));
    }
    assertThat(MeshFile.read(save("a.obj", text.toString())).triangles().length / 3)
        .isBetween(2_000, 12_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          f 1 2 4      | line 4: the face names vertex 4, but the file's 3 vertices
          f 0 1 2      | line 4: Could not read vertex index
          f -4 1 2     | line 4: the face names vertex
          f 1 2        | line 4: a face has from 3
          f 1 2 x      | line 4:
          f 1 2 3.5    | line 4:
          f 1 2 4294967299 | line 4:
          f 1 2 \\     | line 4: the file ends in the middle
          v 1 2        | line 4: a vertex is three numbers
          v 1,5 2 3    | line 4: a vertex is three numbers such as -1.5, but this is 'v 1,5 2 3'
          v1 2 3       | line 4: a space and numbers must follow
          v            | line 4: a space and numbers must follow
          v NaN 0 0    | line 4: a vertex must be within
          v 0 0 1e40   | line 4: a vertex must be within
          surf 0 1 0 1 | line 4: curved surfaces
          """)
  void aBadStatementGetsItsLineAndCause(String statement, String cause) throws IOException {
    assertRefused(save("a.obj", POINTS + statement), cause);
  }

  @Test
  void aFileThatIsNoMeshGetsItsCause() throws IOException {
    assertRefused(folder.resolve("none.obj"), "no such file");
    assertRefused(folder, "not a regular file");
    assertRefused(save("a.obj", ""), "empty");
    assertRefused(save("a.obj", "<html>"), "no vertices");
    assertRefused(save("a.obj", CLEAN.getBytes(UTF_16)), "save it as UTF-8");
    assertRefused(save("a.ply", CLEAN), "must end in .obj");
    Path huge = folder.resolve("huge.obj");
    try (var sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(FileBytes.MAX_BYTES + 1);
    }
    assertRefused(huge, "the limit is");
  }

  /** Triangles that all face one way, and add up to the outline's area, cover exactly it. */
  private void assertCovers(String text, Vector3d normal, double area) throws IOException {
    float[] c = corners(save("a.obj", text));
    double total = 0;
    for (int at = 0; at < c.length; at += 9) {
      var a = new Vector3d(c[at], c[at + 1], c[at + 2]);
      var b = new Vector3d(c[at + 3], c[at + 4], c[at + 5]).sub(a);
      double part = b.cross(new Vector3d(c[at + 6], c[at + 7], c[at + 8]).sub(a)).dot(normal) / 2;
      assertThat(part).as(text).isGreaterThan(-1e-7);
      total += part;
    }
    assertThat(total).as(text).isCloseTo(area, within(1e-5));
  }
}
