package dev.graze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises that depend on the JIT, at 512, 256 and 128 bits where the machine has them. */
@ParameterizedClass
@ValueSource(strings = {"-XX:MaxVectorSize=64", "-XX:UseAVX=2", "-XX:MaxVectorSize=16"})
class FreshJvmTest {
  private static final String LARGE = "run drift --json --ticks 20";
  private static String checksumHere;

  private final String width;

  FreshJvmTest(String width) {
    this.width = width;
  }

  @BeforeAll
  static void runHere() {
    checksumHere = Outcome.of(LARGE.split(" ")).json().get("checksum").getAsString();
  }

  @Test
  void fiftyBodiesMakeNoGarbage() throws Exception {
    runWithoutGarbage("run drift --json --bodies 50");
  }

  @Test
  void oneThreadGivesTheSameBitsAndNoGarbage() throws Exception {
    JsonObject report = runWithoutGarbage(LARGE);
    assertThat(report.get("bodies").getAsInt()).isEqualTo(100_000);
    assertThat(report.get("checksum").getAsString()).isEqualTo(checksumHere);
  }

  @Test
  void twoThreadsGiveTheSameBitsAndNoGarbage() throws Exception {
    assertThat(runWithoutGarbage(LARGE + " --threads 2").get("checksum").getAsString())
        .isEqualTo(checksumHere);
  }

  private JsonObject runWithoutGarbage(String command) throws Exception {
    JsonObject report;
    int runs = 0;
    // What the JIT itself allocates differs from run to run. The engine's garbage would not.
    do {
      report = Outcome.ofFreshJvm(width, command.split(" ")).json();
    } while (report.get("allocatedBytesPerTick").getAsDouble() > 0 && ++runs < 3);
    assertThat(report.get("allocatedBytesPerTick").getAsDouble())
        .as("bytes a tick in %s", report)
        .isZero();
    return report;
  }
}
