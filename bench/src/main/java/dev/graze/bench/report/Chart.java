package dev.graze.bench.report;

import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Draws each speed-up as a bar on a logarithmic scale, with a mark at its target. */
final class Chart {
  private static final int WIDTH = 920;
  private static final int MARGIN = 28;
  private static final int PLOT_LEFT = 165;
  private static final int PLOT_RIGHT = 610;
  private static final int RATIO_RIGHT = 675;
  private static final int GRAZE_RIGHT = 760;
  private static final int PLOT_TOP = 108;
  private static final int ROW_HEIGHT = 27;
  private static final int BAR_HEIGHT = 15;
  private static final int NOTE_HEIGHT = 16;
  private static final double[] TICKS = {0.01, 0.1, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};

  private static final String STYLE =
      """
      text { font-family: "Segoe UI", Helvetica, Arial, sans-serif; font-size: 13px; fill: #1f2933 }
      .title { font-size: 20px; font-weight: 600 }
      .note { font-size: 11px; fill: #616e7c }
      .ratio { font-weight: 600 }
      .end { text-anchor: end }
      .middle { text-anchor: middle }
      .paper { fill: #ffffff }
      .stripe { fill: #f5f7fa }
      .grid { fill: #dde2e8 }
      .met { fill: #1f8a84 }
      .missed { fill: #ee9b3a }
      .target { fill: #1f2933 }
      """;

  private final XMLStreamWriter xml;
  private final List<Result> bars;
  private final double lowest;
  private final double highest;

  private Chart(XMLStreamWriter xml, List<Result> bars) {
    this.xml = xml;
    this.bars = bars;
    var range =
        bars.stream()
            .flatMapToDouble(bar -> DoubleStream.of(number(bar.ratio()), number(bar.target())))
            .summaryStatistics();
    lowest = Math.min(1, range.getMin());
    highest = 1.1 * Math.max(2, range.getMax());
  }

  static String svg(Table table) {
    List<Result> bars =
        table.results().stream()
            .filter(result -> !result.ratio().isEmpty())
            .filter(result -> result.target().startsWith(Target.AT_LEAST))
            .toList();
    List<String> notes = table.setUps().stream().flatMap(SetUp::parts).distinct().toList();
    var text = new StringWriter();
    try {
      new Chart(XMLOutputFactory.newFactory().createXMLStreamWriter(text), bars).draw(notes);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static double number(String cell) {
    return Double.parseDouble(cell.replace(Target.AT_LEAST, "").replace(Result.TIMES, ""));
  }

  private double x(double ratio) {
    double share = Math.log(ratio / lowest) / Math.log(highest / lowest);
    return PLOT_LEFT + share * (PLOT_RIGHT - PLOT_LEFT);
  }

  private void draw(List<String> notes) throws XMLStreamException {
    int bottom = PLOT_TOP + ROW_HEIGHT * bars.size();
    int height = bottom + 56 + NOTE_HEIGHT * notes.size();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("viewBox", "0 0 " + WIDTH + " " + height);
    xml.writeAttribute("width", Integer.toString(WIDTH));
    xml.writeStartElement("style");
    xml.writeCharacters(STYLE);
    xml.writeEndElement();
    rect("paper", 0, 0, WIDTH, height);
    drawHeader();
    for (int i = 0; i < bars.size(); i += 2) {
      rect("stripe", MARGIN - 8, PLOT_TOP + ROW_HEIGHT * i, WIDTH - 2 * MARGIN + 16, ROW_HEIGHT);
    }
    for (double tick : TICKS) {
      if (tick >= lowest && tick <= highest) {
        rect("grid", x(tick) - 0.5, PLOT_TOP, 1, bottom - PLOT_TOP + 4);
        text("note middle", x(tick), bottom + 17, Figures.exact(tick) + Result.TIMES);
      }
    }
    for (int i = 0; i < bars.size(); i++) {
      drawBar(bars.get(i), PLOT_TOP + ROW_HEIGHT * (i + 0.5));
    }
    for (int i = 0; i < notes.size(); i++) {
      text("note", MARGIN, bottom + 48 + NOTE_HEIGHT * i, notes.get(i));
    }
    xml.writeEndElement();
    xml.close();
  }

  private void drawHeader() throws XMLStreamException {
    text("title", MARGIN, 42, "How many times faster Graze is");
    text(
        "note",
        MARGIN,
        62,
        "The fastest peer's time over Graze's, on the same data and one thread, unless the row"
            + " compares threads. Logarithmic scale.");
    int y = PLOT_TOP - 11;
    rect("met", PLOT_LEFT, y - 9, 10, 10);
    text("note", PLOT_LEFT + 15, y, "target met");
    rect("missed", PLOT_LEFT + 100, y - 9, 10, 10);
    text("note", PLOT_LEFT + 115, y, "target missed");
    rect("target", PLOT_LEFT + 220, y - 11, 2, 14);
    text("note", PLOT_LEFT + 228, y, "target");
    text("note end", RATIO_RIGHT, y, "ratio");
    text("note end", GRAZE_RIGHT, y, "Graze");
    text("note end", WIDTH - MARGIN, y, "against");
  }

  private void drawBar(Result result, double middle) throws XMLStreamException {
    double baseline = middle + 4.5;
    double end = x(number(result.ratio()));
    double target = x(number(result.target()));
    String colour = result.verdict().equals(Result.MET) ? "met" : "missed";
    text("label", MARGIN, baseline, result.row());
    rect(colour, Math.min(x(1), end), middle - BAR_HEIGHT / 2.0, Math.abs(end - x(1)), BAR_HEIGHT);
    rect("target", target - 1, middle - 11, 2, 22);
    text("ratio end", RATIO_RIGHT, baseline, result.ratio());
    text("end", GRAZE_RIGHT, baseline, result.graze());
    text("end", WIDTH - MARGIN, baseline, result.against());
  }

  private void rect(String style, double x, double y, double width, double height)
      throws XMLStreamException {
    start("rect", style, x, y);
    length("width", width);
    length("height", height);
    xml.writeEndElement();
  }

  private void text(String style, double x, double y, String content) throws XMLStreamException {
    start("text", style, x, y);
    xml.writeCharacters(content);
    xml.writeEndElement();
  }

  private void start(String element, String style, double x, double y) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    xml.writeAttribute("class", style);
    length("x", x);
    length("y", y);
  }

  private void length(String attribute, double value) throws XMLStreamException {
    xml.writeAttribute(attribute, String.format(Locale.ROOT, "%.1f", value));
  }
}
