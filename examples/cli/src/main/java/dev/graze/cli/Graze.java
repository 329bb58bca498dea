package dev.graze.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command line. Results go to stdout, and a failure is one line on stderr. */
@Command(
    name = "graze",
    description = "3D collision detection for server-side simulations.",
    footer = {
      "  spark   Runs detect on Apache Spark, for scenes too large for one machine.",
      "  test    Builds everything and runs the tests; arguments go to Maven.",
      "  bench   Runs the benchmarks beside the peers; takes an optional filter."
    })
public final class Graze {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  private Graze() {}

  /** Runs one command, and exits with 0, with 2 for a user's mistake, or else with 1. */
  public static void main(String[] args) {
    // System.out would hide a full disk, and spell ids in the locale's charset.
    var out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8);
    System.exit(execute(out, new PrintWriter(System.err, true, System.err.charset()), args));
  }

  static int execute(Writer out, PrintWriter err, String... args) {
    CommandLine commandLine =
        new CommandLine(new Graze())
            .addSubcommand(new RunCommand(out))
            .addSubcommand(new DetectCommand(out, err))
            .addSubcommand(new BoundsCommand(out))
            .addSubcommand(new ViewCommand(out, err))
            .addSubcommand(new LoadTestCommand(out))
            .setExpandAtFiles(false)
            .setOut(new PrintWriter(out, true))
            .setErr(err)
            .setParameterExceptionHandler(
                (e, _) -> fail(err, ExitCode.USAGE, e.getMessage() + helpHint(e)))
            .setExecutionExceptionHandler((e, _, _) -> report(err, e));
    try {
      return commandLine.execute(args.length == 0 ? new String[] {"--help"} : args);
    } catch (OutOfMemoryError _) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      return fail(
          err,
          ExitCode.USAGE,
          "the input does not fit a heap of %d MB; allow more, as with JAVA_OPTS=-Xmx%dm"
              .formatted(megabytes, 4 * megabytes));
    }
  }

  private static String helpHint(ParameterException e) {
    return " (see " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help)";
  }

  private static int report(PrintWriter err, Exception e) throws Exception {
    return switch (e) {
      case UsersMistake _ -> fail(err, ExitCode.USAGE, String.valueOf(e.getMessage()));
      // A reader such as head has seen enough, which is no news to the user.
      case IOException _ when "Broken pipe".equals(e.getMessage()) -> ExitCode.SOFTWARE;
      case IOException _ ->
          fail(err, ExitCode.SOFTWARE, "cannot write the result: " + e.getMessage());
      default -> throw e;
    };
  }

  private static int fail(PrintWriter err, int status, String cause) {
    err.println("graze: " + cause);
    return status;
  }
}
