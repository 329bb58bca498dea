package dev.graze.programs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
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

  @Test
  void bullets() {
    assertThat(printedBy(new Bullets()::main))
        .containsExactly("tripwire at 0.25 of tick 1", "door at 0.5 of tick 2");
  }

  @Test
  void stairs() {
    assertThat(printedBy(new Stairs()::main))
        .containsExactly(
            "at x 5, z 0, on the landing",
            "at x 8, z 1, on the landing",
            "at x 8, z 5, on the floor");
  }

  @Test
  void digging() {
    assertThat(printedBy(new Digging()::main))
        .containsExactly(
            "contacts: 1",
            "dug paving at 4, 0, -3",
            "dug dirt at 4, -1, -3",
            "dug stone at 4, -2, -3",
            "contacts: 0");
  }

  @Test
  void lagCompensation() {
    assertThat(printedBy(new LagCompensation()::main))
        .containsExactly(
            "tick 30.0: miss", "tick 24.0: miss", "tick 24.5: hit at 19.75", "tick 3.0: miss");
  }

  @Test
  void rollback() {
    assertThat(printedBy(new Rollback()::main))
        .containsExactly(
            "guessed: tick 2, coins touched 1",
            "the coin is back: true",
            "real: tick 2, coins touched 0",
            "elsewhere: tick 3, coins touched 1");
  }

  private static List<String> printedBy(ThrowingCallable program) {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      assertThatCode(program).doesNotThrowAnyException();
    } finally {
      System.setOut(original);
    }
    return printed.toString(UTF_8).lines().toList();
  }
}
