package dev.graze.programs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles every {@link Snippet} of the README and the docs, and runs those that are programs. */
class DocSnippetsTest {
  private static final Path ROOT = Path.of("..", "..");
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  /** Only there to end a program that hangs. */
  private static final int PATIENCE_SECONDS = 120;

  @TempDir Path folder;

  static List<Snippet> snippets() throws IOException {
    List<Snippet> snippets = new ArrayList<>();
    try (Stream<Path> top = Files.list(ROOT);
        Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      for (Path page : Stream.concat(top, docs).sorted().toList()) {
        if (page.toString().endsWith(".md")) {
          snippets.addAll(
              Snippet.findAll(ROOT.relativize(page).toString(), Files.readString(page)));
        }
      }
    }
    return snippets;
  }

  @ParameterizedTest
  @MethodSource("snippets")
  void works(Snippet snippet) throws Exception {
    Path source = Files.writeString(folder.resolve("Snippet.java"), snippet.source());
    if (snippet.isProgram()) {
      run(snippet, source);
    } else {
      compile(snippet, source);
    }
  }

  @Test
  void aWrongFragmentOrAWrongOutputFails() {
    List<Snippet> wrong =
        Snippet.findAll(
            "page",
            """
            <!-- given: World world -->
            ```java
            world.explode();
            ```

            ```java
            void main() { IO.println(6 * 7); }
            ```
            ```text
            43
            ```
            """);
    assertThatThrownBy(() -> works(wrong.get(0))).hasMessageContainingAll("page:2", "explode()");
    assertThatThrownBy(() -> works(wrong.get(1))).hasMessageContainingAll("page:6", "42", "43");
  }

  private static void compile(Snippet snippet, Path source) {
    StringWriter messages = new StringWriter();
    PrintWriter writer = new PrintWriter(messages);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(writer, writer, "-proc:none", "-cp", CLASS_PATH, source.toString());
    assertThat(status).as("%s%n%s", snippet, messages).isZero();
  }

  private void run(Snippet snippet, Path source) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path out = folder.resolve("out");
    Path errors = folder.resolve("errors");
    Process process =
        new ProcessBuilder(
                java, "--add-modules", "jdk.incubator.vector", "-cp", CLASS_PATH, source.toString())
            .redirectOutput(out.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      boolean succeeded =
          process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0;
      assertThat(succeeded).as("%s%n%s", snippet, Files.readString(errors)).isTrue();
    } finally {
      process.destroyForcibly().waitFor();
    }
    if (snippet.output() != null) {
      assertThat(Files.readString(out))
          .as(snippet.place())
          .isEqualToNormalizingNewlines(snippet.output());
    }
  }
}
