package dev.graze.spark;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvInputTest extends WithSpark {
  /** Long enough to be read in three pieces. */
  private static final String SCENE = SceneText.of("drift", 3000);

  private static final String SPREADSHEET = SCENE.replace(',', ';').replace('.', ',');

  @Test
  void aSpreadsheetsFileIsReadInPieces() throws Exception {
    String text = "\uFEFFMy scene;;\n\n" + SPREADSHEET.replace("id;shape", "ID; Shape");
    Path file = write("scène: [1].csv", text.replace("\n", "\r\n;;\r\n"));
    var input = new InputFiles(file.toString(), spark().sparkContext().hadoopConfiguration());
    assertThat(input.read(spark()).tallies()).hasSize(3).allMatch(piece -> piece.bodies() > 0);
    assertMatchesDetect(file, 1500);
  }

  @Test
  void aCutAtAnyByteLosesAndRepeatsNoRow() throws Exception {
    String text =
        "id,shape,radius,x,y,z\r\na,sphere,1,0,0,0\r\n\né,sphere,1,0,0,0\nc,sphere,1,0,0,0";
    Path file = write("scene.csv", text);
    var uri = file.toUri();
    long length = Files.size(file);
    var ids =
        JavaSparkContext.fromSparkContext(spark().sparkContext())
            .parallelize(LongStream.range(1, length).boxed().toList(), 1)
            .map(
                cut ->
                    ids(new CsvPiece(uri, "", 0, cut))
                        + ids(new CsvPiece(uri, "", cut, cut + 1))
                        + ids(new CsvPiece(uri, "", cut + 1, CsvPiece.END_OF_FILE)));
    assertThat(ids.collect()).hasSizeGreaterThan(70).containsOnly("aéc");
  }

  private static String ids(CsvPiece piece) throws Exception {
    var ids = new StringBuilder();
    BodySource source = piece.open(SparkHadoopUtil.get().conf());
    for (var body = source.next(); body != null; body = source.next()) {
      ids.append(body.id());
    }
    return ids.toString();
  }

  @Test
  void cellsWithLineEndsSurviveTheCuts() throws Exception {
    String id = "\"=$1\n" + "-".repeat(300) + "\nend of $1\",";
    assertMatchesDetect(write("scene.csv", SCENE.replaceAll("(?m)^(\\d+),", id)), 1500);
  }

  @Test
  void filesThatCannotBeCutAreReadWhole() throws Exception {
    Path wide = Files.writeString(folder.resolve("wide.csv"), "\uFEFF" + SCENE, UTF_16LE);
    assertMatchesDetect(wide, 1500);
    Path zipped = folder.resolve("scene.csv.gz");
    try (var out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
      out.write(SCENE.getBytes(UTF_8));
    }
    assertThat(run(zipped, "--overwrite").status()).isZero();
    assertOutputIs(detect(wide));
  }

  @Test
  void eachFileOfAFolderHasItsOwnHeader() throws Exception {
    write("in/1.csv", "id,shape,x,y,z,radius\nball,sphere,2,0.75,3,1");
    write("in/2.csv", "hx;hy;hz;x;y;z;id;shape;mass\n9;1;9;0;-1,0;0;floor;box;5");
    write("in/3.csv", "");
    write("in/_SUCCESS", "done");
    assertThat(run(folder.resolve("in")).err()).contains("ignoring unknown columns: 'mass'");
    assertOutputIs(
        List.of("a,b,depth,nx,ny,nz,px,py,pz", "ball,floor,0.25,0.0,-1.0,0.0,2.0,-0.125,3.0"));

    write("in/frame=1/1.csv", SCENE);
    assertRefused(run(folder.resolve("in"), "--overwrite"), "in/frame=1/1.csv", "directly in");
  }

  @Test
  void aSceneWithoutBodiesGivesAHeader() throws Exception {
    assertThat(run(write("scene.csv", "frame,id,shape,x,y,z\n")).status()).isZero();
    assertThat(parts()).hasSize(1);
    assertOutputIs(List.of("frame,a,b,depth,nx,ny,nz,px,py,pz"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          b,sphere,-1,0,0,0,1   | line 3, column radius: must be from 0 to 1E+9, but is '-1' (id 'b')
          b,mesh,1,0,0,0,1,m.obj | on Spark a shape is a sphere, box, capsule, cylinder or cone (id 'b')
          ,sphere,1,0,0,0,1     | line 3, column id: no value
          b,sphere,1,0,0,0,     | column frame: no value, but 'a' has a frame number (id 'b')
          a,sphere,1,5,0,0,1    | column id: 'a' is the id of two rows of frame 1
          b,"sphere,1,0,0,0,1   | line 3: cell 2 must end with a closing quote
          """)
  void aBadRowIsNamed(String row, String message) throws Exception {
    String start = "id,shape,radius,x,y,z,frame,file\na,sphere,1,0,0,0,1\n";
    assertRefused(run(write("scene.csv", start + row)), message);
    assertThat(folder.toFile().list()).containsExactly("scene.csv");
  }

  @Test
  void theFirstFaultOfALongFileIsReported() throws Exception {
    String text = SCENE.replaceAll("\n(1500|2999),\\w+", "\n$1,blob");
    assertRefused(run(write("scene.csv", text)), "after its first 131", "'blob' (id '1500')");
  }

  @Test
  void piecesMustAgreeOnTheDecimalMark() throws Exception {
    String text = SPREADSHEET + "\n".repeat(300_000) + "last;sphere;1;;;;1.234;0;0\n";
    assertRefused(run(write("scene.csv", text)), "use one decimal mark");
  }
}
