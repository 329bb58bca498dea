package dev.graze.geometry;

import static dev.graze.geometry.Samples.pack;
import static dev.graze.geometry.Samples.turn;
import static dev.graze.geometry.Samples.v;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.reference.Vec;
import dev.graze.testing.AnyWidth;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

@AnyWidth
class PolygonTest {
  private static final double[] SQUARE = {0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2, 0};

  private final Samples samples = new Samples();
  private final Polygon polygon = new Polygon();

  private List<Vector3d> corners() {
    return IntStream.range(0, polygon.size())
        .mapToObj(i -> polygon.corner(i, new Vector3d()))
        .toList();
  }

  @Test
  void aCutKeepsTheWindingAndRepeatsNoCorner() {
    polygon.set(SQUARE, 4).clip(new Plane().set(v(1, 0, 0), v(-1, 0, 0)));
    assertThat(corners()).containsExactly(v(0, 0, 0), v(1, 0, 0), v(1, 2, 0), v(0, 2, 0));
    polygon.set(SQUARE, 4).clip(new Plane().set(v(0, 0, 0), v(1, -1, 0)));
    assertThat(corners()).containsExactly(v(0, 0, 0), v(2, 0, 0), v(2, 2, 0));
    polygon.set(SQUARE, 4).clip(new Plane().set(v(2, 2, 0), v(1, 1, 0)));
    assertThat(corners()).containsExactly(v(2, 2, 0));
    assertThat(polygon.clip(new Plane().flip()).clip(new Plane()).size()).isZero();
  }

  @Test
  void theTwoSidesOfAStarAddUpAndItsOwnPlaneKeepsItWhole() {
    for (int round = 0; round < 150; round++) {
      Vec place = samples.place();
      Quaternionf rotation = samples.rotation();
      int count = 6 + 2 * round;
      double step = 2 * Math.PI / count;
      double[] star =
          pack(
              IntStream.range(0, count)
                  .mapToObj(
                      i -> new Vec(Math.cos(i * step), Math.sin(i * step), 0).times(1 + i % 2))
                  .map(corner -> place.plus(turn(rotation, corner)))
                  .toList());
      Plane plane = new Plane().set(place.plus(samples.vec()).toJoml(), samples.vec().toJoml());
      double front = polygon.set(star, count).clip(plane).area();
      List<Vector3d> once = corners();
      assertThat(once.stream().allMatch(corner -> plane.signedDistance(corner) > -1e-7)).isTrue();
      assertThat(polygon.clip(plane).size()).isEqualTo(once.size());
      double back = polygon.set(star, count).clip(plane.flip()).area();
      assertThat(front + back).isCloseTo(count * Math.sin(step), within(1e-6));
      plane.set(place.toJoml(), turn(rotation, Vec.Z).toJoml());
      assertThat(polygon.set(star, count).clip(plane).size()).isEqualTo(count);
    }
  }

  @Test
  void aFrustumCutsItsCrossSectionFromAWall() {
    for (int round = 0; round < 200; round++) {
      Vec eye = samples.place();
      Quaternionf rotation = samples.rotation();
      double depth = samples.random.nextDouble(0, 12);
      double far = round % 2 == 0 ? 9 : Double.POSITIVE_INFINITY;
      Frustum frustum = new Frustum().setCamera(eye.toJoml(), rotation, Math.PI / 2, 1.5, 2, far);
      List<Vec> wall =
          Stream.of(new Vec(-99, -50, -depth), new Vec(99, -50, -depth), new Vec(0, 99, -depth))
              .map(corner -> eye.plus(turn(rotation, corner)))
              .toList();
      assertThat(polygon.set(pack(wall), 3).clip(frustum).area())
          .isCloseTo(depth < 2 || depth > far ? 0 : 6 * depth * depth, within(1e-5));
    }
  }

  @Test
  void badArgumentsAreNamedAndChangeNothing() {
    polygon.set(SQUARE, 4);
    assertRefused("corners", () -> polygon.set(SQUARE, 5));
    assertRefused("corners", () -> polygon.set(new double[] {9, 9, Double.NaN}, 1));
    assertRefused("count", () -> polygon.set(SQUARE, -1));
    assertRefused("index", () -> polygon.corner(4, new Vector3d()));
    assertThatIllegalStateException().isThrownBy(() -> polygon.clip(new Frustum()));
    assertThat(polygon.area()).isEqualTo(4);
  }
}
