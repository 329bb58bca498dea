package dev.graze.arena.report;

import dev.graze.arena.load.Figures;
import dev.graze.arena.load.Findings;
import dev.graze.arena.load.Timeline.Span;
import dev.graze.arena.load.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Chooses what the page plots. */
final class Plots {
  private static final List<String> PERCENTILES = List.of("0%", "90%", "99%", "99.9%", "99.99%");
  private static final int POINTS_A_NINE = 40;

  /** Keeps the highest line off the top edge. */
  private static final double HEADROOM = 1.05;

  private Plots() {}

  static List<Plot> of(Findings findings) {
    List<Plot> plots = new ArrayList<>();
    if (!findings.search().isEmpty()) {
      plots.add(search(findings.search()));
    }
    Trial trial = findings.trial();
    if (trial.figures().ticks() > 0) {
      plots.addAll(List.of(ticks(trial), percentiles(trial), heap(trial.timeline())));
    }
    return plots;
  }

  private static Plot search(List<Figures> tried) {
    double deadline = tried.getFirst().deadlineMs();
    // One overloaded trial would flatten all the others.
    ToDoubleFunction<Figures> p99 = figures -> Math.min(figures.tickP99Ms(), 3 * deadline);
    return new Plot(
            "The search",
            "Each trial's p99 tick, cut off at three deadlines.",
            Axis.upTo("players", HEADROOM * most(tried, Figures::players)),
            millis(most(tried, p99), deadline))
        .dots(
            "held",
            "main",
            tried.stream().filter(Figures::heldRate).toList(),
            Figures::players,
            p99)
        .dots(
            "missed",
            "worst",
            tried.stream().filter(f -> !f.heldRate()).toList(),
            Figures::players,
            p99)
        .deadline(deadline);
  }

  private static Plot ticks(Trial trial) {
    List<Span> spans = trial.timeline();
    double deadline = trial.figures().deadlineMs();
    var plot =
        new Plot(
            "Ticks over time",
            "From when each tick was due until it ended.",
            seconds(spans),
            millis(most(spans, Span::worstMs), deadline));
    boolean grouped = spans.size() < trial.figures().ticks();
    if (grouped) {
      plot.line("longest", "worst", spans, Span::seconds, Span::worstMs);
    }
    return plot.line(grouped ? "mean" : "tick", "main", spans, Span::seconds, Span::meanMs)
        .deadline(deadline);
  }

  /** The scale counts nines, which spreads out the rare slow ticks. */
  private static Plot percentiles(Trial trial) {
    Figures figures = trial.figures();
    int nines =
        Math.clamp(
            (int) Math.ceil(Math.log10((double) figures.ticks())), 2, PERCENTILES.size() - 1);
    List<Double> places =
        IntStream.rangeClosed(0, nines * POINTS_A_NINE)
            .mapToObj(i -> (double) i / POINTS_A_NINE)
            .toList();
    return new Plot(
            "Ticks by percentile",
            "The rate holds if the line is under the deadline at 99%.",
            new Axis("share of ticks that were this quick", 1, PERCENTILES.subList(0, nines + 1)),
            millis(figures.tickMaxMs(), figures.deadlineMs()))
        .line(
            "tick",
            "main",
            places,
            at -> at,
            at -> trial.tickNanos().getValueAtPercentile(100 - 100 * Math.pow(10, -at)) / 1e6)
        .deadline(figures.deadlineMs());
  }

  private static Plot heap(List<Span> spans) {
    ToDoubleFunction<Span> megabytes = span -> span.heapBytes() / 1e6;
    return new Plot(
            "Heap",
            "In use by the whole process, garbage included.",
            seconds(spans),
            Axis.upTo("MB", 1.25 * most(spans, megabytes)))
        .line("in use", "main", spans, Span::seconds, megabytes);
  }

  private static Axis seconds(List<Span> spans) {
    return Axis.upTo("seconds", spans.getLast().seconds());
  }

  private static Axis millis(double most, double deadline) {
    return Axis.upTo("milliseconds", HEADROOM * Math.max(most, deadline));
  }

  private static <T> double most(List<T> items, ToDoubleFunction<T> value) {
    return items.stream().mapToDouble(value).max().orElseThrow();
  }
}
