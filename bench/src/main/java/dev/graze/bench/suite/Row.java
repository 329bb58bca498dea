package dev.graze.bench.suite;

import dev.graze.bench.report.Result;
import java.util.List;
import java.util.function.Consumer;

/** Something to measure, which a filter can select by name. */
public interface Row {
  /** Returns the name, which is also the one in the table. */
  String name();

  /** Returns the sides that {@link RaceBenchmark} may be asked to time. */
  List<Side> sides();

  /**
   * Measures the row, and returns its lines of the table.
   *
   * @param notices takes what the user should know at once, such as a skipped peer
   * @throws dev.graze.bench.trial.UnavailableException if this machine cannot run the row
   */
  List<Result> measure(Consumer<String> notices);
}
