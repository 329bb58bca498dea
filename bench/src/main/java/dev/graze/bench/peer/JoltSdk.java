package dev.graze.bench.peer;

import com.github.stephengold.joltjni.Jolt;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Loads Jolt, whose binding leaves that to its user. */
final class JoltSdk {
  private static final String LIBRARY = "/linux/x86-64/com/github/stephengold/libjoltjni.so";

  private JoltSdk() {}

  @SuppressWarnings("restricted")
  static void load() {
    try (InputStream library = Objects.requireNonNull(Jolt.class.getResourceAsStream(LIBRARY))) {
      Path file = Files.createTempFile("joltjni", ".so");
      file.toFile().deleteOnExit();
      Files.copy(library, file, StandardCopyOption.REPLACE_EXISTING);
      System.load(file.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Jolt.registerDefaultAllocator();
    Jolt.installDefaultTraceCallback();
    Jolt.newFactory();
    Jolt.registerTypes();
  }
}
