package dev.graze.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a main class of the tests in a JVM of its own, where nothing is loaded or compiled yet. */
public final class FreshJvm {
  /** Only there to end a JVM that hangs. */
  private static final int PATIENCE_SECONDS = 120;

  private final List<String> options;

  private FreshJvm(List<String> options) {
    this.options = options;
  }

  /** A JVM that has not even the vector module. */
  public static FreshJvm bare() {
    return new FreshJvm(List.of());
  }

  /** A JVM with the vector module and these further options. */
  public static FreshJvm with(String... options) {
    List<String> all = new ArrayList<>(List.of("--add-modules", "jdk.incubator.vector"));
    all.addAll(List.of(options));
    return new FreshJvm(all);
  }

  /** A JVM with default settings, but for the options that set this one's vector width. */
  public static FreshJvm atThisWidth() {
    return with(
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .filter(option -> option.startsWith("-XX:"))
            .toArray(String[]::new));
  }

  /** Runs the class, which must succeed, and returns the lines of both its output streams. */
  public List<String> run(Class<?> main, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    Path log = Files.createTempFile("graze-jvm", ".log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
      List<String> lines = Files.readAllLines(log);
      assertThat(ended && process.exitValue() == 0)
          .withFailMessage("%s failed or hung:%n%s", main.getName(), String.join("\n", lines))
          .isTrue();
      return lines;
    } finally {
      process.destroyForcibly().waitFor();
      Files.delete(log);
    }
  }
}
