package dev.graze.bench.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private record Fixed(Answer answer, double distance, boolean isApproximated) implements Trial {
    Fixed(Answer answer, double distance) {
      this(answer, distance, false);
    }

    @Override
    public double run() {
      return 0;
    }

    @Override
    public double margin(long item) {
      return distance;
    }
  }

  private static Comparison compare(int size, int peerFrom, int peerTo, double margin) {
    Trial graze = new Fixed(Answer.of(LongStream.range(0, size)), margin);
    return Comparison.of(graze, Answer.of(LongStream.range(peerFrom, peerTo)));
  }

  @Test
  void aFewPairsThatBarelyTouchAreStatedAndAccepted() {
    Comparison comparison = compare(1000, 2, 1005, 1e-4);
    assertThat(comparison.agrees()).isTrue();
    assertThat(comparison.describe()).isEqualTo("−2 +5 within 1e-04");
  }

  @Test
  void aClearMissManyDifferencesOrNoWorkAreRefused() {
    assertThat(compare(1000, 1, 1000, 0.2).agrees()).isFalse();
    assertThat(compare(1000, 11, 1000, 1e-6).agrees()).isFalse();
    assertThat(compare(0, 0, 0, 0).agrees()).isFalse();
  }

  @Test
  void approximatedShapesGetAWiderMarginAndARareBlunder() {
    Answer all = Answer.of(LongStream.range(0, 2000));
    Answer lacksOne = Answer.of(LongStream.range(1, 2000));
    Answer lacksTwo = Answer.of(LongStream.range(2, 2000));
    assertThat(Comparison.of(new Fixed(all, 0.05, true), lacksTwo).agrees()).isTrue();
    assertThat(Comparison.of(new Fixed(all, 0.2, true), lacksOne).agrees()).isTrue();
    assertThat(Comparison.of(new Fixed(all, 0.2, true), lacksTwo).agrees()).isFalse();
    assertThat(Comparison.of(new Fixed(all, 0.05), lacksOne).agrees()).isFalse();
  }

  @Test
  void onlyOneDistanceIn100MayStray() {
    var distances = new double[100];
    Arrays.fill(distances, 1, 100, 3);
    distances[0] = Double.POSITIVE_INFINITY;
    Trial graze = new Fixed(Answer.ofDistances(0.005, distances), 0);

    distances[1] = 3.004;
    assertThat(Comparison.of(graze, Answer.ofDistances(0.005, distances)).isExact()).isTrue();
    distances[2] = 3.006;
    Comparison one = Comparison.of(graze, Answer.ofDistances(0.005, distances));
    assertThat(one.agrees()).isTrue();
    assertThat(one.size()).isEqualTo(99);
    assertThat(one.describe()).isEqualTo("1 of 100 distances");
    distances[0] = 3;
    assertThat(Comparison.of(graze, Answer.ofDistances(0.005, distances)).agrees()).isFalse();
  }

  @Test
  void gapsMatchValuesWorkedOutByHand() {
    var z = new Vector3d(0, 0, 1);
    var aligned = List.of(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), z);
    var turned = List.of(new Vector3d(1, 1, 0).normalize(), new Vector3d(-1, 1, 0).normalize(), z);
    var cube = new Solid(new Vector3d(), aligned, new Vector3d(1), 0);
    var diamond = new Solid(new Vector3d(2, 0, 0), turned, new Vector3d(1), 0);
    var ball = new Solid(new Vector3d(4, 5, 0), aligned, new Vector3d(), 2);
    var otherBall = new Solid(new Vector3d(7, 9, 0), aligned, new Vector3d(), 4);
    assertThat(cube.gap(diamond)).isCloseTo(1 - Math.sqrt(2), within(1e-12));
    assertThat(cube.gap(ball)).isCloseTo(3, within(1e-12));
    assertThat(ball.gap(cube)).isCloseTo(3, within(1e-12));
    assertThat(ball.gap(otherBall)).isCloseTo(-1, within(1e-12));
  }
}
