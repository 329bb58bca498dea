package dev.graze.geometry;

import static dev.graze.geometry.Samples.assertNear;
import static dev.graze.geometry.Samples.at;
import static dev.graze.geometry.Samples.turn;
import static dev.graze.geometry.Samples.v;
import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.reference.Vec;
import dev.graze.testing.AnyWidth;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

@AnyWidth
class FrustumTest {
  private static final double ENDLESS = Double.POSITIVE_INFINITY;

  /** The unit cube, as an orthographic camera that looks along +Z. */
  private static final double[] CUBE = {
    0, 0, 2, 0, 1, 0, 0, 0, -1, 0, 0, 1, 0, 1, 0, 0, 0, -3, 0, 3, 0, 0, -1, 1
  };

  private final Samples samples = new Samples();

  @Test
  void aCameraSeesWhatItsProjectionMatrixKeeps() {
    int seen = 0;
    for (int round = 0; round < 200; round++) {
      Vec eye = samples.place();
      Vec direction = samples.vec();
      Vec up = samples.vec();
      double angle = samples.random.nextDouble(0.5, 3);
      Frustum frustum =
          new Frustum()
              .setCamera(eye.toJoml(), direction.toJoml(), up.toJoml(), angle, 1.5, 0.3, 2);
      Matrix4d matrix =
          new Matrix4d().perspective(angle, 1.5, 0.3, 2).lookAlong(direction.toJoml(), up.toJoml());
      for (int i = 0; i < 20; i++) {
        Vec offset = samples.vec().plus(direction.unit());
        boolean inside = matrix.testPoint(offset.x(), offset.y(), offset.z());
        assertThat(frustum.contains(eye.plus(offset).toJoml())).isEqualTo(inside);
        seen += inside ? 1 : 0;
      }
    }
    assertThat(seen).isBetween(500, 3500);
  }

  @Test
  void edgesRunThroughTheCornersOfTheViewAndFollowFromThePlanes() {
    for (int round = 0; round < 400; round++) {
      Vec eye = samples.place();
      Quaternionf rotation = samples.rotation();
      double angle = samples.random.nextDouble(0.02, 3);
      double near = round % 2 == 0 ? 0 : 0.5;
      double far = round % 3 == 0 ? ENDLESS : 90;
      Frustum camera = new Frustum().setCamera(eye.toJoml(), rotation, angle, 2, near, far);
      Frustum copy = new Frustum().setPlanes(camera.planes(new double[24]));
      for (Frustum frustum : new Frustum[] {camera, copy}) {
        double[] edges = frustum.edges(new double[28]);
        for (int i = 0; i < 4; i++) {
          double high = Math.tan(angle / 2);
          Vec ray =
              turn(rotation, new Vec(i % 3 == 0 ? -2 * high : 2 * high, i < 2 ? -high : high, -1));
          assertNear(at(edges, 7 * i).toJoml(), eye.plus(ray.times(near)), 1e-6);
          assertNear(at(edges, 7 * i + 3).toJoml(), ray.unit(), 1e-12);
          assertThat(edges[7 * i + 6]).isCloseTo((far - near) * ray.length(), within(1e-5));
        }
        assertThat(frustum.contains(eye.toJoml())).isEqualTo(near == 0);
        assertThat(frustum.planes(new double[24])[23] == ENDLESS).isEqualTo(far == ENDLESS);
      }
    }
  }

  @Test
  void planesMayBeParallelUnnormalisedOrObjects() {
    Frustum cube = new Frustum().setPlanes(CUBE);
    assertThat(Arrays.copyOfRange(cube.edges(new double[28]), 14, 21))
        .containsExactly(new double[] {1, 1, 0, 0, 0, 1, 1}, within(0.0));
    assertThat(cube.contains(v(1, 1, 1))).isTrue();
    assertThat(cube.contains(v(1, 1, 1.001))).isFalse();

    Plane[] shaft = {
      new Plane().set(v(0, 0, 0), v(0, 0, 1)),
      new Plane().set(v(0, 0, 0), v(1, 0, 0)),
      new Plane().set(v(1, 1, 0), v(-1, 0, 0)),
      new Plane(),
      new Plane().set(v(1, 1, 0), v(0, -1, 0))
    };
    assertThat(cube.setPlanes(shaft).contains(v(1, 1, 1e9))).isTrue();
    assertThat(cube.contains(v(1, 1.001, 5))).isFalse();
  }

  @Test
  void planesThatFormNoFrustumAreRefusedAndChangeNothing() {
    Frustum frustum = new Frustum().setPlanes(CUBE);
    double[] before = frustum.planes(new double[24]);
    double[][] edits = {
      {2, -2}, // near faces outward
      {11, -1}, // left and right are inside out
      {11, 0}, // no width
      {10, -2}, // right crosses left before the far plane
      {10, -0.1, 23, ENDLESS}, // and in an endless one
      {20, -2}, // far cuts the near face
      {22, 1}, // far faces outward
      {8, 0, 9, -1, 16, -1, 17, 0}, // right and top are swapped
      {4, 0},
      {5, Double.NaN},
      {7, ENDLESS},
      {23, -ENDLESS}
    };
    for (double[] edit : edits) {
      double[] planes = CUBE.clone();
      for (int i = 0; i < edit.length; i += 2) {
        planes[(int) edit[i]] = edit[i + 1];
      }
      assertRefused("planes", () -> frustum.setPlanes(planes));
    }
    assertRefused("planes", () -> frustum.setPlanes(new double[20]));
    assertRefused("planes", () -> frustum.setPlanes(new Plane[4]));
    assertNullRefused("planes", () -> frustum.setPlanes(new Plane[6]));
    assertRefused("dest", () -> frustum.edges(new double[27]));
    assertThat(frustum.planes(new double[24])).isEqualTo(before);
  }

  @Test
  void aBadCameraIsRefusedAndLeavesTheFrustumUnset() {
    Frustum frustum = new Frustum();
    Vector3d eye = v(0, 0, 0);
    Quaternionf turn = new Quaternionf();
    assertRefused("eye", () -> frustum.setCamera(v(Double.NaN, 0, 0), turn, 1, 1, 0, 1));
    assertRefused(
        "rotation", () -> frustum.setCamera(eye, new Quaternionf(0, 0, 0, 0), 1, 1, 0, 1));
    assertRefused("fieldOfView", () -> frustum.setCamera(eye, turn, 90, 1, 0, 1));
    assertRefused("aspect", () -> frustum.setCamera(eye, turn, 1, 0, 0, 1));
    assertRefused("near", () -> frustum.setCamera(eye, turn, 1, 1, -1, 1));
    assertRefused("far", () -> frustum.setCamera(eye, turn, 1, 1, 2, 2));
    assertRefused("direction", () -> frustum.setCamera(eye, eye, v(0, 1, 0), 1, 1, 0, 1));
    assertRefused("up", () -> frustum.setCamera(eye, v(1, 2, 3), v(-.1, -.2, -.3), 1, 1, 0, 1));
    assertThat(frustum.isSet()).isFalse();
    assertThatIllegalStateException().isThrownBy(() -> frustum.planes(new double[24]));
    assertThat(frustum.setCamera(eye, turn, 1, 1, 0, 1).isSet()).isTrue();
  }
}
