package dev.graze.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** The performance page and its chart. Only the text between the page's two markers is written. */
public final class Page {
  private static final String MARKER = "<!-- results -->";
  private static final String CHART = "performance.svg";

  private final Path file;
  private final List<String> order;

  /**
   * Checks the page now, so that a broken one costs no measuring.
   *
   * @param order the names of all rows
   * @throws IllegalArgumentException if the page lacks its markers, or its table cannot be read
   */
  public Page(Path file, List<String> order) throws IOException {
    this.file = file;
    this.order = order;
    Table.parse(sections()[1]);
  }

  /** Puts these results in the table, keeps those of other rows, and draws the chart anew. */
  public void update(List<Result> measured, String setUp) throws IOException {
    String[] sections = sections();
    Table table = Table.parse(sections[1]).with(measured, setUp, order);
    replace(file.resolveSibling(CHART), Chart.svg(table));
    sections[1] =
        "\n\n![Graze's speed-up on each row, beside its target](%s)\n\n%s\n"
            .formatted(CHART, table.markdown());
    replace(file, String.join(MARKER, sections));
  }

  private String[] sections() throws IOException {
    String[] sections = Files.readString(file).split(MARKER, -1);
    if (sections.length != 3) {
      throw new IllegalArgumentException(file + " needs exactly two " + MARKER + " markers");
    }
    return sections;
  }

  /** An interrupted run leaves the old file or the new one, never half of one. */
  private static void replace(Path target, String text) throws IOException {
    Path draft = Files.writeString(target.resolveSibling(target.getFileName() + ".tmp"), text);
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }
}
