package dev.graze.arena.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import dev.graze.arena.load.Figures;
import dev.graze.arena.load.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A load test's findings as one page, with no script and nothing to fetch. */
public final class HtmlReport {
  record Bar(String name, String value, long percent) {}

  private HtmlReport() {}

  /** Returns the page. */
  public static String of(Findings findings) throws IOException {
    Figures figures = findings.trial().figures();
    Map<String, Object> model =
        Map.of(
            "verdict", Verdict.of(findings),
            "held", figures.heldRate(),
            "measured", figures.ticks() > 0,
            "setUp", setUp(figures),
            "times", Row.times(figures),
            "plots", Plots.of(findings),
            "stages", stages(figures),
            "health", Row.health(figures),
            "events", Row.events(figures));
    try (InputStream template =
        Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.html"))) {
      return Mustache.compiler().compile(new InputStreamReader(template, UTF_8)).execute(model);
    }
  }

  private static String setUp(Figures figures) {
    return String.join(
        " · ",
        "Seed " + figures.seed(),
        Numbers.count(Runtime.getRuntime().availableProcessors(), "core"),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        System.getProperty("java.vm.name") + " " + System.getProperty("java.version"));
  }

  private static List<Bar> stages(Figures figures) {
    double longest = Collections.max(figures.stageMeanMs().values());
    return figures.stageMeanMs().entrySet().stream()
        .map(
            stage ->
                new Bar(
                    stage.getKey(),
                    Numbers.millis(stage.getValue()),
                    Math.round(100 * stage.getValue() / longest)))
        .toList();
  }
}
