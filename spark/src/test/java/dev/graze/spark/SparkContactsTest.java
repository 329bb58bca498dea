package dev.graze.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.files.BadSceneException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;

/** Datasets, from Parquet and from code. */
class SparkContactsTest extends WithSpark {
  private static final String COLUMNS =
      "ID int, ` shape` string, x int, y float, z string, radius double, static boolean, `a.b` string";

  @Test
  void parquetGivesParquetWithDetectsBits() throws Exception {
    Path csv = write("scene.csv", SceneText.recording());
    Path parquet = folder.resolve("scene [1]");
    spark()
        .read()
        .option("header", true)
        .schema(
            "frame int, id int, shape string, "
                + "radius,hx,hy,hz,x,y,z,qx,qy,qz,qw,".replace(",", " double, ")
                + "static boolean")
        .csv(csv.toString())
        .write()
        .partitionBy("frame")
        .parquet(parquet.toString());

    Outcome outcome = run(parquet, "--bodies-per-task", "1000");
    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertSameLines(lines(spark().read().parquet(output().toString())), detect(csv));
  }

  @Test
  void columnsMayHaveAnyFittingType() throws Exception {
    Dataset<Row> bodies =
        table(
            RowFactory.create(9, " Sphere ", 0, 0f, " 0.0", 1.0, true, "x"),
            RowFactory.create(8, "sphere", 0, -1f, "0", 1.0, true, null),
            RowFactory.create(null, "", null, null, null, null, null, null),
            RowFactory.create(10, "sphere", 0, 1.5f, "0", 1.0, null, null));
    Path csv =
        write(
            "scene.csv",
            "id,shape,x,y,z,radius,static\n9,sphere,0,0,0,1,1\n8,sphere,0,-1,0,1,1\n10,sphere,0,1.5,0,1");
    assertThat(lines(SparkContacts.detect(bodies))).hasSize(2).isEqualTo(detect(csv));
    assertThat(lines(SparkContacts.detect(table()))).containsExactly(detect(csv).getFirst());
  }

  @Test
  void aFaultIsThrownByTheCall() {
    Dataset<Row> bodies = table(RowFactory.create(7, "sphere", 0, Float.NaN, "0", 1.0, null, null));
    assertThatThrownBy(() -> SparkContacts.detect(bodies))
        .isInstanceOf(BadSceneException.class)
        .hasMessage("column y: must be from -1E+12 to 1E+12, but is 'NaN' (id '7')");
    assertThatThrownBy(() -> SparkContacts.detect(bodies.drop("z")))
        .hasMessageStartingWith("column z: missing");
    assertThatThrownBy(() -> SparkContacts.detect(bodies.withColumnRenamed("radius", "X")))
        .hasMessageStartingWith("column x: appears twice");
    assertThatThrownBy(() -> SparkContacts.detect(bodies, 0))
        .hasMessageStartingWith("bodiesPerTask");
  }

  /** The test of the other pages' code has no Spark, and passes over this block. */
  @Test
  void theManualsProgramCompiles() throws Exception {
    var block =
        Pattern.compile("```java spark\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Path.of("../docs/spark.md")));
    assertThat(block.find()).isTrue();
    String source = write("Program.java", block.group(1)).toString();
    String classPath = System.getProperty("java.class.path");
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    assertThat(javac.run(System.out, System.err, "-proc:none", "-cp", classPath, source)).isZero();
  }

  private Dataset<Row> table(Row... rows) {
    return spark().createDataFrame(Arrays.asList(rows), StructType.fromDDL(COLUMNS));
  }

  /** A float or a double has one shortest text, so equal lines mean equal bits and types. */
  private static List<String> lines(Dataset<Row> contacts) {
    List<String> lines = new ArrayList<>(List.of(String.join(",", contacts.columns())));
    contacts.collectAsList().forEach(row -> lines.add(row.mkString(",")));
    return lines;
  }
}
