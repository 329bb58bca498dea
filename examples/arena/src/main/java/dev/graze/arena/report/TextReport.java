package dev.graze.arena.report;

import static dev.graze.arena.report.Numbers.count;
import static dev.graze.arena.report.Numbers.millis;

import dev.graze.arena.load.Figures;
import dev.graze.arena.load.Findings;
import java.util.ArrayList;
import java.util.List;

/** A load test's findings, for a terminal. */
public final class TextReport {
  private TextReport() {}

  /** Returns the tables, and last the verdict. */
  public static String of(Findings findings) {
    var text = new StringBuilder();
    append(text, findings.search().stream().map(TextReport::attempt).toList());
    Figures figures = findings.trial().figures();
    if (figures.ticks() > 0) {
      List<Row> rows = new ArrayList<>();
      rows.add(new Row("players", count(figures.players())));
      rows.addAll(Row.times(figures));
      rows.addAll(Row.health(figures));
      figures
          .stageMeanMs()
          .forEach((stage, mean) -> rows.add(new Row("  " + stage, millis(mean) + " mean")));
      append(text, rows);
    }
    return text + Verdict.of(findings) + "\n";
  }

  private static Row attempt(Figures figures) {
    return new Row(
        "tried " + count(figures.players()),
        (figures.heldRate() ? "held,   p99 " : "missed, p99 ") + millis(figures.tickP99Ms()));
  }

  private static void append(StringBuilder text, List<Row> rows) {
    for (Row row : rows) {
      text.append("%-16s%s\n".formatted(row.name(), row.value()));
    }
    if (!rows.isEmpty()) {
      text.append('\n');
    }
  }
}
