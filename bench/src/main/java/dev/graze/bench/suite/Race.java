package dev.graze.bench.suite;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * A schedule for {@link RaceBenchmark}. In a round, each side has one turn.
 *
 * @param warmUpRounds the rounds that do not count; if there are any, the JIT settles first
 * @param rounds the rounds that count
 * @param turnMillis how long a turn lasts; a step that has begun is finished
 */
record Race(int warmUpRounds, int rounds, long turnMillis) {
  /** For steps of up to about a tenth of a second. */
  static final Race USUAL = new Race(1, 5, 200);

  /** For steps of about a second. */
  static final Race LONG = new Race(1, 3, 800);

  /** Returns the timing of each side, in the order given. */
  List<Timing> run(String row, List<Side> sides, String... jvmFlags) {
    List<IterationResult> iterations =
        Jmh.run(
            Jmh.options(RaceBenchmark.class, jvmFlags)
                .param("row", row)
                .param("sides", sides.stream().map(Side::name).collect(joining(",")))
                .param("settle", Boolean.toString(warmUpRounds > 0))
                .warmupIterations(warmUpRounds * sides.size())
                .warmupTime(TimeValue.milliseconds(turnMillis))
                .measurementIterations(rounds * sides.size())
                .measurementTime(TimeValue.milliseconds(turnMillis)));
    List<Timing> timings = new ArrayList<>();
    for (int side = 0; side < sides.size(); side++) {
      List<Double> turns = new ArrayList<>();
      for (int turn = side; turn < iterations.size(); turn += sides.size()) {
        turns.add(Jmh.counter(iterations.get(turn), "nanos"));
      }
      timings.add(new Timing(turns, (int) Jmh.counter(iterations.get(side), "fingerprint")));
    }
    return timings;
  }
}
