package dev.graze.geometry;

import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.testing.AnyWidth;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

@AnyWidth
class PlanarTest {
  private final SplittableRandom random = new SplittableRandom(5);

  private static BigDecimal cross(Vector2d a, Vector2d b) {
    return new BigDecimal(a.x)
        .multiply(new BigDecimal(b.y))
        .subtract(new BigDecimal(a.y).multiply(new BigDecimal(b.x)));
  }

  private static int turn(Vector2d a, Vector2d b, Vector2d c) {
    return cross(a, b).add(cross(b, c)).add(cross(c, a)).signum();
  }

  private Vector2d nearLine(double offset, double scale) {
    double t = random.nextInt(-9, 10) * 0.1;
    double x = (offset + t) * scale;
    return new Vector2d(x + random.nextInt(-1, 2) * Math.ulp(x), (offset + 3 * t) * scale);
  }

  @Test
  void turnsAreExactWithinRoundingOfALine() {
    for (int round = 0; round < 3000; round++) {
      double offset = new double[] {0, 5, 3e7}[round % 3];
      double scale = round % 50 == 0 ? 1e-170 : 1;
      Vector2d a = nearLine(offset, scale);
      Vector2d b = nearLine(offset, scale);
      Vector2d c = nearLine(offset, scale);
      assertThat(Planar.turn(a, b, c)).isEqualTo(turn(a, b, c));
    }
    assertThat(Planar.turn(new Vector2d(), new Vector2d(1, 0), new Vector2d(1, 1))).isEqualTo(1);
  }

  @Test
  void productsThatRoundAlikeAreStillToldApart() {
    Vector2d a = new Vector2d(1e11 + 1, 1e11);
    Vector2d b = new Vector2d(1e11, 1e11 - 1);
    assertThat(Planar.cross(a, b)).isEqualTo(-1);
    assertThat(Planar.turn(new Vector2d(), a, b)).isEqualTo(-1);
  }

  @Test
  void areaHasTheSignOfTheWindingAnywhere() {
    for (double offset : new double[] {0, 3e7 + 0.1}) {
      double[] ell = {0, 0, 2, 0, 2, 1, 1, 1, 1, 3, 0, 3};
      double[] moved = Arrays.stream(ell).map(value -> value + offset).toArray();
      double[] mirrored = new double[ell.length];
      Arrays.setAll(mirrored, i -> moved[i ^ 1]);
      assertThat(Planar.signedArea(moved)).isEqualTo(4);
      assertThat(Planar.signedArea(mirrored)).isEqualTo(-4);
    }
  }

  @Test
  void aHullTurnsLeftAtEachCornerAndHasNoPointToItsRight() {
    for (int round = 0; round < 90; round++) {
      Vector2d[] points = new Vector2d[10 + round / 3];
      for (int i = 0; i < points.length; i++) {
        points[i] =
            switch (round % 3) {
              case 0 -> new Vector2d(random.nextInt(4), random.nextInt(4));
              case 1 -> nearLine(5, 1);
              default -> new Vector2d(3e7 + random.nextGaussian(), random.nextGaussian());
            };
      }
      double[] packed = new double[2 * points.length];
      Arrays.setAll(packed, i -> points[i / 2].get(i % 2));
      int[] hull = Planar.convexHull(packed);
      assertThat(hull).doesNotHaveDuplicates();
      for (int i = 0; i < hull.length; i++) {
        Vector2d a = points[hull[i]];
        Vector2d b = points[hull[(i + 1) % hull.length]];
        assertThat(turn(a, b, points[hull[(i + 2) % hull.length]])).isEqualTo(1);
        assertThat(Arrays.stream(points).noneMatch(point -> turn(a, b, point) < 0)).isTrue();
      }
    }
  }

  @Test
  void degenerateHullsNameTheFirstOfEqualPoints() {
    assertThat(Planar.convexHull(new double[] {0.0, 1, -0.0, 1})).containsExactly(0);
    assertThat(Planar.convexHull(new double[] {0, 2, 0, 3, 0, 1, 0, 3})).containsExactly(2, 1);
    assertThat(Planar.convexHull(new double[] {2, 2, 3, 3, 1, 1, 1, 1})).containsExactly(2, 1);
  }

  @Test
  void badArgumentsAreNamed() {
    assertRefused("points", () -> Planar.convexHull(new double[0]));
    assertRefused("points", () -> Planar.convexHull(new double[] {0, Double.NaN}));
    assertRefused("corners", () -> Planar.signedArea(new double[3]));
    assertRefused("b", () -> Planar.cross(new Vector2d(), new Vector2d(Double.NaN)));
    assertRefused("c", () -> Planar.turn(new Vector2d(), new Vector2d(), new Vector2d(1e13)));
  }
}
