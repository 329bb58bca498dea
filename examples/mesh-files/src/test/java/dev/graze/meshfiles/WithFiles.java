package dev.graze.meshfiles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test a folder to save files in. */
abstract class WithFiles {
  @TempDir Path folder;

  Path save(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  Path save(String name, String text) throws IOException {
    return save(name, text.getBytes(UTF_8));
  }

  /** Returns x, y and z of each corner of each triangle. */
  static float[] corners(Path file) throws IOException {
    MeshFile mesh = MeshFile.read(file);
    var corners = new float[3 * mesh.triangles().length];
    for (int i = 0; i < mesh.triangles().length; i++) {
      System.arraycopy(mesh.vertices(), 3 * mesh.triangles()[i], corners, 3 * i, 3);
    }
    return corners;
  }

  static void assertRefused(Path mesh, String cause) {
    assertRefused(() -> MeshFile.read(mesh), mesh, cause);
  }

  static void assertRefused(ThrowingCallable reading, Path file, String cause) {
    assertThatThrownBy(reading)
        .isInstanceOf(BadFileException.class)
        .message()
        .startsWith(file + ": ")
        .contains(cause)
        .doesNotContain("Exception")
        .hasLineCount(1);
  }
}
