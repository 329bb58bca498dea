package dev.graze;

import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.graze.reference.BoundsPairs;
import dev.graze.reference.Pair;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Layout;
import dev.graze.testing.Placed;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The standalone broadphase gives exactly the overlapping boxes, sorted. */
class BroadphaseTest {
  private final Broadphase broadphase = new Broadphase();

  private static double[] boxes(Layout layout, int count) {
    return BoundsPairs.boundsOf(
        layout.bodies(new Draw(count), count).stream().map(Placed::solid).toList());
  }

  private List<Pair> pairs(double[] boxes, int count) {
    return IntStream.range(0, broadphase.findPairs(boxes, count))
        .mapToObj(i -> new Pair(broadphase.a(i), broadphase.b(i)))
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void findsExactlyTheReferencesPairsAsCountsRiseAndFall(Layout layout) {
    assertExact(layout, 0, 1, 2, 15, 16, 17, 2_000, 3, 4, 5, 7, 8, 9, 33);
  }

  @AnyWidth
  @ParameterizedTest
  @EnumSource(names = {"CLUSTERS", "HUGE_BODIES", "FAR_OUTLIERS", "FLAT_IN_Z", "LINE", "LATTICE"})
  void findsExactlyTheReferencesPairsAmongManyBoxes(Layout layout) {
    assertExact(layout, 20_000, 100);
  }

  private void assertExact(Layout layout, int... counts) {
    for (int count : counts) {
      double[] boxes = boxes(layout, count);
      assertIterableEquals(BoundsPairs.find(boxes, count), pairs(boxes, count), count + " boxes");
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1, -30_000_000.1, 9e11})
  void theLastBitOfADoubleDecides(double edge) {
    for (int axis = 0; axis < 3; axis++) {
      double[] boxes = {0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1};
      boxes[axis] = edge - 1;
      boxes[3 + axis] = edge;
      boxes[6 + axis] = edge;
      boxes[9 + axis] = edge + 1;
      assertThat(pairs(boxes, 2)).containsExactly(new Pair(0, 1));
      boxes[6 + axis] = Math.nextUp(edge);
      assertThat(pairs(boxes, 2)).isEmpty();
    }
  }

  @Test
  void pointsOnOneSpotAllPair() {
    double[] boxes = new double[6 * 300];
    Arrays.setAll(boxes, n -> n % 5 == 0 ? -0.0 : 0.0);
    assertThat(pairs(boxes, 300)).hasSize(300 * 299 / 2).isSorted();
  }

  @Test
  void aBoxMaySpanAllOfSpace() {
    double[] boxes = boxes(Layout.UNIFORM, 500);
    Arrays.fill(boxes, 0, 3, -World.MAX_COORDINATE);
    Arrays.fill(boxes, 3, 6, World.MAX_COORDINATE);
    assertIterableEquals(BoundsPairs.find(boxes, 500), pairs(boxes, 500));
  }

  @Test
  void boxesPastTheCountAreNotRead() {
    double[] boxes = boxes(Layout.UNIFORM, 40);
    Arrays.fill(boxes, 6 * 37, boxes.length, Double.NaN);
    assertThat(pairs(boxes, 37)).isNotEmpty().isEqualTo(BoundsPairs.find(boxes, 37));
  }

  @Test
  void aBadBoxIsRefusedAndTheLastResultKept() {
    double[] boxes = boxes(Layout.UNIFORM, 19);
    List<Pair> before = pairs(boxes, 19);
    for (int element = 0; element < boxes.length; element++) {
      double inverted = element % 6 < 3 ? 100 : -100;
      for (double value : new double[] {Double.NaN, Double.NEGATIVE_INFINITY, inverted}) {
        double[] bad = boxes.clone();
        bad[element] = value;
        assertRefused("boxes", () -> broadphase.findPairs(bad, 19));
      }
    }
    assertThat(new Pair(broadphase.a(0), broadphase.b(0))).isEqualTo(before.getFirst());
    assertThat(pairs(boxes, 19)).isEqualTo(before);
  }

  @Test
  void aBadBoxAmongManyMoreThanBeforeLeavesItUsable() {
    double[] few = boxes(Layout.UNIFORM, 19);
    List<Pair> before = pairs(few, 19);
    double[] many = new double[6 * 30_000];
    Arrays.setAll(many, n -> n);
    many[many.length - 1] = Double.NaN;
    assertRefused("boxes", () -> broadphase.findPairs(many, 30_000));
    assertThat(pairs(few, 19)).isEqualTo(before);
  }

  @AnyWidth
  @Test
  void badArraysCountsAndIndicesAreRefused() {
    assertNullRefused("boxes", () -> broadphase.findPairs(null, 0));
    assertRefused("boxes", () -> broadphase.findPairs(new double[11], 2));
    assertRefused("count", () -> broadphase.findPairs(new double[6], -1));
    assertThat(broadphase.findPairs(new double[12], 2)).isEqualTo(1);
    assertThatIndexOutOfBoundsException().isThrownBy(() -> broadphase.a(1));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> broadphase.b(-1));
  }
}
