package dev.graze.bench.suite;

import dev.graze.bench.trial.Trial;
import java.util.function.Supplier;

/**
 * One contender in a row.
 *
 * @param name unique in its row, and without a comma
 * @param trials makes the trial afresh, at its first step
 */
public record Side(String name, Supplier<Trial> trials) {
  static Side graze(Supplier<Trial> trials) {
    return new Side("Graze", trials);
  }

  Trial open() {
    return trials.get();
  }
}
