package dev.graze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
  @Test
  void jsonHasThePromisedKeys() {
    JsonObject report = run("pile --bodies 2000 --ticks 3 --json").json();
    assertThat(report.keySet()).contains("firstTickMs", "allocatedBytesPerTick", "checksum");
    assertThat(report.get("bodies").getAsInt()).isEqualTo(2000);
    // 100 stacks of 20 cubes.
    assertThat(report.get("contacts").getAsInt()).isEqualTo(1900);
    assertThat(report.get("tickMedianMs").getAsDouble())
        .isPositive()
        .isLessThanOrEqualTo(report.get("tickP99Ms").getAsDouble());
  }

  @Test
  void textIsTheDefault() {
    assertThat(run("--bodies 100").out())
        .containsPattern("scene +drift, seed 1")
        .containsPattern("ticks +100 timed")
        .containsPattern("median tick +\\d+\\.\\d+ ms");
  }

  @Test
  void theChecksumFollowsTheSeedAndEveryTick() {
    assertThat(checksum("--seed 4 --ticks 5"))
        .isEqualTo(checksum("--seed 4 --ticks 5"))
        .isNotEqualTo(checksum("--seed 5 --ticks 5"))
        .isNotEqualTo(checksum("--seed 4 --ticks 6"));
  }

  @Test
  void percentilesGoByNearestRank() {
    long[] values = LongStream.rangeClosed(1, 200).toArray();
    assertThat(TimedRun.percentile(values, 50)).isEqualTo(100);
    assertThat(TimedRun.percentile(values, 99)).isEqualTo(198);
    assertThat(TimedRun.percentile(new long[] {7}, 99)).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource({
    "drfit, there is no scene 'drfit'; choose from [drift",
    "--bodies 0, --bodies must be from 1",
    "--bodies 10000001, --bodies must be from 1 to 10000000",
    "--bodies many, many",
    "--ticks -1, --ticks must be from 1",
    "--threads 0, --threads must be",
    "--threads 1000000, --threads must be",
    "--fast, --fast"
  })
  void aMistakeGetsOneLine(String arguments, String cause) {
    run(arguments).assertMistake(cause);
  }

  @Test
  void helpListsEveryCommand() {
    assertThat(Outcome.of().out())
        .contains("  run ", "  detect ", "  bounds ", "  test ", "  bench ");
    assertThat(run("--help").out()).contains("--bodies", "islands");
    Outcome.of("walk").assertMistake("walk");
  }

  private static String checksum(String arguments) {
    return run("--bodies 200 --json " + arguments).json().get("checksum").getAsString();
  }

  private static Outcome run(String arguments) {
    return Outcome.of(("run " + arguments).split(" "));
  }
}
