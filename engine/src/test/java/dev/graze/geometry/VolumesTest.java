package dev.graze.geometry;

import static dev.graze.geometry.Samples.assertNear;
import static dev.graze.geometry.Samples.corners;
import static dev.graze.geometry.Samples.pack;
import static dev.graze.geometry.Samples.turn;
import static dev.graze.geometry.Samples.v;
import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.testing.AnyWidth;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

@AnyWidth
class VolumesTest {
  private static final Quaternionf UNTURNED = new Quaternionf();
  private static final Box BRICK = new Box(1, 2, 2);
  private static final Vec HALF = new Vec(1, 2, 2);

  private final Samples samples = new Samples();

  private static void assertBounds(AlignedBox box, List<Vec> corners) {
    AlignedBox expected = new AlignedBox().fit(pack(corners));
    assertNear(box.min(new Vector3d()), Vec.of(expected.min(new Vector3d())), 1e-7);
    assertNear(box.max(new Vector3d()), Vec.of(expected.max(new Vector3d())), 1e-7);
  }

  @Test
  void aPoseMovesEachVolumeAsItMovesItsPoints() {
    for (int round = 0; round < 100; round++) {
      Vec centre = samples.vec();
      Quaternionf own = samples.rotation();
      Vec place = samples.place();
      Quaternionf rotation = samples.rotation();
      UnaryOperator<Vec> pose = point -> place.plus(turn(rotation, point));

      AlignedBox aligned =
          new AlignedBox().set(centre.minus(HALF).toJoml(), centre.plus(HALF).toJoml());
      assertBounds(
          aligned.transform(place.toJoml(), rotation, round % 2 == 0 ? aligned : new AlignedBox()),
          corners(HALF).stream().map(centre::plus).map(pose).toList());

      BoundingSphere sphere = new BoundingSphere().set(centre.toJoml(), 2);
      sphere =
          sphere.transform(
              place.toJoml(), rotation, round % 2 == 0 ? sphere : new BoundingSphere());
      assertNear(sphere.centre(new Vector3d()), pose.apply(centre), 1e-7);
      assertThat(sphere.radius()).isEqualTo(2);

      OrientedBox box = new OrientedBox().set(BRICK, centre.toJoml(), own);
      box = box.transform(place.toJoml(), rotation, round % 2 == 0 ? box : new OrientedBox());
      UnaryOperator<Vec> both = point -> pose.apply(centre.plus(turn(own, point)));
      assertBounds(box.bounds(new AlignedBox()), corners(HALF).stream().map(both).toList());
      assertNear(
          turn(box.rotation(new Quaternionf()), HALF).toJoml(),
          turn(rotation, turn(own, HALF)),
          1e-6);
      assertThat(box.contains(both.apply(HALF.times(0.999)).toJoml())).isTrue();
      for (Vec axis : List.of(Vec.X, Vec.Y, Vec.Z)) {
        assertThat(box.contains(both.apply(axis.times(1.001 * axis.dot(HALF))).toJoml())).isFalse();
      }
    }
  }

  @Test
  void theSpheresOfABoxDecideAllButTheGapBetweenThem() {
    for (int round = 0; round < 300; round++) {
      Vec place = samples.place();
      double distance = samples.random.nextDouble(8);
      Vector3d away = place.plus(samples.vec().unit().times(distance)).toJoml();
      OrientedBox a = new OrientedBox().set(BRICK, place.toJoml(), samples.rotation());
      OrientedBox b = new OrientedBox().set(BRICK, away, samples.rotation());
      BoundingSphere outer = b.outerSphere(new BoundingSphere());
      BoundingSphere inner = b.innerSphere(new BoundingSphere());
      assertThat(a.quickReject(b)).isEqualTo(distance > 6);
      assertThat(a.quickAccept(b)).isEqualTo(distance <= 2);
      assertThat(a.quickReject(inner)).isEqualTo(distance > 4);
      assertThat(a.quickAccept(outer)).isEqualTo(distance <= 4);
      assertThat(a.innerSphere(inner).overlaps(outer)).isEqualTo(distance <= 4);
    }
  }

  @Test
  void touchingCounts() {
    AlignedBox unit = new AlignedBox().set(v(0, 0, 0), v(1, 1, 1));
    for (Vec corner : corners(new Vec(1, 1, 1))) {
      AlignedBox other = unit.transform(corner.toJoml(), UNTURNED, new AlignedBox());
      assertThat(unit.overlaps(other)).isTrue();
      assertThat(new OrientedBox().set(unit).quickReject(new OrientedBox().set(other))).isFalse();
    }
    for (Vec axis : List.of(Vec.X, Vec.Y, Vec.Z)) {
      AlignedBox other = unit.transform(axis.times(1.001).toJoml(), UNTURNED, new AlignedBox());
      assertThat(unit.overlaps(other) || other.overlaps(unit)).isFalse();
      assertThat(unit.contains(axis.times(1.001).toJoml())).isFalse();
      unit.transform(axis.toJoml(), UNTURNED, other);
      assertThat(new OrientedBox().set(unit).quickAccept(new OrientedBox().set(other))).isTrue();
    }
  }

  @Test
  void aShapeIsNeverSmallerThanItsBox() {
    AlignedBox box = new AlignedBox().set(v(-0.7, -0.1, -1), v(0.7, 0.1, 1));
    assertThat(new OrientedBox().set(box).toShape()).isEqualTo(new Box(Math.nextUp(0.7f), 0.1f, 1));
  }

  @Test
  void badArgumentsAreNamedAndChangeNothing() {
    Quaternionf zero = new Quaternionf(0, 0, 0, 0);
    Vector3d there = v(5, 5, 5);
    AlignedBox aligned = new AlignedBox();
    BoundingSphere sphere = new BoundingSphere();
    OrientedBox box = new OrientedBox();
    assertRefused("min", () -> aligned.set(there, v(6, 4, 6)));
    assertRefused("position", () -> aligned.transform(v(0, Double.NaN, 0), UNTURNED, aligned));
    assertRefused("radius", () -> sphere.set(there, -1));
    assertRefused(
        "rotation", () -> new BoundingSphere().set(there, 1).transform(there, zero, sphere));
    assertRefused("rotation", () -> box.set(BRICK, there, zero));
    assertNullRefused("dest", () -> box.transform(there, UNTURNED, null));
    assertThat(List.of(aligned.min(v(1, 1, 1)), sphere.centre(v(1, 1, 1)), box.centre(v(1, 1, 1))))
        .containsOnly(v(0, 0, 0));
  }
}
