package dev.graze.bench.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeshesTest {
  @AfterEach
  void clearProperties() {
    System.clearProperty(Meshes.MODEL);
    System.clearProperty(Meshes.LEVEL);
  }

  @Test
  void aModelIsFittedAndALevelKeepsItsUnits(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.obj"), "v 0 0 0\nv 0 0 2\nv 4 0 0\nf 1 2 3\n");
    System.setProperty(Meshes.MODEL, file.toString());
    System.setProperty(Meshes.LEVEL, file.toString());
    assertThat(Meshes.model().vertices()).containsExactly(-5, 0, -2.5f, -5, 0, 2.5f, 5, 0, -2.5f);
    assertThat(Meshes.level().vertices()).containsExactly(0, 0, 0, 0, 0, 2, 4, 0, 0);
  }

  @Test
  void aMissingFileIsRefusedAndNotReplaced(@TempDir Path folder) {
    System.setProperty(Meshes.LEVEL, folder.resolve("absent.obj").toString());
    assertThatThrownBy(Meshes::check)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll(Meshes.LEVEL, "absent.obj");
  }
}
