package dev.graze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.graze.Snapshot;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.HeightField;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadTestCommandTest {
  @TempDir Path folder;

  @Test
  void printsJsonAndWritesAReportAndASnapshot() throws Exception {
    Path report = folder.resolve("a report.html");
    Path snapshot = folder.resolve("arena.snapshot");
    JsonObject json =
        Outcome.of(
                "load-test",
                "--players=20",
                "--rate=40",
                "--seconds=1",
                "--json",
                "--report=" + report,
                "--snapshot=" + snapshot)
            .json();

    assertThat(json.get("players").getAsInt()).isEqualTo(20);
    assertThat(json.get("ticks").getAsInt() + json.get("ticksNeverRun").getAsInt()).isEqualTo(40);
    assertThat(json.get("tickP99Ms").getAsDouble())
        .isGreaterThanOrEqualTo(json.get("tickMedianMs").getAsDouble());
    assertThat(json.get("interrupted").getAsBoolean()).isFalse();
    assertThat(json.keySet()).contains("allocatedBytesPerTick");
    assertThat(Path.of("../../docs/load-test.md"))
        .content()
        .contains(json.keySet().stream().map(key -> "`" + key + "`").toList());
    assertThat(report).content().contains(json.get("verdict").getAsString());

    var world = new World(WorldOptions.DEFAULT.withFastBodies(true));
    try (InputStream stream = Files.newInputStream(snapshot)) {
      world.restore(Snapshot.readFrom(stream));
    }
    assertThat(Arrays.stream(world.bodies()).mapToObj(world::shape))
        .hasSizeGreaterThan(30)
        .hasAtLeastOneElementOfType(HeightField.class);
  }

  /** SIGTERM takes the same path through the JVM as Ctrl-C. */
  @Test
  @Timeout(180)
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a process cannot be asked to stop")
  void aStoppedSearchReportsWhatItHas() throws Exception {
    Path out = folder.resolve("out");
    Path report = folder.resolve("report.html");
    Process process =
        Outcome.freshJvm(
                "-Dgraze.progress=true", "load-test", "--seconds=3600", "--report=" + report)
            .redirectOutput(out.toFile())
            .start();
    try (var progress = new Scanner(process.errorReader())) {
      assertThat(progress.findWithinHorizon("warming up 1,000", 0)).isNotNull();
      process.toHandle().destroy();
      assertThat(process.waitFor()).isEqualTo(128 + 15);
    } finally {
      process.destroyForcibly();
    }
    assertThat(out).content().contains("Stopped");
    assertThat(report).content().contains("Stopped").endsWith("</html>\n");
  }

  @ParameterizedTest
  @CsvSource({
    "--players=0, --players must be from 1",
    "--players=1000001, --players must be from 1",
    "--players=many, --players",
    "--rate=0, --rate must be from 1",
    "--rate=1001, --rate must be from 1",
    "--seconds=-1, --seconds must be from 1",
    "--report=., is a folder",
    "--report=, is a folder",
    "--snapshot=absent/arena, there is no folder",
    "--report=same --snapshot=./same, both name"
  })
  void refusesAMistakeBeforeItRuns(String options, String cause) {
    Outcome.of(("load-test " + options).split(" ")).assertMistake(cause);
  }
}
