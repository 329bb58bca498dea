package dev.graze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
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

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void anyThreadsGiveTheSameBits(int threads) throws Exception {
    JsonObject report =
        Outcome.ofFreshJvm(width, (LARGE + " --threads " + threads).split(" ")).json();
    assertThat(report.get("checksum").getAsString()).isEqualTo(checksumHere);
  }
}
