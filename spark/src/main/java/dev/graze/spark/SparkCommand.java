package dev.graze.spark;

import dev.graze.files.BadSceneException;
import dev.graze.spark.TiledJob.Load;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The main class of {@code ./graze spark}, and of spark-submit. */
@Command(
    name = "graze spark",
    sortOptions = false,
    description = "Writes the contacts of a scene of any size to a folder, using Apache Spark.")
public final class SparkCommand implements Callable<Integer> {
  private final Function<SparkConf, SparkSession> sessions;
  private final PrintWriter out;
  private final PrintWriter err;
  private @Nullable SparkSession session;

  @Parameters(paramLabel = "INPUT", description = "A CSV or Parquet file, or a folder of them.")
  String input = "";

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FOLDER",
      description = "A new folder for the contacts, which get the input's format.")
  String output = "";

  @Option(names = "--overwrite", description = "Replaces an earlier result in that folder.")
  boolean overwrite;

  @Option(
      names = "--master",
      paramLabel = "URL",
      description = "Spark's master. The default runs inside this process.")
  @Nullable String master;

  @Option(
      names = "--bodies-per-task",
      paramLabel = "N",
      description = "The size to aim for in a tile (default: ${DEFAULT-VALUE}).")
  int bodiesPerTask = SparkContacts.DEFAULT_BODIES_PER_TASK;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  SparkCommand(Function<SparkConf, SparkSession> sessions, PrintWriter out, PrintWriter err) {
    this.sessions = sessions;
    this.out = out;
    this.err = err;
  }

  /** Runs the job, and exits with 0, with 2 for a user's mistake, or else with 1. */
  public static void main(String[] args) {
    var command =
        new SparkCommand(
            conf -> SparkSession.builder().config(conf).getOrCreate(),
            new PrintWriter(System.out, true, System.out.charset()),
            new PrintWriter(System.err, true, System.err.charset()));
    int status = command.execute(args);
    if (command.session != null) {
      command.session.stop();
    }
    // YARN takes any call of exit for a failure.
    if (status != ExitCode.OK) {
      System.exit(status);
    }
  }

  int execute(String... args) {
    return new CommandLine(this)
        .setExpandAtFiles(false)
        .setOut(out)
        .setErr(err)
        .setParameterExceptionHandler(
            (e, _) -> fail(ExitCode.USAGE, e.getMessage() + " (see graze spark --help)"))
        .setExecutionExceptionHandler((e, _, _) -> report(e))
        .execute(args);
  }

  @Override
  public Integer call() throws IOException, UsersMistake, BadSceneException {
    if (bodiesPerTask < 1) {
      throw new UsersMistake("--bodies-per-task must be 1 or more, but is " + bodiesPerTask);
    }
    SparkSession spark = start();
    Configuration hadoop = spark.sparkContext().hadoopConfiguration();
    var files = new InputFiles(input, hadoop);
    try (var folder = new OutputFolder(output, overwrite, files, hadoop)) {
      PackedScene scene = files.read(spark);
      TiledJob job = TiledJob.of(scene, bodiesPerTask);
      if (files.isParquet()) {
        SparkContacts.table(spark, job).write().parquet(folder.draft());
      } else {
        CsvParts.write(job, folder.draft());
      }
      folder.commit();
      if (!scene.ignoredColumns().isEmpty()) {
        err.println(
            "graze: ignoring unknown columns: " + String.join(", ", scene.ignoredColumns()));
      }
      summarise(scene.size(), job.loads().value());
    }
    return ExitCode.OK;
  }

  private SparkSession start() throws UsersMistake {
    SparkConf conf = Sessions.settings(master);
    if (!Sessions.isEmbedded(conf) && Sessions.LOOPBACK.equals(System.getenv("SPARK_LOCAL_IP"))) {
      err.println("graze: listening on loopback; for executors elsewhere, set SPARK_LOCAL_IP");
    }
    try {
      session = sessions.apply(conf);
      return session;
    } catch (Exception e) {
      throw new UsersMistake("cannot start Spark: " + e.getMessage());
    }
  }

  private void summarise(long bodies, List<Load> loads) {
    int[] sizes = loads.stream().mapToInt(Load::bodies).sorted().toArray();
    out.printf(
        Locale.ROOT,
        "bodies: %,d; contacts: %,d; tiles: %,d; bodies in the median tile: %,d, in the largest: %,d%n",
        bodies,
        loads.stream().mapToLong(Load::contacts).sum(),
        sizes.length,
        sizes[(sizes.length - 1) / 2],
        sizes[sizes.length - 1]);
  }

  /** Spark wraps what a task throws, so the causes count too. */
  private int report(Exception failure) throws Exception {
    for (Throwable cause : ExceptionUtils.getThrowableList(failure).reversed()) {
      if (cause instanceof UsersMistake || cause instanceof BadSceneException) {
        return fail(ExitCode.USAGE, String.valueOf(cause.getMessage()));
      }
      if (cause instanceof OutOfMemoryError) {
        return fail(
            ExitCode.USAGE,
            "a task does not fit the heap; lower --bodies-per-task, or allow more, as with JAVA_OPTS=-Xmx8g");
      }
    }
    // Ctrl-C ends the job in the second way.
    if (ExceptionUtils.indexOfType(failure, IOException.class) >= 0
        || (session != null && session.sparkContext().isStopped())) {
      return fail(ExitCode.SOFTWARE, "" + ExceptionUtils.getRootCause(failure).getMessage());
    }
    throw failure;
  }

  private int fail(int status, String cause) {
    err.println("graze: " + cause.lines().findFirst().orElse(""));
    return status;
  }
}
