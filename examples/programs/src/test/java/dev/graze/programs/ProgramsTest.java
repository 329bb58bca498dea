package dev.graze.programs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each program prints what its scene implies. */
class ProgramsTest {
  @Test
  void firstContact() {
    assertThat(printedBy(FirstContact::main)).containsExactly("depth 0.25, normal y 1.0");
  }

  @Test
  void hitscan() {
    assertThat(printedBy(new Hitscan()::main))
        .containsExactly(
            "rifle hits green at 9.5",
            "railgun hits green at 9.5",
            "railgun hits blue at 19.5",
            "red sees gold: false",
            "rifle hits blue at 19.5",
            "red sees green: true");
  }

  @Test
  void interestManagement() {
    assertThat(printedBy(new InterestManagement()::main))
        .containsExactly(
            "player at 0",
            "  spawn 1",
            "player at 40",
            "  spawn 2",
            "player at 80",
            "  forget 1",
            "  forget 2",
            "  spawn 3",
            "  spawn 4",
            "player at 120",
            "  forget 3");
  }

  private static List<String> printedBy(Runnable program) {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      program.run();
    } finally {
      System.setOut(original);
    }
    return printed.toString(UTF_8).lines().toList();
  }
}
