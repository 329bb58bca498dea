package dev.graze.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.World;
import dev.graze.shape.Compound;
import dev.graze.shape.HeightField;
import dev.graze.shape.Sphere;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
  @TempDir Path folder;
  private final World world = Worlds.empty();
  private final Recording recording = new Recording("test");

  @Test
  void aFieldThatIsEditedInPlaceIsDrawnAnewAndOtherwiseShared() {
    long ground = world.addStatic(new HeightField(new float[9], 3, 1, 1), new Vector3d());
    var table = new ShapeTable(new Data());
    int[] numbers =
        IntStream.of(1, 2, 2)
            .map(
                height -> {
                  world.setHeight(ground, 1, 1, height);
                  table.startFrame();
                  return table.number(table.draw(world.shape(ground), Region.EVERYWHERE));
                })
            .toArray();
    assertThat(numbers).containsExactly(0, 1, 1);
  }

  @Test
  void aFramePastALimitIsRefusedAndTheEarlierOnesStay() throws IOException {
    recording.add(world);
    var beads =
        new Compound(
            IntStream.range(0, 1000)
                .mapToObj(i -> new Compound.Child(new Sphere(1), new Vector3d(i, 0, 0)))
                .toList());
    for (int i = 0; i <= 500; i++) {
      world.add(beads, new Vector3d(0, 10 * i, 0));
    }
    assertThatThrownBy(() -> recording.add(world))
        .isInstanceOf(TooLargeException.class)
        .hasMessage("a page holds at most 500,000 shapes in a frame");
    assertThat(recording.size()).isOne();
    recording.writeTo(folder.resolve("page.html"));

    var part = new Recording("part", new Region(new Vector3d(), 100));
    part.add(world);
    assertThat(part.size()).isOne();
  }

  @Test
  void aFailedWriteLeavesNothingBehind() throws IOException {
    Path taken = Files.createDirectories(folder.resolve("page.html/inside")).getParent();
    recording.add(world);
    assertThatThrownBy(() -> recording.writeTo(taken)).isInstanceOf(IOException.class);
    assertThat(folder.toFile().list()).containsExactly("page.html");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no POSIX permissions")
  void aReplacedPageKeepsItsPermissions() throws IOException {
    var ownerOnly = PosixFilePermissions.fromString("rw-------");
    Path page = Files.writeString(folder.resolve("page.html"), "old");
    Files.setPosixFilePermissions(page, ownerOnly);
    recording.add(world);
    recording.writeTo(page);
    assertThat(Files.readString(page)).startsWith("<!doctype html>").endsWith("</html>\n");
    assertThat(Files.getPosixFilePermissions(page)).isEqualTo(ownerOnly);
  }
}
