package dev.graze.bench;

import dev.graze.bench.report.Page;
import dev.graze.bench.report.Result;
import dev.graze.bench.report.SetUp;
import dev.graze.bench.report.Summary;
import dev.graze.bench.suite.Meshes;
import dev.graze.bench.suite.Row;
import dev.graze.bench.suite.Rows;
import dev.graze.bench.trial.UnavailableException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code ./graze bench [FILTER]}: measures rows, prints their ratios and publishes them. */
public final class Bench {
  private static final Path PAGE = Path.of("docs", "performance.md");

  private Bench() {}

  /** Exits with 1 if a row failed or its sides disagreed, and 2 for a user's mistake. */
  public static void main(String[] args) throws IOException {
    var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    String filter = String.join(" ", args);
    if (List.of(args).contains("--help") || List.of(args).contains("-h")) {
      out.print(usage());
      return;
    }
    List<Row> rows;
    Page page;
    try {
      rows = Rows.matching(filter);
      Meshes.check();
      page = new Page(PAGE, Rows.names());
    } catch (IllegalArgumentException | NoSuchFileException e) {
      String cause = e instanceof NoSuchFileException ? "there is no " : "";
      System.err.println("graze: " + cause + e.getMessage());
      System.exit(2);
      return;
    }
    System.exit(run(rows, page, out) ? 0 : 1);
  }

  private static String usage() {
    return """
      Usage: ./graze bench [FILTER]

      Times Graze beside its peers, and updates %s. FILTER is one or more
      names of rows, or parts of names. Without it, these rows run:

        %s

      These only print, and run when a word starts with "extra", as in extra-crowd:

        %s
      """
        .formatted(PAGE, String.join("\n  ", Rows.names()), String.join("\n  ", Rows.extraNames()));
  }

  /** Returns whether every row that can run here gave a result that counts. */
  private static boolean run(List<Row> rows, Page page, PrintStream out) throws IOException {
    String setUp = SetUp.describe();
    out.println(setUp + "\n");
    List<Result> results = new ArrayList<>();
    List<String> failed = new ArrayList<>();
    for (Row row : rows) {
      try {
        List<Result> measured = row.measure(notice -> out.println(row.name() + ": " + notice));
        measured.forEach(result -> out.println(Summary.details(result)));
        results.addAll(measured);
        // After every row, so that an interrupted run keeps what it has measured.
        if (Rows.names().contains(row.name())) {
          page.update(measured, setUp);
        }
      } catch (UnavailableException e) {
        out.println(row.name() + " skipped: " + e.getMessage());
      } catch (RuntimeException e) {
        out.println(row.name() + " FAILED");
        e.printStackTrace(out);
        failed.add(row.name());
      }
    }
    out.println("\n" + Summary.table(results));
    if (!failed.isEmpty()) {
      out.println("FAILED: " + String.join(", ", failed));
    }
    return failed.isEmpty() && results.stream().noneMatch(Result::isVoid);
  }
}
