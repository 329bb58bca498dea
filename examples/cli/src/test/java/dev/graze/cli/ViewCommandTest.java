package dev.graze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.graze.Snapshot;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.Block;
import dev.graze.shape.HeightField;
import dev.graze.shape.Sphere;
import dev.graze.shape.Voxels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewCommandTest {
  private static final String SCENE =
      """
      frame,id,shape,x,y,z,radius
      5,b,sphere,0,0,0,1
      7,b,sphere,0,0,0,1
      7,a,sphere,1,0,0,1
      9,far,sphere,50,0,0,1
      """;

  @TempDir Path folder;
  private final World world = new World(WorldOptions.DEFAULT.withWarmUp(false));

  @Test
  void recordsTheChosenTicksOfABuiltInScene() throws IOException {
    JsonObject index = index(view("Terrain", "--bodies", "30", "--from", "4", "--frames", "2"));
    assertThat(frames(index)).extracting(f -> f.get("number").getAsInt()).containsExactly(4, 5);
    assertThat(ids(index)).hasSize(30).startsWith("0", "1");
  }

  @Test
  void recordsTheChosenFramesAndRegionOfAFile() throws IOException {
    String file = Files.writeString(folder.resolve("run.csv"), SCENE).toString();
    JsonObject all = index(view(file));
    assertThat(all.get("title").getAsString()).isEqualTo("run.csv");
    assertThat(frames(all)).extracting(ViewCommandTest::contacts).containsExactly(0, 1, 0);
    assertThat(ids(index(view(file, "--from", "6", "--frames", "1")))).containsExactly("a", "b");
    assertThat(ids(index(view(file, "--around", "48,-1,0", "--radius", "2")))).containsOnly("far");
    view(file, "--from", "10").assertMistake("past the last frame, which is 9");
    view(file, "--seed", "2").assertMistake("for built-in scenes");
  }

  @Test
  void ticksASnapshotThatNeverTickedAndNamesMissingBlocks() throws IOException {
    long ball = world.add(new Sphere(1), new Vector3d());
    world.setUserData(ball, Long.MAX_VALUE);
    world.add(new Sphere(1), new Vector3d(1, 0, 0));
    var storage = new Voxels.Storage("overworld", (_, _, _) -> 1);
    var corner = new Vector3i(30_000_000, 300, 30_000_000);
    world.addStatic(
        Voxels.backedBy(1, List.of(Block.AIR, Block.FULL), storage, new Vector3i(), corner),
        new Vector3d());
    Outcome outcome = view(save().toString());
    assertThat(outcome.err()).contains("no blocks for the storage 'overworld'").hasLineCount(1);
    assertThat(ids(index(outcome))).contains("9223372036854775807 (handle " + ball + ")");
    assertThat(frames(index(outcome))).extracting(ViewCommandTest::contacts).containsExactly(1);
  }

  @Test
  void saysWhatToDoPastALimitAndTheAdviceWorks() throws IOException {
    world.addStatic(new HeightField(new float[2300 * 2300], 2300, 1, 1), new Vector3d());
    String file = save().toString();
    view(file).assertMistake("10,000,000 triangles in a frame; show a part with --around");
    assertThat(page()).doesNotExist();
    assertThat(ids(index(view(file, "--around", "9,0,9", "--radius", "20")))).hasSize(1);
  }

  @Test
  void badInputLeavesAnOldPageAlone() throws IOException {
    Files.writeString(page(), "old");
    Path file = save();
    byte[] bytes = Files.readAllBytes(file);
    view(Files.write(file, Arrays.copyOf(bytes, bytes.length - 1)).toString())
        .assertMistake("world.bin: ");
    view(Files.writeString(file, SCENE + "9,x,blob,0,0,0,1").toString()).assertMistake("line 6");
    view(Files.writeString(file, "id,shape,x,y,z").toString()).assertMistake("no bodies");
    assertThat(page()).hasContent("old");
    assertThat(folder.toFile().list()).containsOnly("page.html", "world.bin");
  }

  @Test
  void neverOverwritesItsInputOrAnythingButAPage() throws IOException {
    Files.writeString(page(), SCENE);
    view(folder + "/./page.html").assertMistake("would overwrite the input");
    assertThat(page()).hasContent(SCENE);
    Outcome.of("view", "drift", "-o", folder + "/level.obj").assertMistake("must end in .html");
    Outcome.of("view", "drift", "-o", folder + "/no/a.html").assertMistake("there is no folder");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          drfit                             | no file or scene 'drfit'; the scenes are [drift
          drift --bodies 0                  | --bodies must be from 1
          drift --bodies 500001             | at most 500,000 bodies in a frame; ask for fewer
          drift --frames 0                  | --frames must be from 1
          drift --from 0                    | --from must be from 1
          drift --radius 3                  | both --around X,Y,Z and --radius R
          drift --around 1,2 --radius 3     | both --around X,Y,Z and --radius R
          drift --around -1,2,3 --radius 0  | a radius above 0
          drift --around NaN,2,3 --radius 1 | a finite centre
          """)
  void refusesMistakes(String arguments, String cause) {
    view(arguments.split(" ")).assertMistake(cause);
    assertThat(folder).isEmptyDirectory();
  }

  private Path page() {
    return folder.resolve("page.html");
  }

  private Path save() throws IOException {
    Path file = folder.resolve("world.bin");
    try (var out = Files.newOutputStream(file)) {
      world.save(new Snapshot()).writeTo(out);
    }
    return file;
  }

  private Outcome view(String... arguments) {
    return Outcome.of(
        Stream.concat(Stream.of("view", "-o", page().toString()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  private JsonObject index(Outcome outcome) throws IOException {
    assertThat(outcome.status()).as(outcome.err()).isZero();
    String json = Files.readString(page()).split("id=\"index\">", 2)[1].split("</script>", 2)[0];
    return JsonParser.parseString(json).getAsJsonObject();
  }

  private static List<String> ids(JsonObject index) {
    return index.getAsJsonArray("ids").asList().stream().map(JsonElement::getAsString).toList();
  }

  private static List<JsonObject> frames(JsonObject index) {
    return index.getAsJsonArray("frames").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  private static int contacts(JsonObject frame) {
    JsonObject pairs = frame.getAsJsonObject("contacts").getAsJsonObject("pairs");
    return pairs.get("length").getAsInt() / (2 * Integer.BYTES);
  }
}
