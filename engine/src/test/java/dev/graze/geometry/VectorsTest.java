package dev.graze.geometry;

import static dev.graze.geometry.Samples.assertNear;
import static dev.graze.geometry.Samples.v;
import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.reference.Vec;
import dev.graze.testing.AnyWidth;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

@AnyWidth
class VectorsTest {
  private final Samples samples = new Samples();

  private Vector3d atAnyLength(Vec direction) {
    return direction.times(Math.pow(10, samples.random.nextDouble(-290, 290))).toJoml();
  }

  @Test
  void theFacingTestIsSharpAtEveryAngle() {
    for (int round = 0; round < 600; round++) {
      Vec a = samples.vec().unit();
      Vec side = a.cross(samples.vec()).unit();
      double[] angles = {1e-10, Math.PI / 2, Math.PI - 1e-10, samples.random.nextDouble(Math.PI)};
      double angle = angles[round % 4];
      Vector3d b = atAnyLength(a.times(Math.cos(angle)).plus(side.times(Math.sin(angle))));
      assertThat(Vectors.isWithinAngle(atAnyLength(a), b, angle + 1e-13)).isTrue();
      assertThat(Vectors.isWithinAngle(atAnyLength(a), b, angle - 1e-13)).isFalse();
      double limit = samples.random.nextDouble(Math.PI);
      assertThat(Vectors.isWithinAngle(atAnyLength(a), b, limit)).isEqualTo(angle <= limit);
    }
  }

  @Test
  void equalAndOppositeVectorsMeetTheEndsOfTheRange() {
    for (int round = 0; round < 500; round++) {
      Vec a = samples.vec();
      Vector3d opposite = atAnyLength(a.times(-1));
      assertThat(Vectors.isWithinAngle(a.toJoml(), atAnyLength(a), 0)).isTrue();
      assertThat(Vectors.isWithinAngle(a.toJoml(), a.toJoml(), Math.PI)).isTrue();
      assertThat(Vectors.isWithinAngle(a.toJoml(), opposite, Math.PI)).isTrue();
      assertThat(Vectors.isWithinAngle(a.toJoml(), opposite, (float) Math.PI)).isTrue();
      assertThat(Vectors.isWithinAngle(a.toJoml(), opposite, Math.PI - 1e-12)).isFalse();
      assertThat(Vectors.isWithinAngle(a.toJoml(), opposite, 0)).isFalse();
    }
    assertThat(Vectors.isWithinAngle(v(1, 0, 0), v(5, 5, 0), Math.toRadians(45))).isTrue();
    assertThat(Vectors.isWithinAngle(v(1, 0, 0), v(0, 0, 7), Math.toRadians(90))).isTrue();
  }

  @Test
  void thePlainFormPassesZeroAndFailsNaN() {
    assertThat(Vectors.isWithinAngle(1, 0, 0, 0, 0, 0, 1, 0)).isTrue();
    assertThat(Vectors.isWithinAngle(1, 0, 0, Double.NaN, 0, 0, -1, 0)).isFalse();
  }

  @Test
  void projectionsAndPerpendicularsHoldForAnyDirectionAndLength() {
    for (int round = 0; round < 300; round++) {
      Vec unit = round < 3 ? List.of(Vec.X, Vec.Y, Vec.Z).get(round) : samples.vec().unit();
      Vec vector = samples.vec();
      Vector3d inPlace = vector.toJoml();
      Vectors.project(inPlace, atAnyLength(unit), inPlace);
      assertNear(inPlace, unit.times(unit.dot(vector)), 1e-14);
      Vec across = Vec.of(Vectors.perpendicular(atAnyLength(unit), inPlace));
      assertThat(across.dot(unit)).isCloseTo(0, within(1e-15));
      assertThat(across.length()).isCloseTo(1, within(1e-15));
    }
  }

  @Test
  void badArgumentsAreNamed() {
    Vector3d x = v(1, 0, 0);
    Vector3d zero = v(0, 0, 0);
    assertRefused("a", () -> Vectors.isWithinAngle(zero, x, 1));
    assertRefused("b", () -> Vectors.isWithinAngle(x, v(0, Double.NaN, 1), 1));
    assertRefused("maxAngle", () -> Vectors.isWithinAngle(x, x, 45));
    assertRefused("direction", () -> Vectors.project(x, zero, x));
    assertRefused("vector", () -> Vectors.perpendicular(zero, x));
    assertNullRefused("dest", () -> Vectors.perpendicular(x, null));
    assertThat(x).isEqualTo(v(1, 0, 0));
  }
}
