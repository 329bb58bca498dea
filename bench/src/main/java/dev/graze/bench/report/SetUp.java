package dev.graze.bench.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import jdk.incubator.vector.VectorShape;

/** The hardware, the JVM and the peers' versions, on one line. */
public final class SetUp {
  private static final String SEPARATOR = "; ";
  private static final Path CPU_INFO = Path.of("/proc/cpuinfo");

  private SetUp() {}

  /** Describes this run. */
  public static String describe() throws IOException {
    String flags = flags(System.getenv().getOrDefault("JAVA_OPTS", ""));
    String machine =
        "%s, %d cores, %d-bit vectors, %s, %s %s %s"
            .formatted(
                processor(),
                Runtime.getRuntime().availableProcessors(),
                VectorShape.preferredShape().vectorBitSize(),
                System.getProperty("os.name"),
                System.getProperty("java.vm.name"),
                System.getProperty("java.version"),
                flags);
    return machine.strip() + SEPARATOR + peers();
  }

  /** Keeps only the name of a mesh file, since its folder means nothing on another machine. */
  static String flags(String options) {
    return options
        .strip()
        .replaceAll("\\s+", " ")
        .replaceAll("(-Dgraze\\.bench\\.\\w+=)\\S*/", "$1");
  }

  /** Splits a description into the machine and the peers. */
  static Stream<String> parts(String description) {
    return Arrays.stream(description.split(SEPARATOR));
  }

  private static String processor() throws IOException {
    String architecture = System.getProperty("os.arch");
    if (!Files.isReadable(CPU_INFO)) {
      return architecture;
    }
    return Files.readAllLines(CPU_INFO).stream()
        .filter(line -> line.startsWith("model name"))
        .map(line -> line.substring(line.indexOf(':') + 1).strip())
        .findFirst()
        .orElse(architecture);
  }

  /** The build fills this file in from the versions that it depends on. */
  private static String peers() throws IOException {
    try (InputStream in = Objects.requireNonNull(SetUp.class.getResourceAsStream("peers.txt"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
    }
  }
}
