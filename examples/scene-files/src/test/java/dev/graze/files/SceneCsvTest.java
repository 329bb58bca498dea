package dev.graze.files;

import static dev.graze.files.Scenes.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Sphere;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SceneCsvTest {
  private static final String HEADER = "id,shape,x,y,z,radius,hx,hy,hz,qx,qy,qz,qw,static\n";
  private static final String CLEAN =
      HEADER
          + """
          café,sphere,1.5,-2,30000000.125,0.5,,,,,,,,
          bar,box,0,0,0,,1,2,0,0,0.5,0,1,true
          """;
  private static final List<Frame> MEANING =
      List.of(
          new Frame(
              0,
              List.of(
                  new Body(
                      "bar",
                      OptionalLong.empty(),
                      new Box(1, 2, 0),
                      new Vector3d(),
                      new Quaternionf(0, 0.5f, 0, 1),
                      true),
                  new Body(
                      "café",
                      OptionalLong.empty(),
                      new Sphere(0.5f),
                      new Vector3d(1.5, -2, 30_000_000.125),
                      new Quaternionf(),
                      false))));

  static Stream<Arguments> spellings() {
    return Stream.of(
        argumentSet("clean", CLEAN),
        argumentSet("byte-order mark", "\uFEFF" + CLEAN),
        argumentSet("CRLF", CLEAN.replace("\n", "\r\n")),
        argumentSet("CR", CLEAN.replace("\n", "\r")),
        argumentSet("no last line end", CLEAN.strip()),
        argumentSet("tabs", CLEAN.replace(',', '\t')),
        argumentSet("semicolons", CLEAN.replace(',', ';')),
        argumentSet("decimal commas", CLEAN.replace(',', ';').replace('.', ',')),
        argumentSet("spare semicolons", CLEAN.replace(',', ';').replace("true", "true;;")),
        argumentSet("titles", "\"Big\" scene; by x,y\n,,,\n\n" + CLEAN),
        argumentSet("empty rows", CLEAN.replace("\n", "\n\n , ,\n" + ",".repeat(20) + "\n")),
        argumentSet(
            "capitals",
            CLEAN.replace("shape,x", "Shape,X").replace("box", "BOX").replace("true", "TRUE")),
        argumentSet("spaces", CLEAN.replace(",", "\u00A0, ")),
        argumentSet("quotes", CLEAN.replaceAll("[^,\n]+", "\"$0\"")),
        argumentSet("short rows", CLEAN.replaceAll(",+\n", "\n")),
        argumentSet("unnamed columns", CLEAN.replace("\n", ",,\n")),
        argumentSet("empty frame column", CLEAN.replace("static", "static,frame")),
        argumentSet(
            "other numbers",
            CLEAN.replace("1.5", "+15E-1").replace("-2", "\u22122.").replace("0.5", ".5")),
        argumentSet("huge quaternion", CLEAN.replace("0.5,0,1", 0x1p899 + ",0," + 0x1p900)),
        argumentSet("tiny quaternion", CLEAN.replace("0.5,0,1", 0x1p-901 + ",0," + 0x1p-900)),
        argumentSet("other column order", CLEAN.replaceAll("(?m)^([^,]*),(.*)$", "$2,$1")));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void everySpellingMeansTheSame(String text) throws Exception {
    assertThat(read(text)).isEqualTo(new SceneFile(false, MEANING, List.of()));
  }

  @Test
  void readsASpreadsheetsUnicodeText() throws Exception {
    assertThat(read(("\uFEFF" + CLEAN.replace(',', '\t')).getBytes(UTF_16LE)).frames())
        .isEqualTo(MEANING);
  }

  @Test
  void refusesAnIdThatDecodingWouldSpoil() {
    assertThatThrownBy(() -> read(CLEAN.getBytes(ISO_8859_1)))
        .hasMessageStartingWith("line 2, column id")
        .hasMessageContaining("UTF-8");
  }

  @Test
  void namesTheColumnsThatItIgnores() throws Exception {
    assertThat(read(CLEAN.replace("static", "statc")).ignoredColumns()).containsExactly("'statc'");
  }

  @Test
  void roundShapesTakeARadiusAndAHalfHeight() throws Exception {
    String rows = "a,capsule,0,0,0,1,,2\nb,Cylinder,0,0,0,3,,4\nc,cone,0,0,0,5,,0";
    assertThat(read(HEADER + rows).frames().getFirst().bodies())
        .map(Body::shape)
        .containsExactly(new Capsule(1, 2), new Cylinder(3, 4), new Cone(5, 0));
  }

  @Test
  void refusesAScaleThatItWouldNotApply() throws Exception {
    String ball = "id,shape,x,y,z,radius,sx,sy,sz\nball,sphere,0,0,0,3,";
    assertThat(read(ball + "1,0,").frames().getFirst().bodies())
        .map(Body::shape)
        .containsExactly(new Sphere(3));
    assertThatThrownBy(() -> read(ball + "1,2,1"))
        .isInstanceOf(BadSceneException.class)
        .hasMessageContaining("line 2, column sy: must be 1 or empty");
  }

  @Test
  void sortsRowsIntoFrames() throws Exception {
    SceneFile scene =
        read(
            "frame,id,shape,x,y,z,radius\n10,a,sphere,0,0,0,1\n9.0,a,sphere,0,0,0,1\n10,b,sphere,0,0,0,1");
    assertThat(scene.hasFrames()).isTrue();
    assertThat(scene.frames())
        .map(f -> f.number() + ":" + f.bodies().size())
        .containsExactly("9:1", "10:2");
  }

  @Test
  void aRecordingWithoutRowsStillHasFrames() throws Exception {
    assertThat(read("frame,id,shape,x,y,z")).isEqualTo(new SceneFile(true, List.of(), List.of()));
  }

  @Test
  void sortsIdsAsStringsSort() throws Exception {
    var random = new Random(1);
    List<String> ids =
        Stream.generate(
                () ->
                    random
                        .ints(random.nextInt(1, 14), 0, 9)
                        .mapToObj(i -> "aaaaB~éü字".substring(i, i + 1))
                        .collect(joining()))
            .distinct()
            .limit(5_000)
            .toList();
    String rows = ids.stream().map(id -> id + ",sphere,0,0,0,1\n").collect(joining());
    assertThat(read(HEADER + rows).frames().getFirst().bodies().stream().map(Body::id).toList())
        .isEqualTo(ids.stream().sorted().toList());
  }

  @Test
  void readsPastTheHeadThatItSearchedForTheHeader() throws Exception {
    var text = new StringBuilder(HEADER);
    for (int i = 0; i < 10_000; i++) {
      text.append("é%05d,sphere,%d,0,0,1\n".formatted(i, i));
    }
    assertThat(read(text.toString()).frames().getFirst().bodies())
        .hasSize(10_000)
        .allMatch(body -> body.id().equals("é%05d".formatted((int) body.position().x())));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ,sphere,0,0,0,1              | , column id: no value
          bar,sphere,0,0,0,1           | , column id: 'bar' is also the id on line 4
          c,,0,0,0,1                   | , column shape: no value
          c,ball,0,0,0,1               | , column shape: must be sphere, box, capsule, cylinder, cone, hull, mesh or heightfield, but is 'ball'
          c,sphere,0,,0,1              | , column y: no value
          c,sphere,0,0, ,1             | , column z: no value
          c,sphere,NaN,0,0,1           | , column x: 'NaN' is not a plain number
          c,sphere,-Infinity,0,0,1     | , column x: '-Infinity' is not a plain number
          c,sphere,1d,0,0,1            | , column x: '1d' is not a plain number
          c,sphere,1 000,0,0,1         | , column x: '1 000' is not a plain number
          c,sphere,"1,234",0,0,1       | , column x: '1,234' has a comma
          c,sphere,2e12,0,0,1          | , column x: must be from -1E+12 to 1E+12, but is '2e12'
          c,sphere,0,0,0               | , column radius: no value, but a sphere needs a radius
          c,sphere,0,0,0,-1            | , column radius: must be from 0 to 1E+9, but is '-1'
          c,box,0,0,0,,1,1,1e999       | , column hz: must be from 0
          c,cone,0,0,0,1               | , column hy: no value
          c,capsule,0,0,0,,,1          | , column radius: no value
          c,mesh,0,0,0                 | , column file: no value
          c,box,0,0,0,1                | , column hx: no value
          c,sphere,0,0,0,1,,,,0,0,0,0  | , column qw: qx, qy, qz and qw are all 0
          c,sphere,0,0,0,1,,,,0,1,0    | , column qw: no value
          c,sphere,0,0,0,1,,,,1e999,0,0,1 | , column qx: must be a finite number
          c,sphere,0,0,0,1,,,,,,,,maybe | , column static: must be true or false
          c,sphere,1,5,0,0,1,,,,,,,,   | : 15 cells, but the header has 14; use decimal points
          c,"sphere,0,0,0,1            | : cell 2 must end with a closing quote
          "c"d,sphere,0,0,0,1          | : cell 1 must end with a closing quote
          """)
  void aBadRowGetsItsLineColumnAndCause(String row, String message) {
    assertThatThrownBy(() -> read("A title\r\n" + CLEAN + "\n" + row))
        .isInstanceOf(BadSceneException.class)
        .hasMessageStartingWith("line 6" + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                   | line 1: the file is empty
          a,sphere,0,0,0,1                     | line 1: found no header
          title/id,shape,x,y                   | line 2, column z: missing from the header
          id,shape,x,y,z,file/a,hull,0,0,0,a.obj | line 2, column file: hulls, meshes and height fields cannot be read here
          id,shape,x,y,z,file,sy/a,hull,0,0,0,a.obj,2e9 | line 2, column sy: must be from -1E+9 to 1E+9
          id,shape,x,y,z,X                     | line 1, column x: appears twice
          id;shape;x;y;z;radius/a;sphere;0,5;0;0;1/b;sphere;1.234;0;0;1 | line 3, column x: '1.234' has '.' where line 2 has ','
          id;shape;x;y;z;radius/a;sphere;1.234,5;0;0;1 | line 2, column x: '1.234,5' is not a plain number
          id;shape;x;y;z;radius/a;sphere;0;0;0;1;2     | line 2: 7 cells
          id,shape,x,y,z,radius/a,"two/lines",0,0,0,1  | line 2, column shape: must be sphere, box, capsule, cylinder, cone, hull, mesh or heightfield, but is 'two?lines'
          id,shape,x,y,z,radius,frame/a,sphere,0,0,0,1,1.5 | line 2, column frame: must be a whole number
          id,shape,x,y,z,radius,frame/a,sphere,0,0,0,1,/b,sphere,0,0,0,1,1 | line 2, column frame: no value, but line 3
          id,shape,x,y,z,radius,frame/a,sphere,0,0,0,1,1/b,sphere,0,0,0,1, | line 3, column frame: no value, but line 2
          """)
  void aBadFileGetsItsCause(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n')))
        .isInstanceOf(BadSceneException.class)
        .hasMessageStartingWith(message);
  }
}
