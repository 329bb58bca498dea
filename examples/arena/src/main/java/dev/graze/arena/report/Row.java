package dev.graze.arena.report;

import static dev.graze.arena.report.Numbers.count;
import static dev.graze.arena.report.Numbers.megabytes;
import static dev.graze.arena.report.Numbers.millis;

import dev.graze.arena.load.Figures;
import java.util.List;

/** A line of a table, and the tables that the text and the page share. */
record Row(String name, String value) {
  static List<Row> times(Figures figures) {
    return List.of(
        new Row("median tick", millis(figures.tickMedianMs())),
        new Row("p99 tick", millis(figures.tickP99Ms())),
        new Row("p99.9 tick", millis(figures.tickP999Ms())),
        new Row("longest tick", millis(figures.tickMaxMs())));
  }

  static List<Row> health(Figures figures) {
    String neverRun =
        figures.ticksNeverRun() == 0
            ? ""
            : ", of which " + count(figures.ticksNeverRun()) + " never ran";
    return List.of(
        new Row(
            "timed",
            count(figures.ticks(), "tick") + " in " + Numbers.decimal(figures.seconds()) + " s"),
        new Row("deadline", millis(figures.deadlineMs())),
        new Row("missed", count(figures.missedDeadlines(), "tick") + neverRun),
        new Row("allocated", Numbers.bytes(figures.allocatedBytesPerTick()) + " a tick"),
        new Row(
            "GC pauses",
            figures.gcPauses() == 0
                ? "none"
                : count(figures.gcPauses()) + ", taking " + count(figures.gcPauseMs()) + " ms"),
        new Row(
            "heap",
            megabytes(figures.heapStartBytes()) + " to " + megabytes(figures.heapEndBytes())),
        new Row("queue full", count(figures.queuePushBacks(), "time")),
        new Row("median work", millis(figures.workMedianMs())));
  }

  static List<Row> events(Figures figures) {
    return figures.events().entrySet().stream()
        .map(event -> new Row(event.getKey().replace('_', ' '), count(event.getValue())))
        .toList();
  }
}
