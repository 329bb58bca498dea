package dev.graze.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshCommandsTest {
  private static final String HEADER = "id,shape,x,y,z,radius,hy,file,sx,sy,sz\n";

  /** A floor at y = 0 and a wall at x = 0. */
  private static final String CORNER =
      """
      v 0 0 -4
      v 0 0 4
      v 4 0 4
      v 4 0 -4
      v 0 4 4
      v 0 4 -4
      f 1 2 3 4
      f 1 2 5 6
      """;

  @TempDir Path folder;

  @BeforeEach
  void saveShapes() throws IOException {
    Files.createDirectory(folder.resolve("parts"));
    save("parts/corner.obj", CORNER);
    var image = new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY);
    image.getRaster().setPixels(0, 0, 2, 2, new int[] {51, 51, 51, 51});
    ImageIO.write(image, "png", folder.resolve("flat.png").toFile());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          capsule,2,-3,0,0.5,2.25                | 0.25
          cylinder,2,-2,0,1,1.75                 | 0.25
          cone,2,-2,0,1,1.625                    | 0.125
          mesh,0,-0.25,0,,,parts/corner.obj      | 0.25
          hull,0,-0.125,0,,,parts\\corner.obj,,-1 | 0.375
          heightfield,0,-2.25,-1,,,flat.png,5,10,3 | 0.25
          """)
  void everyShapeMeetsABall(String row, double depth) throws IOException {
    List<String> lines = detect("a,sphere,2,0,0,0.5\nb," + row).out().lines().toList();
    assertThat(lines).hasSize(2);
    assertThat(Double.parseDouble(lines.getLast().split(",", -1)[2]))
        .isCloseTo(depth, within(1e-4));
  }

  @Test
  void aCornerGivesTwoRowsAndOneEvent() throws IOException {
    String rows = "ball,sphere,0.75,0.5,0,1\nroom,mesh,0,0,0,,,parts/corner.obj";
    assertThat(detect(rows).out())
        .hasLineCount(3)
        .containsSubsequence("\nball,room,0.5,", "\nball,room,0.25,");
    assertThat(Outcome.of("detect", save("scene.csv", HEADER + rows), "--events").out())
        .isEqualTo("frame,event,a,b\n0,begin,ball,room\n");
  }

  @Test
  void aBadFileGetsItsRowAndItsOwnLine() throws IOException {
    detect("a,mesh,0,0,0,,,gone.stl").assertMistake("gone.stl: there is no such file");
    detect("a,mesh,0,0,0,,,parts/corner.obj,0").assertMistake("the scale in x must");
    String bad = save("bad.obj", CORNER + "f 1 2 9");
    detect("a,hull,0,0,0,,,bad.obj").assertMistake("line 2, column file: " + bad + ": line 9: ");
    Outcome.of("bounds", bad).assertMistake(bad + ": line 9: ");
  }

  @Test
  void boundsPrintsEachVolume() throws IOException {
    // This triangle is acute, so its minimum sphere passes through all three corners.
    String out = Outcome.of("bounds", save("a.obj", "v -4 0 0\nv 4 0 0\nv 0 8 0\nf 1 2 3")).out();
    assertThat(out.replaceAll("\\s+", " "))
        .startsWith("3 vertices, 1 triangles axis-aligned box min -4 0 0 max 4 8 0 size 8 8 0")
        .containsPattern("oriented box centre .* half extents .* rotation xyzw .* volume 0 ")
        .contains("sphere about the centre centre 0 4 0 radius 5.656854 volume 758.2")
        .contains("minimum sphere centre 0 3 0 radius 5 volume 523.5988");
  }

  private Outcome detect(String rows) throws IOException {
    return Outcome.of("detect", save("scene.csv", HEADER + rows));
  }

  private String save(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }
}
