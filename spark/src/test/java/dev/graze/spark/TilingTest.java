package dev.graze.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TilingTest {
  private final Random random = new Random(1);

  /** Whole coordinates make many boxes end exactly on a cut. */
  @Test
  void exactlyOneTileOwnsEachOverlap() {
    int shared = 0;
    for (int round = 0; round < 20; round++) {
      List<double[]> boxes = Stream.generate(this::wholeBox).limit(300).toList();
      Tiling tiling = TilePlanner.plan(boxes.subList(0, 200), 2 + round);
      List<Map<Integer, Integer>> copies = boxes.stream().map(b -> copies(tiling, b)).toList();
      for (int a = 0; a < boxes.size(); a++) {
        for (int b = 0; b < a; b++) {
          if (overlap(boxes.get(a), boxes.get(b))) {
            Map<Integer, Integer> other = copies.get(b);
            var both =
                copies.get(a).entrySet().stream()
                    .filter(c -> other.containsKey(c.getKey()))
                    .toList();
            assertThat(both)
                .filteredOn(c -> Tiling.owns(c.getValue(), other.get(c.getKey())))
                .hasSize(1);
            shared += both.size() > 1 ? 1 : 0;
          }
        }
      }
    }
    assertThat(shared).isGreaterThan(100);
  }

  @Test
  void rodsAreCutAlongTheirLength() {
    List<double[]> rods = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      double x = random.nextDouble(1000);
      rods.add(new double[] {0, x, i * 0.1, 0, 0, x + 800, i * 0.1 + 0.05, 1});
    }
    assertThat(loads(TilePlanner.plan(rods, 10), rods)).hasSize(10).containsOnly(100);
  }

  @Test
  void smallFramesShareATileAndLargeOnesAreCut() {
    List<double[]> points = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      double frame = i < 500 ? i : 1e15;
      points.add(new double[] {frame, i, 0, 0, frame, i, 0, 0});
    }
    assertThat(loads(TilePlanner.plan(points, 10), points)).hasSize(10).containsOnly(100);
  }

  @Test
  void boxesThatCannotBePartedStayInOneTile() {
    double[] same = {0, 0, 0, 0, 0, 1, 1, 1};
    assertThat(TilePlanner.plan(Collections.nCopies(1000, same), 10).tiles()).isOne();
    List<double[]> nested =
        IntStream.range(0, 1000).mapToObj(i -> new double[] {0, -i, -i, -i, 0, i, i, i}).toList();
    assertThat(TilePlanner.plan(nested, 10).tiles()).isOne();
  }

  private double[] wholeBox() {
    var box = new double[2 * Bounds.AXES];
    Arrays.fill(box, random.nextInt(2));
    for (int axis = 1; axis < Bounds.AXES; axis++) {
      box[axis] = random.nextInt(15);
      box[Bounds.AXES + axis] = box[axis] + random.nextInt(random.nextInt(20) == 0 ? 30 : 3);
    }
    return box;
  }

  private static boolean overlap(double[] a, double[] b) {
    return IntStream.range(0, Bounds.AXES)
        .allMatch(axis -> a[axis] <= b[Bounds.AXES + axis] && b[axis] <= a[Bounds.AXES + axis]);
  }

  private static Map<Integer, Integer> copies(Tiling tiling, double[] box) {
    Map<Integer, Integer> earlyAxesByTile = new HashMap<>();
    tiling.visit(box, (tile, early) -> assertThat(earlyAxesByTile.put(tile, early)).isNull());
    return earlyAxesByTile;
  }

  private static int[] loads(Tiling tiling, List<double[]> boxes) {
    var loads = new int[tiling.tiles()];
    boxes.forEach(box -> tiling.visit(box, (tile, _) -> loads[tile]++));
    return loads;
  }
}
