package dev.graze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the launcher in a skeleton project, with scripts in place of Java and Maven. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the launcher is a Bash script")
class LauncherTest {
  @TempDir Path folder;
  private Path project;

  @BeforeEach
  void createProject() throws IOException {
    project = folder.resolve("my project");
    for (String module :
        List.of(
            "engine",
            "bench",
            "examples/arena",
            "examples/scenes",
            "examples/scene-files",
            "examples/mesh-files",
            "examples/viewer",
            "examples/cli")) {
      write(project.resolve(module + "/pom.xml"), "");
      write(project.resolve(module + "/src/main/Code.java"), "");
    }
    for (String file : List.of("pom.xml", "examples/pom.xml", ".mvn/jvm.config")) {
      write(project.resolve(file), "");
    }
    Files.copy(
        Path.of("../../graze"), project.resolve("graze"), StandardCopyOption.COPY_ATTRIBUTES);
    Files.createSymbolicLink(folder.resolve("link"), Path.of("my project/graze"));
    write(folder.resolve("a jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
    script("a jdk/bin/javac", "");
    script("a jdk/bin/java", "pwd; printf '%s\\n' \"$@\"; exit 7");
    script("bin/mvn", "echo \"$*\" >> builds; echo chatter");
  }

  @Test
  void passesOnFolderOptionsArgumentsAndStatus() throws Exception {
    Outcome outcome = launch("detect", "a b.csv");
    assertThat(outcome.status()).isEqualTo(7);
    assertThat(outcome.out().lines())
        .startsWith(folder.toRealPath().toString())
        .containsSequence("-Xmx1g", "-Dall=*")
        .endsWith("dev.graze.cli.Graze", "detect", "a b.csv");
    assertThat(outcome.out() + outcome.err()).doesNotContain("chatter");
  }

  @Test
  void buildsOnlyWhatIsStaleAndNeeded() throws Exception {
    launch("run");
    ageEverything();
    write(project.resolve("bench/src/main/Code.java"), "edited");
    launch("run");
    assertThat(builds()).singleElement().asString().contains("--projects examples/cli --also-make");

    write(project.resolve("engine/src/main/Code.java"), "edited");
    launch("run");
    assertThat(builds()).hasSize(2);

    ageEverything();
    Files.delete(project.resolve("engine/src/main/Code.java"));
    launch("run");
    assertThat(builds()).hasSize(3);
  }

  @Test
  void aFailedBuildIsShownAndRunsNothing() throws Exception {
    script("bin/mvn", "echo 'cannot find symbol'; exit 1");
    for (int attempt = 0; attempt < 2; attempt++) {
      Outcome outcome = launch("run");
      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.err()).contains("cannot find symbol");
      assertThat(outcome.out()).isEmpty();
    }
  }

  @Test
  void benchAndTestWorkInTheProjectsFolder() throws Exception {
    assertThat(launch("bench", "drift").out().lines())
        .startsWith(project.toRealPath().toString())
        .endsWith("dev.graze.bench.Bench", "drift");
    launch("test", "-pl", "engine");
    assertThat(builds()).last().isEqualTo("verify -pl engine");
  }

  @Test
  void dropsTheIncubatorWarningAndNothingElse() throws Exception {
    launch("run");
    script(
        "a jdk/bin/java",
        "printf 'before\\nWARNING: Using incubator modules: jdk.incubator.vector\\nafter\\n' >&2");
    // The pipe to cat stays open until the launcher's filter has ended too.
    var command = command("bash", "-c", "./link run 2>&1 | cat");
    assertThat(Outcome.of(command).out()).isEqualTo("before\nafter\n");
  }

  private Outcome launch(String... args) throws Exception {
    return Outcome.of(
        command(Stream.concat(Stream.of("./link"), Stream.of(args)).toArray(String[]::new)));
  }

  private ProcessBuilder command(String... words) {
    var command = new ProcessBuilder(words).directory(folder.toFile());
    command.environment().put("JAVA_HOME", folder.resolve("a jdk").toString());
    command.environment().put("JAVA_OPTS", " -Xmx1g  -Dall=* ");
    command.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    return command;
  }

  private List<String> builds() throws IOException {
    return Files.readAllLines(project.resolve("builds"));
  }

  /** Makes the next edit the newest, however coarse the file system's clock. */
  private void ageEverything() throws IOException {
    try (Stream<Path> files = Files.walk(project)) {
      for (Path file : files.toList()) {
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
      }
    }
  }

  private void script(String name, String body) throws IOException {
    write(folder.resolve(name), "#!/bin/sh\n" + body + "\n");
    Files.setPosixFilePermissions(
        folder.resolve(name), PosixFilePermissions.fromString("rwx------"));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
