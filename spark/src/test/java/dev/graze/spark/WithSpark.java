package dev.graze.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.WorldOptions;
import dev.graze.files.Frame;
import dev.graze.files.FrameContacts;
import dev.graze.files.FrameDetector;
import dev.graze.files.ResultCsv;
import dev.graze.files.SceneCsv;
import dev.graze.files.SceneFile;
import dev.graze.files.ShapeFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command on a session that the tests share, and compares it with {@code detect}. */
abstract class WithSpark {
  record Outcome(int status, String out, String err) {}

  private static SparkSession session;

  @TempDir Path folder;

  /** Two threads, and two attempts at a task. */
  String master() {
    return "local[2,2]";
  }

  /** A JVM has one context at a time, so another master ends the last session. */
  final SparkSession spark() {
    if (session == null || !session.sparkContext().master().equals(master())) {
      if (session != null) {
        session.stop();
      }
      session =
          SparkSession.builder()
              .config(Sessions.settings(master()))
              .config("spark.plugins", FailOnce.class.getName())
              .config("spark.default.parallelism", 4)
              .config("spark.locality.wait", 0)
              .config("spark.executor.memory", "512m")
              .config("spark.executor.extraJavaOptions", "-XX:+UseSerialGC")
              .getOrCreate();
    }
    return session;
  }

  final Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  final Path output() {
    return folder.resolve("out");
  }

  final Outcome run(Path input, String... options) {
    return execute(
        Stream.concat(Stream.of(input.toString(), "-o", output().toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  final Outcome execute(String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        new SparkCommand(_ -> spark(), new PrintWriter(out), new PrintWriter(err)).execute(args);
    return new Outcome(status, out.toString(), err.toString());
  }

  /** Returns the lines that {@code detect} prints. */
  static List<String> detect(Path file) throws Exception {
    List<FrameContacts> contacts = new ArrayList<>();
    var text = new StringWriter();
    try (InputStream in = Files.newInputStream(file);
        var detector = new FrameDetector(WorldOptions.DEFAULT.withWarmUp(false))) {
      SceneFile scene = SceneCsv.read(in, ShapeFiles.NONE);
      for (Frame frame : scene.frames()) {
        contacts.add(detector.detect(frame));
      }
      ResultCsv.writeContacts(contacts, scene.hasFrames(), text);
    }
    return text.toString().lines().toList();
  }

  final List<Path> parts() throws IOException {
    try (Stream<Path> files = Files.list(output())) {
      return files.filter(file -> !file.endsWith("_SUCCESS")).sorted().toList();
    }
  }

  final void assertOutputIs(List<String> expected) throws IOException {
    List<String> lines = new ArrayList<>(List.of(expected.getFirst()));
    for (Path part : parts()) {
      List<String> own = Files.readAllLines(part);
      assertThat(part.toString()).endsWith(".csv");
      assertThat(own.getFirst()).isEqualTo(expected.getFirst());
      lines.addAll(own.subList(1, own.size()));
    }
    assertSameLines(lines, expected);
  }

  static void assertSameLines(List<String> actual, List<String> expected) {
    assertThat(actual.stream().sorted().toList()).isEqualTo(expected.stream().sorted().toList());
  }

  /** Runs a scene in several tiles, and demands the same text for every contact. */
  final Outcome assertMatchesDetect(Path scene, int bodiesPerTask) throws Exception {
    Outcome outcome = run(scene, "--overwrite", "--bodies-per-task", "" + bodiesPerTask);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    List<String> expected = detect(scene);
    assertThat(expected).hasSizeGreaterThan(100);
    assertThat(parts()).hasSizeGreaterThan(1);
    assertOutputIs(expected);
    return outcome;
  }

  static void assertRefused(Outcome outcome, String... words) {
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).startsWith("graze: ").contains(words);
    assertThat(outcome.out()).isEmpty();
  }
}
