package dev.graze.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Threads of this JVM, and the scenes that are hard to tile. */
class LocalTest extends EveryMaster {
  @Test
  void clustersLoadTheTasksEvenly() throws Exception {
    Outcome outcome = assertMatchesDetect(write("a.csv", SceneText.of("clusters", 16_000)), 2000);
    var sizes = Pattern.compile("median tile: (\\d+), in the largest: (\\d+)");
    var found = sizes.matcher(outcome.out().replaceAll("(?<=\\d),(?=\\d)", ""));
    assertThat(found.find()).isTrue();
    assertThat(Integer.parseInt(found.group(2)))
        .isBetween(2000, 2 * Integer.parseInt(found.group(1)));
  }

  @Test
  void hugeStaticAndDistantBodiesWork() throws Exception {
    String extras =
        """
        everything,sphere,1e9,,,,0,0,0,,,,,true
        ground,box,,1e9,1,1e9,0,-3,0,,,,,true
        beam,capsule,0.5,,1e6,,0,0,0,1,2,3,4,
        far,sphere,1,,,,1e12,-1e12,1e12,,,,,
        far too,cone,1,,1,,1e12,-1e12,999999999999,,,,,
        """;
    assertMatchesDetect(write("scene.csv", SceneText.of("mixed", 1500) + extras), 200);
  }

  /** Every contact lies where a tile may end, and gaps within the engine's slack count. */
  @Test
  void cubesThatBarelyTouchWorkFarFromTheOrigin() throws Exception {
    var text = new StringBuilder("id,shape,hx,hy,hz,x,y,z\n");
    for (int i = 0; i < 512; i++) {
      double x = 999_999_999_000.0 + (i & 7);
      double y = 1.0000001 * (i >> 3 & 7);
      text.append(i + ",box,.5,.5,.5," + x + "," + y + "," + (i >> 6) + "\n");
    }
    assertMatchesDetect(write("scene.csv", text.toString()), 64);
  }

  @Test
  void aCrowdOnOneSpotIsRefused() throws Exception {
    var text = new StringBuilder("id,shape,radius,x,y,z\n");
    for (int i = 0; i < 5000; i++) {
      text.append(i).append(",sphere,1,0,0,0\n");
    }
    assertRefused(
        run(write("a.csv", text.toString()), "--bodies-per-task", "999"), "too many pairs");
  }
}
