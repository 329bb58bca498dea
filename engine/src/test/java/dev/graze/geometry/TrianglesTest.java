package dev.graze.geometry;

import static dev.graze.geometry.Samples.assertNear;
import static dev.graze.geometry.Samples.turn;
import static dev.graze.geometry.Samples.v;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.reference.Vec;
import dev.graze.testing.AnyWidth;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

@AnyWidth
class TrianglesTest {
  private final Samples samples = new Samples();

  /** Moves points together to a random pose, and shuffles them. */
  private List<Vector3d> scattered(Vec... points) {
    Vec place = samples.place();
    Quaternionf rotation = samples.rotation();
    List<Vector3d> moved =
        Arrays.asList(
            Arrays.stream(points)
                .map(point -> place.plus(turn(rotation, point)).toJoml())
                .toArray(Vector3d[]::new));
    Collections.shuffle(moved, samples.random);
    return moved;
  }

  @Test
  void aTriangleFacesTheSideFromWhichItRunsCounterClockwise() {
    for (int round = 0; round < 200; round++) {
      Vec place = samples.place();
      Quaternionf rotation = samples.rotation();
      Vector3d a = place.toJoml();
      Vector3d b = place.plus(turn(rotation, new Vec(3, 0, 0))).toJoml();
      Vector3d c = place.plus(turn(rotation, new Vec(-1, 2, 0))).toJoml();
      Vector3d above = place.plus(turn(rotation, new Vec(1, 1, 5))).toJoml();
      assertThat(Triangles.area(a, b, c)).isCloseTo(3, within(1e-7));
      assertNear(Triangles.normal(a, b, c, new Vector3d()), turn(rotation, Vec.Z), 1e-8);
      Plane plane = new Plane().setTriangle(a, b, c);
      assertThat(plane.signedDistance(above)).isCloseTo(5, within(1e-7));
      assertThat(plane.d()).isEqualTo(plane.signedDistance(new Vector3d()));
      assertNear(plane.flip().normal(new Vector3d()), turn(rotation, Vec.Z).times(-1), 1e-8);
      assertThat(plane.signedDistance(above)).isCloseTo(-5, within(1e-7));
      assertNear(plane.project(above, above), place.plus(turn(rotation, new Vec(1, 1, 0))), 1e-7);
    }
  }

  @Test
  void collinearAndCoplanarGoByDistanceInAnyOrder() {
    Vec end = new Vec(10, 0, 0);
    for (int round = 0; round < 200; round++) {
      List<Vector3d> p = scattered(Vec.ZERO, end, new Vec(3, 1e-3, 0));
      assertThat(Triangles.areCollinear(p.get(0), p.get(1), p.get(2), 1.001e-3)).isTrue();
      assertThat(Triangles.areCollinear(p.get(0), p.get(1), p.get(2), 0.999e-3)).isFalse();
      p = scattered(Vec.ZERO, end, new Vec(0, 10, 0), new Vec(2, 3, 1e-3));
      assertThat(Triangles.areCoplanar(p.get(0), p.get(1), p.get(2), p.get(3), 1.001e-3)).isTrue();
      assertThat(Triangles.areCoplanar(p.get(0), p.get(1), p.get(2), p.get(3), 0.999e-3)).isFalse();
      p = scattered(Vec.ZERO, end, new Vec(round % 11, 0, 0), samples.vec());
      assertThat(Triangles.areCoplanar(p.get(0), p.get(1), p.get(2), p.get(3), 0)).isTrue();
    }
  }

  @Test
  void aDegenerateTriangleIsRefusedAndChangesNothing() {
    Plane plane = new Plane();
    for (int round = 0; round < 60; round++) {
      List<Vector3d> p = scattered(Vec.ZERO, new Vec(round % 5, 0, 0), new Vec(round % 3, 0, 0));
      assertRefused("a, b and c", () -> plane.setTriangle(p.get(0), p.get(1), p.get(2)));
    }
    assertRefused("normal", () -> plane.set(v(1, 1, 1), v(0, 0, 0)));
    assertRefused("point", () -> plane.signedDistance(v(0, 0, Double.NaN)));
    assertRefused(
        "tolerance", () -> Triangles.areCollinear(v(0, 0, 0), v(1, 0, 0), v(2, 0, 0), -1));
    assertThat(plane.signedDistance(v(1, 2, 3))).isEqualTo(2);
  }

  @Test
  void aTinyTriangleIsNotDegenerate() {
    assertNear(
        Triangles.normal(v(0, 0, 0), v(1e-30, 0, 0), v(0, 1e-30, 0), new Vector3d()), Vec.Z, 0);
  }
}
