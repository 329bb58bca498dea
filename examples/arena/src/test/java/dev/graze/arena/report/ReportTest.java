package dev.graze.arena.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.Snapshot;
import dev.graze.arena.load.Figures;
import dev.graze.arena.load.Findings;
import dev.graze.arena.load.Timeline.Span;
import dev.graze.arena.load.Trial;
import dev.graze.arena.report.Plot.Point;
import java.util.List;
import java.util.Map;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final Figures HELD = figures(4_000, 300, 3);
  private static final Figures MISSED = figures(4_200, 300, 4);

  @Test
  void theVerdictClaimsOnlyWhatWasMeasured() {
    assertThat(Verdict.of(findings(HELD, false)))
        .isEqualTo(
            "The arena kept up with 4,000 players at 50 Hz: 3 of 300 ticks missed the deadline.");
    assertThat(Verdict.of(findings(MISSED, false, MISSED)))
        .startsWith("The arena did not keep up with 4,200 players");
    assertThat(Verdict.of(findings(HELD, false, HELD, MISSED)))
        .isEqualTo("This machine carries about 4,000 players at 50 Hz, on one thread.");
    assertThat(Verdict.of(findings(HELD, true, HELD)))
        .startsWith("Stopped early. This machine carries at least 4,000");
    assertThat(Verdict.of(findings(figures(9, 0, 0), true)))
        .isEqualTo("Stopped before the first timed tick.");
  }

  @Test
  void theTextListsTrialsAndRoundsGarbageUp() {
    assertThat(TextReport.of(findings(HELD, false, HELD, MISSED)).lines())
        .contains(
            "tried 4,200     missed, p99 19.0 ms",
            "p99.9 tick      21.0 ms",
            "allocated       1 byte a tick");
  }

  @Test
  void thePageHasEveryPlotAndFetchesNothing() throws Exception {
    assertThat(HtmlReport.of(findings(HELD, false, HELD, MISSED)))
        .contains(
            "carries about 4,000",
            "The search",
            "Ticks over time",
            "by percentile",
            "Heap",
            "shot hits",
            "&lt;walking&gt;")
        .doesNotContain("NaN", "Infinity", "<script", "<link", "src=", "url(", "://");
  }

  @Test
  void aPageWithNoTicksShowsNoFigures() throws Exception {
    assertThat(HtmlReport.of(findings(figures(9, 0, 0), true)))
        .contains("Stopped before")
        .doesNotContain("<svg", "<table");
  }

  @Test
  void axesHaveRoundLabelsThatReachTheValue() {
    assertThat(Axis.upTo("", 0.27).labels())
        .containsExactly("0", "0.05", "0.1", "0.15", "0.2", "0.25", "0.3");
    assertThat(Axis.upTo("", 6_001).labels())
        .containsExactly("0", "2,000", "4,000", "6,000", "8,000");
  }

  @Test
  void aPointLiesOnTheMarksOfItsValues() {
    var plot =
        new Plot("", "", Axis.upTo("", 5), Axis.upTo("", 50))
            .dots("", "", List.of(2), x -> x, _ -> 40);
    assertThat(plot.series.getFirst().points())
        .containsExactly(new Point(plot.xMarks().get(2).at(), plot.yMarks().get(4).at()));
    assertThat(plot.yMarks().get(4)).isEqualTo(new Plot.Mark(50, "40"));
  }

  private static Findings findings(Figures shown, boolean interrupted, Figures... search) {
    var times = new Histogram(3);
    times.recordValueWithCount(15_000_000, shown.ticks());
    List<Span> spans =
        shown.ticks() == 0
            ? List.of()
            : List.of(new Span(3, 15, 19, 40_000_000), new Span(6, 15, 22, 40_000_000));
    return new Findings(
        new Trial(shown, times, spans, new Snapshot(), false), List.of(search), interrupted);
  }

  private static Figures figures(int players, long ticks, long missed) {
    return new Figures(
        players,
        50,
        1,
        6,
        ticks,
        missed,
        0,
        15,
        19,
        21,
        22,
        14,
        Map.of("<walking>", 12.0),
        0.01,
        0,
        0,
        40_000_000,
        40_000_000,
        0,
        Map.of("shot_hits", 7L));
  }
}
