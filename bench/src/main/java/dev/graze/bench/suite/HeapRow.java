package dev.graze.bench.suite;

import dev.graze.bench.report.Result;
import dev.graze.bench.report.Target;
import java.util.List;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.options.TimeValue;

/** The heap that a world of drift needs for each body. */
record HeapRow(String name, Target target, int bodies) implements Row {
  @Override
  public List<Side> sides() {
    return List.of();
  }

  @Override
  public List<Result> measure(Consumer<String> notices) {
    var options =
        Jmh.options(HeapBenchmark.class)
            .param("bodies", Integer.toString(bodies))
            .warmupIterations(0)
            .measurementIterations(1)
            .measurementTime(TimeValue.milliseconds(1));
    double bytes = Jmh.counter(Jmh.run(options).getFirst(), "bytesPerBody");
    return List.of(Result.bytes(name, bytes, target));
  }
}
