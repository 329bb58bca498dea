package dev.graze.bench.suite;

import dev.graze.bench.report.Figures;
import dev.graze.bench.report.Result;
import dev.graze.bench.report.Target;
import java.util.List;
import java.util.function.Consumer;

/**
 * How many times faster Graze is with one setting than with another, or under a ceiling, slower.
 */
record SelfRow(String name, Target target, Side subject, Side baseline) implements Row {
  private static final Race RACE = new Race(1, 5, 500);

  @Override
  public List<Side> sides() {
    return List.of(subject, baseline);
  }

  @Override
  public List<Result> measure(Consumer<String> notices) {
    List<Timing> timings = RACE.run(name, sides());
    Timing own = timings.get(0);
    Timing base = timings.get(1);
    return List.of(result(name, own, baseline.name(), base, target));
  }

  /** Returns the line for two timings of Graze, which count only if they found the same. */
  static Result result(String row, Timing own, String baseline, Timing base, Target target) {
    double ratio = target.isFloor() ? base.median() / own.median() : own.median() / base.median();
    boolean same = own.foundTheSameAs(base);
    String against = baseline + " " + Figures.time(base.median());
    return Result.ratio(row, Figures.time(own.median()), against, ratio, target)
        .compared(same, same ? "the same" : "not the same");
  }
}
