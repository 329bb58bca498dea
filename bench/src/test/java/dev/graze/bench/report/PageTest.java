package dev.graze.bench.report;

import static dev.graze.bench.report.Target.atLeast;
import static dev.graze.bench.report.Target.atMost;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
  private static final List<String> ORDER = List.of("a", "b", "stages", "heap");

  @TempDir Path folder;
  private Path file;
  private Page page;

  @BeforeEach
  void createPage() throws IOException {
    file = folder.resolve("performance.md");
    Files.writeString(file, "Before\n<!-- results -->\n<!-- results -->\nAfter\n");
    page = new Page(file, ORDER);
  }

  private static Result ratio(String row, double ratio) {
    return Result.ratio(row, "1.00 ms", "Peer 9.00 ms", ratio, atLeast(10));
  }

  private List<String> tableLines() throws IOException {
    return Files.readAllLines(file).stream().filter(line -> line.startsWith("|")).skip(2).toList();
  }

  private String inChart(String xpath) throws Exception {
    var svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("performance.svg").toFile());
    return XPathFactory.newInstance().newXPath().evaluate(xpath, svg);
  }

  @Test
  void replacesMeasuredRowsAndKeepsTheRestWithTheirSetUp() throws IOException {
    page.update(List.of(ratio("b", 11.1), Result.bytes("heap", 250.2, atMost(300))), "old box");
    page.update(List.of(ratio("b", 9.999).withOtherPeers("X ~2 s"), ratio("a", 12.34)), "new box");

    assertThat(tableLines())
        .containsExactly(
            "| a | 1.00 ms | Peer 9.00 ms | 12.3× | ≥ 10× | met |  |  | 1 |",
            "| b | 1.00 ms | Peer 9.00 ms | 9.99× | ≥ 10× | MISSED | X ~2 s |  | 1 |",
            "| heap | 251 B |  |  | ≤ 300 B | met |  |  | 2 |");
    assertThat(Files.readString(file))
        .startsWith("Before\n<!-- results -->")
        .contains("1. new box\n2. old box\n")
        .endsWith("<!-- results -->\nAfter\n");
  }

  @Test
  void aRowReplacesAllItsPartsAndUnusedSetUpsGo() throws IOException {
    page.update(List.of(Result.part("stages", "gone", "1 ms")), "old box");
    page.update(
        List.of(Result.part("stages", "z", "2 ms"), Result.part("stages", "y", "3 ms")), "new");
    assertThat(tableLines())
        .extracting(line -> line.split(" ", 3)[1])
        .containsExactly("stages/z", "stages/y");
    assertThat(Files.readString(file)).doesNotContain("old box");
  }

  @Test
  void barsFollowALogarithmicScaleAndTextStaysText() throws Exception {
    page.update(List.of(ratio("a", 4)), "R&D <box>");
    page.update(List.of(ratio("b", 16)), "R&D <box>");
    // The first rectangle of each colour is the legend's.
    double missed = Double.parseDouble(inChart("//rect[@class='missed'][2]/@width"));
    double met = Double.parseDouble(inChart("//rect[@class='met'][2]/@width"));
    assertThat(met / missed).isCloseTo(2, within(0.01));
    assertThat(inChart("//text[last()]")).isEqualTo("R&D <box>");
  }

  @Test
  void aRowWhoseSidesDisagreeHasNoRatioAndNoBar() throws Exception {
    Result result = ratio("a", 50).compared(false, "Peer −500 +0");
    page.update(List.of(result), "box");
    assertThat(tableLines().getFirst()).contains("VOID", "Peer −500 +0").doesNotContain("50.0");
    assertThat(inChart("count(//text[@class='ratio end'])")).isEqualTo("0");
    assertThat(Summary.table(List.of(result, ratio("b", 10)))).endsWith("Targets met: 1 of 2");
  }

  @Test
  void aDamagedPageIsRefusedAndLeftAlone() throws IOException {
    page.update(List.of(ratio("a", 12)), "box");
    String damaged = Files.readString(file).replace("| met ", "");
    Files.writeString(file, damaged);
    assertThatThrownBy(() -> page.update(List.of(ratio("b", 1)), "box"))
        .hasMessageContaining("9 cells");
    assertThat(file).hasContent(damaged);

    Files.writeString(file, "No markers");
    assertThatThrownBy(() -> new Page(file, ORDER)).hasMessageContaining("<!-- results -->");
  }

  @Test
  void timesGetTheUnitThatSuitsThem() {
    assertThat(Figures.time(29.04)).isEqualTo("29.0 ns");
    assertThat(Figures.time(999_700)).isEqualTo("1.00 ms");
    assertThat(Figures.time(1.5049e9)).isEqualTo("1.50 s");
  }
}
