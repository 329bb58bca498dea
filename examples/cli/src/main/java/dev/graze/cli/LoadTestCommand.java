package dev.graze.cli;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.graze.arena.load.Figures;
import dev.graze.arena.load.Findings;
import dev.graze.arena.load.LoadTest;
import dev.graze.arena.load.Settings;
import dev.graze.arena.report.HtmlReport;
import dev.graze.arena.report.TextReport;
import dev.graze.arena.report.Verdict;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import org.agrona.concurrent.ShutdownSignalBarrier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(
    name = "load-test",
    description = "Runs a game server under load, or finds how many players this machine carries.",
    sortOptions = false,
    sortSynopsis = false)
final class LoadTestCommand implements Callable<Integer> {
  private final Writer out;

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "How many players. Without it, searches for the most that hold the rate.")
  @Nullable Integer players;

  @Option(
      names = "--rate",
      paramLabel = "HZ",
      description = "Ticks a second. Default: ${DEFAULT-VALUE}.")
  int rate = 30;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "How long to time, in each trial of a search. Default: ${DEFAULT-VALUE}.")
  int seconds = 10;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed gives the same map. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(names = "--json", description = "Prints one JSON object.")
  boolean json;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also writes an HTML page with plots.")
  @Nullable Path report;

  @Option(
      names = "--snapshot",
      paramLabel = "FILE",
      description = "Also saves the world after the last tick, for graze view.")
  @Nullable Path snapshot;

  LoadTestCommand(Writer out) {
    this.out = out;
  }

  @Override
  public Integer call() throws UsersMistake, IOException {
    var settings = new Settings(players == null ? 1 : players, rate, seconds, seed);
    check(settings);
    var stopped = new AtomicBoolean();
    // After Ctrl-C, the JVM waits for the barrier to close.
    try (var _ = new ShutdownSignalBarrier(() -> stopped.set(true))) {
      Findings findings;
      try (var progress = new LoadTestProgress()) {
        var test = new LoadTest(progress, stopped::get);
        findings = players == null ? test.search(settings) : test.run(settings);
      }
      // Neither a closed pipe nor a full disk may cost the other its results.
      try {
        out.write(json ? toJson(findings) : TextReport.of(findings));
        out.flush();
      } finally {
        writeFiles(findings);
      }
    }
    return ExitCode.OK;
  }

  private void check(Settings settings) throws UsersMistake {
    RunCommand.checkCount("--players", settings.players(), Settings.MAX_PLAYERS);
    RunCommand.checkCount("--rate", rate, Settings.MAX_RATE);
    RunCommand.checkCount("--seconds", seconds, Settings.MAX_SECONDS);
    if (report != null) {
      OutputFiles.checkWritable(report);
    }
    if (snapshot != null) {
      OutputFiles.checkWritable(snapshot);
    }
    if (report != null
        && snapshot != null
        && report.toAbsolutePath().normalize().equals(snapshot.toAbsolutePath().normalize())) {
      throw new UsersMistake("--report and --snapshot both name " + report);
    }
  }

  private void writeFiles(Findings findings) throws IOException {
    if (report != null) {
      Files.writeString(report, HtmlReport.of(findings));
    }
    if (snapshot != null) {
      try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(snapshot))) {
        findings.trial().snapshot().writeTo(stream);
      }
    }
  }

  private static String toJson(Findings findings) {
    var gson = new Gson();
    Figures figures = findings.trial().figures();
    JsonObject object = gson.toJsonTree(figures).getAsJsonObject();
    object.addProperty("heldRate", figures.heldRate());
    object.addProperty("interrupted", findings.interrupted());
    object.addProperty("verdict", Verdict.of(findings));
    object.add("search", gson.toJsonTree(findings.search()));
    return object + "\n";
  }
}
