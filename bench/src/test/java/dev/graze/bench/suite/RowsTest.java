package dev.graze.bench.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.bench.report.Target;
import dev.graze.bench.trial.Trial;
import dev.graze.bench.trial.UnavailableException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowsTest {
  private static List<String> selected(String filter) {
    return Rows.matching(filter).stream().map(Row::name).toList();
  }

  @Test
  void aFilterSelectsByWholeNameOrByPart() {
    assertThat(selected("")).isEqualTo(Rows.names()).doesNotHaveDuplicates();
    assertThat(selected("drift-100")).containsExactly("drift-100");
    assertThat(selected("1m")).containsExactly("drift-1m", "threads-1m", "heap-1m");
    assertThat(selected(" Box-Box, pile,")).containsExactly("pile-100k", "box-box");
    assertThatThrownBy(() -> selected("pile,drfit")).hasMessageContainingAll("'drfit'", "drift-1k");
  }

  @Test
  void anExtraRowRunsOnlyWhenAskedFor() {
    assertThat(selected("crowd")).containsExactly("crowd-100k");
    assertThat(selected("extra")).isEqualTo(Rows.extraNames()).doesNotHaveDuplicates();
    assertThat(selected("extra-batch,mesh-ray"))
        .containsExactly("mesh-ray", "extra-batch-ray", "extra-batch-overlap");
    assertThat(Rows.side("extra-1m-ray", "Jolt").name()).isEqualTo("Jolt");
  }

  @Test
  void aPeerThatCannotLoadIsSkippedWithANotice() {
    var absent = new Side("Absent", RowsTest::unavailable);
    Side graze = Rows.side("drift-100", "Graze");
    List<String> notices = new ArrayList<>();

    List<Heat> heats =
        Heat.runAll(graze, List.of(absent, Rows.side("drift-100", "ode4j")), notices::add);

    assertThat(notices).containsExactly("Absent skipped: no library");
    assertThat(heats).extracting(heat -> heat.peer().name()).containsExactly("ode4j");
    assertThat(heats.getFirst().comparison().agrees()).isTrue();
    Row alone = new PeerRow("alone", Target.atLeast(1), graze, List.of(absent));
    assertThatThrownBy(() -> alone.measure(notices::add)).isInstanceOf(UnavailableException.class);
  }

  private static Trial unavailable() {
    throw new UnavailableException("no library");
  }

  @Test
  void aRaceGivesEachSideItsTurnsAndItsFirstAnswer() {
    List<Side> sides = List.of(Rows.side("drift-100", "Graze"), Rows.side("drift-100", "ode4j"));
    List<Timing> timings = new Race(0, 3, 5).run("drift-100", sides);

    try (Trial trial = sides.getFirst().open()) {
      new Stopwatch().step(trial);
      assertThat(timings)
          .hasSize(2)
          .allSatisfy(
              timing -> {
                assertThat(timing.turns()).hasSize(3).allMatch(Double::isFinite);
                assertThat(timing.fingerprint()).isEqualTo(trial.answer().fingerprint());
              });
    }
  }

  @Test
  void aCeilingIsHeldAgainstTheSlowDownAndAFloorAgainstTheSpeedUp() {
    var own = new Timing(List.of(4.0), 0);
    var base = new Timing(List.of(2.0), 0);

    assertThat(SelfRow.result("row", own, "base", base, Target.atMost(3)).ratio())
        .isEqualTo("2.0×");
    assertThat(SelfRow.result("row", own, "base", base, Target.atLeast(3)).ratio())
        .isEqualTo("0.5×");
  }

  @Test
  void theMedianIgnoresASlowSpell() {
    var timing = new Timing(List.of(3.0, 100.0, 1.0), 0);
    assertThat(timing.median()).isEqualTo(3);
    assertThat(timing.plus(new Timing(List.of(2.0), 0)).median()).isEqualTo(2.5);
  }
}
