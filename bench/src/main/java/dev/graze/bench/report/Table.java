package dev.graze.bench.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** The published results, each with the set-up that measured it, to and from Markdown. */
record Table(List<Entry> entries) {
  private static final Pattern SET_UP = Pattern.compile("\\d+\\. (.*)");
  private static final int COLUMNS = Result.HEADINGS.size() + 1;

  record Entry(Result result, String setUp) {}

  /** Reads what {@link #markdown} wrote, or nothing. */
  static Table parse(String markdown) {
    List<String> setUps = new ArrayList<>();
    for (String line : markdown.lines().toList()) {
      var match = SET_UP.matcher(line);
      if (match.matches()) {
        setUps.add(match.group(1));
      }
    }
    return new Table(
        markdown
            .lines()
            .filter(line -> line.startsWith("|"))
            .skip(2)
            .map(line -> parseEntry(line, setUps))
            .toList());
  }

  private static Entry parseEntry(String line, List<String> setUps) {
    List<String> cells =
        Arrays.stream(line.strip().substring(1).split("\\|")).map(String::strip).toList();
    for (int i = 0; i < setUps.size(); i++) {
      if (cells.size() == COLUMNS && cells.getLast().equals(Integer.toString(i + 1))) {
        return new Entry(Result.fromCells(cells), setUps.get(i));
      }
    }
    throw new IllegalArgumentException(
        "a line of the results needs " + COLUMNS + " cells, the last a set-up's number: " + line);
  }

  /** Replaces the lines of the rows that were measured, and sorts by a list of the rows' names. */
  Table with(List<Result> measured, String setUp, List<String> order) {
    List<Entry> merged = new ArrayList<>(entries);
    measured.forEach(fresh -> merged.removeIf(old -> old.result().owner().equals(fresh.owner())));
    measured.forEach(fresh -> merged.add(new Entry(fresh, setUp)));
    // A row that no longer exists has the index -1, and goes last.
    merged.sort(
        Comparator.comparingInt(
            entry -> Math.floorMod(order.indexOf(entry.result().owner()), order.size() + 1)));
    return new Table(merged);
  }

  List<Result> results() {
    return entries.stream().map(Entry::result).toList();
  }

  List<String> setUps() {
    return entries.stream().map(Entry::setUp).distinct().toList();
  }

  String markdown() {
    List<String> setUps = setUps();
    var text = new StringBuilder(line(Result.HEADINGS, "Set-up"));
    text.append(line(Collections.nCopies(COLUMNS - 1, "---"), "---"));
    for (Entry entry : entries) {
      text.append(line(entry.result().cells(), setUps.indexOf(entry.setUp()) + 1 + ""));
    }
    text.append("\nSet-ups:\n\n");
    for (int i = 0; i < setUps.size(); i++) {
      text.append(i + 1).append(". ").append(setUps.get(i)).append('\n');
    }
    return text.toString();
  }

  private static String line(List<String> cells, String last) {
    return cells.stream().collect(joining(" | ", "| ", " | " + last + " |\n"));
  }
}
