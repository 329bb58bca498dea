package dev.graze.meshfiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.shape.Mesh;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class ShapeLibraryTest extends WithFiles {
  private static final String POINTS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  private static final Vector3fc ONE = new Vector3f(1);

  private final ShapeLibrary library = new ShapeLibrary();

  @Test
  void readsAMeshOnceForEveryKindScaleAndSpelling() throws IOException {
    Path file = save("a.obj", POINTS + "f 1 2 3");
    Mesh mesh = library.mesh(file, ONE);
    save("a.obj", "spoilt");
    assertThat(library.mesh(folder.resolve("./a.obj"), ONE)).isSameAs(mesh);
    var scale = new Vector3f(2, -3, 4);
    assertThat(library.mesh(file, scale).scale(new Vector3d())).isEqualTo(new Vector3d(scale));
    assertThat(library.hull(file, scale))
        .isSameAs(library.hull(file, scale))
        .matches(hull -> hull.boundingRadius() == 3);
  }

  @Test
  void readsAHeightMapOnceForEveryScale() throws IOException {
    Path file = save("a.png", HeightMapTest.plain(2, 2, 8, 0, "00ff", "0000"));
    assertThat(library.heightField(file, ONE).height(1, 0)).isEqualTo(1);
    save("a.png", "spoilt");
    assertThat(library.heightField(file, new Vector3f(1, 7, 1)).height(1, 0)).isEqualTo(7);
    assertRefused(() -> library.heightField(file, new Vector3f(0, 1, 1)), file, "cellWidth");
  }

  @Test
  void pointsMakeAHullButNoMesh() throws IOException {
    Path file = save("a.obj", POINTS);
    assertThat(library.hull(file, ONE).vertices()).hasSize(9);
    assertRefused(() -> library.mesh(file, ONE), file, "no faces");
  }
}
