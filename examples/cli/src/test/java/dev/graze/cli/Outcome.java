package dev.graze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a command left behind. */
record Outcome(int status, String out, String err) {
  /** Runs a command in this JVM. */
  static Outcome of(String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status = Graze.execute(out, new PrintWriter(err), args);
    return new Outcome(status, out.toString(), err.toString());
  }

  /** Runs a command in a JVM of its own. Only x86 JVMs know UseAVX; others pass over it. */
  static Outcome ofFreshJvm(String jvmFlag, String... args)
      throws IOException, InterruptedException {
    return of(freshJvm(jvmFlag, args));
  }

  static ProcessBuilder freshJvm(String jvmFlag, String... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("--add-modules=jdk.incubator.vector", "-XX:+IgnoreUnrecognizedVMOptions", jvmFlag));
    command.add("--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Graze.class.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command);
  }

  static Outcome of(ProcessBuilder command) throws IOException, InterruptedException {
    Path out = Files.createTempFile("graze", ".out");
    Path err = Files.createTempFile("graze", ".err");
    Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("%s ends", command.command()).isTrue();
      return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  JsonObject json() {
    assertThat(status).as(err).isZero();
    return JsonParser.parseString(out).getAsJsonObject();
  }

  void assertMistake(String cause) {
    assertThat(err).startsWith("graze: ").contains(cause).hasLineCount(1);
    assertThat(out).isEmpty();
    assertThat(status).isEqualTo(2);
  }
}
