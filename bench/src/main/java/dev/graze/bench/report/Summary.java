package dev.graze.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Results as plain text for a terminal. */
public final class Summary {
  /** The columns up to the verdict. The rest are too wide. */
  private static final int COLUMNS = Result.HEADINGS.indexOf("Verdict") + 1;

  private Summary() {}

  /** Returns all that is known about one line, to show as soon as it is measured. */
  public static String details(Result result) {
    List<String> cells = result.cells();
    var text = new StringBuilder(result.row());
    for (int column = 1; column < cells.size(); column++) {
      if (!cells.get(column).isEmpty()) {
        text.append(column >= COLUMNS ? "\n    " : "  ");
        text.append(Result.HEADINGS.get(column)).append(": ").append(cells.get(column));
      }
    }
    return text.toString();
  }

  /** Returns an aligned table of ratios beside targets, and a count of those met. */
  public static String table(List<Result> results) {
    List<List<String>> lines = new ArrayList<>(List.of(Result.HEADINGS));
    results.forEach(result -> lines.add(result.cells()));
    var format = new StringBuilder();
    for (int column = 0; column < COLUMNS; column++) {
      int width = 0;
      for (List<String> line : lines) {
        width = Math.max(width, line.get(column).length());
      }
      format.append(column == 0 || column == COLUMNS - 1 ? "%-" : "%").append(width).append("s   ");
    }
    long targets = results.stream().filter(result -> !result.target().isEmpty()).count();
    long met = results.stream().filter(result -> result.verdict().equals(Result.MET)).count();
    return lines.stream()
        .map(line -> format.toString().formatted(line.toArray()).stripTrailing())
        .collect(Collectors.joining("\n", "", "\n\nTargets met: " + met + " of " + targets));
  }
}
