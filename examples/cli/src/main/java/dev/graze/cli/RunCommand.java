package dev.graze.cli;

import dev.graze.WorldOptions;
import dev.graze.scenes.SceneKind;
import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Ticks a built-in scene and reports time, garbage and a checksum.",
    sortOptions = false,
    sortSynopsis = false,
    showDefaultValues = true)
final class RunCommand implements Callable<Integer> {
  private static final int MAX_TICKS = 10_000_000;

  private final Writer out;

  @Parameters(
      arity = "0..1",
      paramLabel = "SCENE",
      description = "One of ${COMPLETION-CANDIDATES}.",
      converter = SceneName.class)
  SceneKind scene = SceneKind.DRIFT;

  @Option(names = "--bodies", paramLabel = "N", description = "How many bodies.")
  int bodies = 100_000;

  @Option(names = "--ticks", paramLabel = "T", description = "How many timed ticks.")
  int ticks = 100;

  @Option(names = "--threads", paramLabel = "K", description = "How many threads share a tick.")
  int threads = 1;

  @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same scene.")
  long seed = 1;

  @Option(
      names = "--json",
      description = "Prints one JSON object.",
      showDefaultValue = Visibility.NEVER)
  boolean json;

  RunCommand(Writer out) {
    this.out = out;
  }

  @Override
  public Integer call() throws UsersMistake, IOException {
    checkCount("--bodies", bodies, SceneKind.MAX_BODIES);
    checkCount("--ticks", ticks, MAX_TICKS);
    RunReport report = new TimedRun(scene, bodies, seed, options(), ticks).measure();
    out.write(json ? report.toJson() : report.toText());
    out.flush();
    return ExitCode.OK;
  }

  private WorldOptions options() throws UsersMistake {
    try {
      return WorldOptions.DEFAULT.withThreads(threads);
    } catch (IllegalArgumentException e) {
      throw new UsersMistake("--" + e.getMessage());
    }
  }

  static void checkCount(String option, long count, int most) throws UsersMistake {
    if (count < 1 || count > most) {
      throw new UsersMistake(option + " must be from 1 to " + most + ", but is " + count);
    }
  }
}
