package dev.graze;

import static dev.graze.testing.Placed.upright;
import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static dev.graze.testing.ShapeArrays.boxes;
import static dev.graze.testing.ShapeArrays.spheres;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.reference.PairJudge;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.PairFamily;
import dev.graze.testing.PairFamily.Couple;
import dev.graze.testing.Placed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Yes-or-no tests over plain arrays against the reference. */
class OverlapTesterTest {
  private static final Placed BALL = upright(new Sphere(1), 0, 0, 0);
  private static final Placed CUBE = upright(new Box(1, 1, 1), 0, 0, 0);

  /** Enough to take more than one batch of any likely size. */
  private static final int MANY = 1_111;

  private final OverlapTester tester = new OverlapTester();

  /** Tests the first couples of a list in which all have the same kinds, a sphere first. */
  private void test(List<Couple> couples, int count, boolean[] results) {
    List<Placed> a = couples.stream().map(Couple::a).toList();
    List<Placed> b = couples.stream().map(Couple::b).toList();
    switch (boxCount(couples.getFirst())) {
      case 0 -> tester.test(spheres(a), spheres(b), count, results);
      case 1 -> tester.test(spheres(a), boxes(b), count, results);
      default -> tester.test(boxes(a), boxes(b), count, results);
    }
  }

  private static int boxCount(Couple couple) {
    return (couple.a().shape() instanceof Box ? 1 : 0)
        + (couple.b().shape() instanceof Box ? 1 : 0);
  }

  @ParameterizedTest
  @EnumSource
  void hardPairsAreJudgedRightly(PairFamily family) {
    Draw draw = new Draw(family.name().length());
    List<Couple> couples = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      Couple couple = family.couple(draw, i % 2 == 0 ? Vec.ZERO : new Vec(3e7, -3e7, 3e7));
      couples.add(couple.a().shape() instanceof Box ? new Couple(couple.b(), couple.a()) : couple);
    }
    for (List<Couple> alike :
        couples.stream().collect(groupingBy(OverlapTesterTest::boxCount)).values()) {
      boolean[] results = new boolean[alike.size()];
      test(alike, alike.size(), results);
      for (int i = 0; i < results.length; i++) {
        PairJudge judge = new PairJudge(alike.get(i).a().solid(), alike.get(i).b().solid());
        assertThat(results[i] ? judge.mayTouch() : !judge.mustTouch())
            .as("%s is right for %s", results[i], judge)
            .isTrue();
      }
    }
  }

  @Test
  void exactlyTheFirstResultsAreWrittenAndTouchingCounts() {
    for (Couple kinds :
        List.of(new Couple(BALL, BALL), new Couple(BALL, CUBE), new Couple(CUBE, CUBE))) {
      List<Couple> couples = new ArrayList<>();
      for (int i = 0; i < MANY + 1; i++) {
        couples.add(new Couple(kinds.a(), kinds.b().at(Vec.X.times(i % 3 == 0 ? 2 : 2.001))));
      }
      for (int count : new int[] {MANY, 0, 1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 255, 256, 257}) {
        // Each result starts out wrong, so that one not written shows, and one too many.
        boolean[] results = new boolean[MANY + 1];
        boolean[] expected = new boolean[MANY + 1];
        for (int i = 0; i < results.length; i++) {
          results[i] = i % 3 != 0;
          expected[i] = results[i] != (i < count);
        }
        test(couples, count, results);
        assertThat(results).isEqualTo(expected);
      }
    }
  }

  @Test
  void rotationsAreNormalised() {
    for (float length : new float[] {1e-30f, 0.01f, 7, 1e30f}) {
      BoxArrays rods = boxes(Collections.nCopies(2, upright(new Box(5, 0.1f, 0.1f), 0, 0, 0)));
      float[] quarterTurnsAboutZ = {0, 0, length, length, 0, 0, length, length};
      System.arraycopy(quarterTurnsAboutZ, 0, rods.rotations(), 0, 8);
      boolean[] results = new boolean[2];
      tester.test(
          boxes(List.of(CUBE.at(new Vec(0, 5.9, 0)), CUBE.at(new Vec(0, 6.1, 0)))),
          rods,
          2,
          results);
      assertThat(results).containsExactly(true, false);
    }
  }

  @Test
  void aBadValueLateInAnArrayIsRefusedBeforeAnyResultIsWritten() {
    int late = MANY - 1;
    assertBoxesRefused("positions", bad -> bad.positions()[3 * late + 2] = Double.NaN);
    assertBoxesRefused("rotations", bad -> bad.rotations()[4 * late + 3] = 0);
    assertBoxesRefused("rotations", bad -> bad.rotations()[4 * late] = Float.POSITIVE_INFINITY);
    assertBoxesRefused("halfExtents", bad -> bad.halfExtents()[3 * late + 2] = -1);
    assertBoxesRefused("halfExtents", bad -> bad.halfExtents()[3 * late] = Float.NaN);
    SphereArrays bad = spheres(Collections.nCopies(MANY, BALL));
    bad.radii()[late] = -1;
    boolean[] results = new boolean[MANY];
    assertRefused(".*radii", () -> tester.test(bad, bad, MANY, results));
    assertThat(results).containsOnly(false);
  }

  private void assertBoxesRefused(String argument, Consumer<BoxArrays> spoil) {
    BoxArrays good = boxes(Collections.nCopies(MANY, CUBE));
    BoxArrays bad = boxes(Collections.nCopies(MANY, CUBE));
    spoil.accept(bad);
    boolean[] results = new boolean[MANY];
    assertRefused(".*" + argument, () -> tester.test(good, bad, MANY, results));
    assertRefused(".*" + argument, () -> tester.test(bad, good, MANY, results));
    assertThat(results).containsOnly(false);
  }

  @AnyWidth
  @Test
  void shortArraysAndBadCountsAreRefused() {
    SphereArrays balls = spheres(List.of(BALL, BALL));
    BoxArrays cubes = boxes(List.of(CUBE, CUBE));
    boolean[] results = new boolean[2];
    SphereArrays fewRadii = new SphereArrays(balls.positions(), new float[1]);
    BoxArrays fewRotations =
        new BoxArrays(cubes.positions(), Arrays.copyOf(cubes.rotations(), 7), cubes.halfExtents());
    assertRefused(".*radii", () -> tester.test(fewRadii, cubes, 2, results));
    assertRefused(".*rotations", () -> tester.test(balls, fewRotations, 2, results));
    assertRefused("results", () -> tester.test(balls, balls, 2, new boolean[1]));
    assertRefused("count", () -> tester.test(cubes, cubes, -1, results));
    assertNullRefused("results", () -> tester.test(cubes, cubes, 2, null));
    assertNullRefused("b", () -> tester.test(cubes, null, 2, results));
  }
}
