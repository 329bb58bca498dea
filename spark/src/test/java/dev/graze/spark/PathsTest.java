package dev.graze.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The command's arguments, and what it does to files that exist. */
class PathsTest extends WithSpark {
  private static final String SCENE = "id,shape,radius,x,y,z\na,sphere,1,0,0,0\nb,sphere,1,1,0,0\n";

  @Test
  void aResultIsReplacedOnlyWhenAskedAndOnlyByAWholeOne() throws Exception {
    Path scene = write("scene.csv", SCENE);
    assertThat(run(scene).status()).isZero();
    List<String> first = detect(scene);

    write("scene.csv", SCENE + "c,sphere,1,2,0,0\n");
    assertRefused(run(scene), "exists", "--overwrite");
    assertRefused(run(write("bad.csv", SCENE + "a,sphere,1,9,9,9"), "--overwrite"), "two rows");
    assertOutputIs(first);

    assertThat(run(scene, "--overwrite").status()).isZero();
    assertOutputIs(detect(scene));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("scene.csv", "bad.csv", "out");
  }

  @Test
  void overwriteSparesEverythingButResults() throws Exception {
    Path input = write("out/part-0.csv", SCENE);
    Path link = Files.createSymbolicLink(folder.resolve("link"), output());
    assertRefused(run(link, "--overwrite"), "holds the input");

    Path scene = write("scene.csv", SCENE);
    Path notes = write("out/notes.txt", "mine");
    assertRefused(run(scene, "--overwrite"), "holds notes.txt");
    assertRefused(execute("" + scene, "-o", "" + notes, "--overwrite"), "is a file");
    assertThat(input).hasContent(SCENE);
    assertThat(notes).hasContent("mine");
  }

  @Test
  void aMistakeGetsOneLine() throws Exception {
    Path scene = write("scene.csv", SCENE);
    assertRefused(execute("" + scene), "--output");
    assertRefused(run(scene, "--bodies-per-task", "0"), "1 or more");
    assertRefused(run(folder.resolve("none.csv")), "none.csv", "no such file");
    assertRefused(run(write("empty.csv", "")), "is empty");
    assertRefused(run(write("prose.txt", "hello")), "prose.txt", "found no header");
    assertRefused(run(write("cut.parquet", "PAR1 and no more")), "cut.parquet as Parquet");
    assertRefused(execute("" + scene, "-o", scene + "/out"), "cannot write");
  }
}
