package dev.graze.bench.suite;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a JMH benchmark in a fresh JVM, which inherits this one's flags. */
final class Jmh {
  private Jmh() {}

  static ChainedOptionsBuilder options(Class<?> benchmark, String... flags) {
    List<String> allFlags = new ArrayList<>(List.of(flags));
    // A concurrent collector would clear up after one side during the turn of the next.
    if (ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .noneMatch(flag -> flag.matches("-XX:\\+Use\\w+GC"))) {
      allFlags.add("-XX:+UseParallelGC");
    }
    // ode4j speeds up by a third once a collection has moved its tree's nodes next to each other.
    // With a larger young generation, that would come after the warm-up.
    allFlags.add("-Xmn400m");
    allFlags.add("-XX:InitialRAMPercentage=15");
    return new OptionsBuilder()
        .include(Pattern.quote(benchmark.getName()))
        .forks(1)
        .jvmArgsAppend(allFlags.toArray(String[]::new))
        .syncIterations(false)
        .shouldFailOnError(true);
  }

  /** Returns the measured iterations, in order. What JMH prints is shown only if it fails. */
  static List<IterationResult> run(ChainedOptionsBuilder options) {
    var log = new ByteArrayOutputStream();
    var format =
        OutputFormatFactory.createFormatInstance(
            new PrintStream(log, true, StandardCharsets.UTF_8), VerboseMode.NORMAL);
    try {
      var result = new Runner(options.build(), format).runSingle();
      return List.copyOf(result.getAggregatedResult().getIterationResults());
    } catch (RunnerException e) {
      throw new IllegalStateException("JMH failed:\n" + log.toString(StandardCharsets.UTF_8), e);
    }
  }

  static double counter(IterationResult iteration, String name) {
    var result = iteration.getSecondaryResults().get(name);
    if (result == null) {
      throw new IllegalStateException("JMH reported no counter named " + name);
    }
    return result.getScore();
  }
}
