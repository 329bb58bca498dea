package dev.graze.geometry;

import static dev.graze.geometry.Samples.assertNear;
import static dev.graze.geometry.Samples.at;
import static dev.graze.geometry.Samples.pack;
import static dev.graze.geometry.Samples.turn;
import static dev.graze.geometry.Samples.v;
import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.internal.hull.CloudKind;
import dev.graze.reference.Vec;
import dev.graze.testing.AnyWidth;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@AnyWidth
class FitsTest {
  private final Samples samples = new Samples();

  private List<Vec> draw(CloudKind kind, int count, boolean turned) {
    float[] p = kind.draw(samples.random, count, turned);
    return IntStream.range(0, count)
        .mapToObj(i -> new Vec(p[3 * i], p[3 * i + 1], p[3 * i + 2]))
        .toList();
  }

  private double[] posed(List<Vec> points) {
    Vec place = samples.place();
    Quaternionf rotation = samples.rotation();
    return pack(points.stream().map(point -> place.plus(turn(rotation, point))).toList());
  }

  @ParameterizedTest
  @EnumSource
  void everyFitContainsEveryPoint(CloudKind kind) {
    for (int count : new int[] {1, 2, 3, 40}) {
      List<Vec> cloud = draw(kind, count, false);
      double[] points = count == 3 ? pack(cloud) : posed(cloud);
      AlignedBox aligned = new AlignedBox().fit(points);
      OrientedBox oriented = new OrientedBox().fit(points);
      BoundingSphere centred = new BoundingSphere().fitAboutCentre(points);
      BoundingSphere minimum = new BoundingSphere().fitMinimum(points);
      for (int i = 0; i < count; i++) {
        Vector3d point = at(points, 3 * i).toJoml();
        assertThat(aligned.contains(point) && oriented.contains(point)).isTrue();
        assertThat(centred.contains(point) && minimum.contains(point)).isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void theMinimumSphereIsTheBestThroughAnyFourPoints(CloudKind kind) {
    for (int round = 0; round < 10; round++) {
      List<Vec> points = draw(kind, 2 + round, round % 2 == 0);
      double least = leastRadius(points);
      assertThat(new BoundingSphere().fitMinimum(pack(points)).radius())
          .isCloseTo(least, within(1e-7 * least));
    }
  }

  @Test
  void anEquilateralTriangleIsNotCentredBetweenItsFarthestPoints() {
    float[] corners = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    BoundingSphere sphere = new BoundingSphere().fitMinimum(corners);
    assertNear(sphere.centre(new Vector3d()), new Vec(1, 1, 1).times(1.0 / 3), 1e-15);
    assertThat(sphere.radius()).isCloseTo(Math.sqrt(2.0 / 3), within(1e-15));
    assertNear(sphere.fitAboutCentre(corners).centre(new Vector3d()), new Vec(0.5, 0.5, 0.5), 0);
    assertThat(sphere.radius()).isEqualTo(Math.sqrt(0.75));
    assertThat(new AlignedBox().fit(corners).volume()).isEqualTo(1);
  }

  @Test
  void manyPointsOnOneSphereOrCircleGiveIt() {
    for (CloudKind kind : List.of(CloudKind.SPHERE, CloudKind.DISC, CloudKind.CONE)) {
      List<Vec> points = draw(kind, 2000, false).stream().map(Vec::unit).toList();
      BoundingSphere sphere = new BoundingSphere().fitMinimum(posed(points));
      assertThat(sphere.radius()).isCloseTo(1, within(1e-7));
      assertThat(sphere.volume()).isCloseTo(4.18879, within(1e-5));
    }
  }

  @Test
  void aTurnedBoxIsRecoveredWhereverItsPointsAreDense() {
    for (Vec half : List.of(new Vec(1, 1, 1), new Vec(1, 2, 30), new Vec(0, 1, 2), Vec.Z)) {
      List<Vec> points = new ArrayList<>(Samples.corners(half));
      for (int i = 0; i < 100; i++) {
        points.add(half.times(samples.random.nextDouble()));
      }
      Vector3d found = new OrientedBox().fit(posed(points)).halfExtents(new Vector3d());
      assertThat(IntStream.range(0, 3).mapToDouble(found::get).sorted().toArray())
          .containsExactly(new double[] {half.x(), half.y(), half.z()}, within(2e-5));
    }
  }

  @Test
  void aFlatRectangleIsRecoveredInAnyPose() {
    for (int round = 0; round < 30; round++) {
      OrientedBox box = new OrientedBox().fit(posed(Samples.corners(new Vec(3, 4, 0))));
      assertThat(box.halfExtents(new Vector3d()).length()).isCloseTo(5, within(1e-5));
    }
  }

  @Test
  void aTetrahedronGetsTheCubeOnItsEdgesAndACylinderItsAxis() {
    List<Vec> tetrahedron =
        List.of(new Vec(1, 1, 1), new Vec(1, -1, -1), new Vec(-1, 1, -1), new Vec(-1, -1, 1));
    assertThat(new OrientedBox().fit(posed(tetrahedron)).volume()).isCloseTo(8, within(1e-4));
    float[] cylinder = CloudKind.CYLINDER.draw(samples.random, 2000, true);
    assertThat(new OrientedBox().fit(cylinder).volume()).isBetween(7.99, 8.0001);
  }

  @Test
  void noRandomRotationGivesAMuchSmallerBox() {
    for (int round = 0; round < 8; round++) {
      List<Vec> points = draw(CloudKind.GAUSSIAN, 4 + 3 * round, false);
      assertThat(new OrientedBox().fit(pack(points)).volume())
          .isLessThan(1.01 * leastVolume(points, 1500));
    }
  }

  @Test
  void badPointsAreRefusedAndChangeNothing() {
    double[] good = {0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2, 0};
    AlignedBox aligned = new AlignedBox().fit(good);
    OrientedBox oriented = new OrientedBox().fit(good);
    BoundingSphere sphere = new BoundingSphere().fitMinimum(good);
    for (float[] bad :
        new float[][] {{}, {1, 2, 3, 4}, {9, 9, 9, 0, Float.NaN, 0}, {0, 0, 2e12f}}) {
      assertRefused("points", () -> aligned.fit(bad));
      assertRefused("points", () -> oriented.fit(bad));
      assertRefused("points", () -> sphere.fitMinimum(bad));
      assertRefused("points", () -> sphere.fitAboutCentre(bad));
    }
    assertNullRefused("points", () -> oriented.fit((float[]) null));
    assertThat(aligned.max(new Vector3d())).isEqualTo(v(2, 2, 0));
    assertThat(oriented.halfExtents(new Vector3d())).isEqualTo(v(1, 1, 0));
    assertNear(sphere.centre(new Vector3d()), new Vec(1, 1, 0), 1e-15);
  }

  private double leastVolume(List<Vec> points, int tries) {
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < tries; i++) {
      Vec u = samples.vec().unit();
      Vec w = u.cross(samples.vec()).unit();
      double volume = 1;
      for (Vec axis : List.of(u, w, u.cross(w))) {
        DoubleSummaryStatistics span = points.stream().mapToDouble(axis::dot).summaryStatistics();
        volume *= span.getMax() - span.getMin();
      }
      least = Math.min(least, volume);
    }
    return least;
  }

  /** Tries the circumcentre of every two, three and four points. */
  private static double leastRadius(List<Vec> points) {
    List<Vec> centres = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      Vec origin = points.get(i);
      for (int j = 0; j < i; j++) {
        Vec a = points.get(j).minus(origin);
        centres.add(origin.plus(a.times(0.5)));
        for (int k = 0; k < j; k++) {
          Vec b = points.get(k).minus(origin);
          centres.add(origin.plus(meet(a, b, a.cross(b), 0)));
          for (int l = 0; l < k; l++) {
            Vec c = points.get(l).minus(origin);
            centres.add(origin.plus(meet(a, b, c, c.dot(c))));
          }
        }
      }
    }
    return centres.stream()
        .mapToDouble(c -> points.stream().mapToDouble(p -> p.minus(c).length()).max().orElseThrow())
        .filter(Double::isFinite)
        .min()
        .orElseThrow();
  }

  /** Returns the point halfway along a and b whose doubled dot product with c is given. */
  private static Vec meet(Vec a, Vec b, Vec c, double alongC) {
    return b.cross(c)
        .times(a.dot(a))
        .plus(c.cross(a).times(b.dot(b)))
        .plus(a.cross(b).times(alongC))
        .times(0.5 / a.dot(b.cross(c)));
  }
}
