package dev.graze.bench.suite;

import java.util.List;
import java.util.stream.Stream;

/**
 * One side's times in a race.
 *
 * @param turns the mean nanoseconds an operation in each of its turns
 * @param fingerprint the hash of its first answer
 */
record Timing(List<Double> turns, int fingerprint) {
  double median() {
    List<Double> sorted = turns.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  /** Joins the turns of a later race to these. */
  Timing plus(Timing later) {
    return new Timing(Stream.concat(turns.stream(), later.turns.stream()).toList(), fingerprint);
  }

  boolean foundTheSameAs(Timing other) {
    return fingerprint == other.fingerprint;
  }
}
