package dev.graze;

import static dev.graze.reference.Hit.bodies;
import static dev.graze.reference.Hit.readAll;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.graze.geometry.Frustum;
import dev.graze.reference.Hit;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Exact touches and ties, which a reference with a tolerance cannot judge. */
@ParameterizedClass
@ValueSource(doubles = {0, 30_000_000})
class KnownQueriesTest {
  private static final double UNLIMITED = Double.POSITIVE_INFINITY;
  private static final Box CUBE = new Box(1, 1, 1);
  private static final Sphere BALL = new Sphere(1);
  private static final Vector3d EAST = new Vector3d(1, 0, 0);
  private static final Vec WEST = new Vec(-1, 0, 0);

  private final World world = new World();
  private final Query query = world.newQuery();
  private final double shift;

  KnownQueriesTest(double shift) {
    this.shift = shift;
  }

  private Vector3d at(double x, double y, double z) {
    return new Vector3d(x + shift, y - shift, z + shift);
  }

  private Hit hit(long body, double distance, Vec normal, Vector3d point) {
    return new Hit(body, distance, 0, normal, Vec.of(point));
  }

  @Test
  void aRayGivesBodyDistancePointAndNormal() {
    long far = world.add(BALL, at(10, 0, 0));
    long near = world.add(CUBE, at(5, 0.5, 0));
    world.setUserData(near, 42);
    assertThat(readAll(query.rayAll(at(0, 0, 0), new Vector3d(7, 0, 0), UNLIMITED)))
        .containsExactly(hit(near, 4, WEST, at(4, 0, 0)), hit(far, 9, WEST, at(9, 0, 0)));
    Hits hits = query.rayClosest(at(0, 0, 0), EAST, 16);
    assertThat(hits.userData(0)).isEqualTo(42);
    assertThat(hits.fraction(0)).isEqualTo(0.25);
  }

  @Test
  void aRangeIncludesItsEnd() {
    for (Shape shape : List.of(BALL, CUBE)) {
      long body = world.add(shape, at(5, 0, 0));
      assertThat(query.rayClosest(at(0, 0, 0), EAST, 4).fraction(0)).isEqualTo(1);
      assertThat(query.rayAny(at(0, 0, 0), EAST, 3.99999)).isFalse();
      assertThat(query.rayAny(at(4, 0, 0), EAST, 0)).isTrue();
      assertThat(query.nearest(at(0, 0, 0), 4).distance(0)).isEqualTo(4);
      assertThat(bodies(query.nearest(at(0, 0, 0), 3.99999))).isEmpty();
      assertThat(bodies(query.inFieldOfView(at(0, 0, 0), EAST, 0, 5))).containsExactly(body);
      assertThat(bodies(query.inFieldOfView(at(0, 0, 0), EAST, 3, 4.99999))).isEmpty();
      world.remove(body);
    }
  }

  @Test
  void aRayFromInsideOrOnASolidHitsAtZero() {
    long cube = world.add(CUBE, at(0, 0, 0));
    long ball = world.add(BALL, at(0, 0, 0));
    for (double x : new double[] {-1, 0, 0.5, 1}) {
      assertThat(readAll(query.rayAll(at(x, 0, 0), EAST, 10)))
          .containsExactly(hit(cube, 0, WEST, at(x, 0, 0)), hit(ball, 0, WEST, at(x, 0, 0)));
    }
    assertThat(query.rayAny(at(1.00001, 0, 0), EAST, UNLIMITED)).isFalse();
  }

  /** Each ray runs along the edge that four rows of cubes share. */
  @Test
  void raysAlongFacesAndEdgesHitEveryCubeInOrder() {
    List<Long> cubes = new ArrayList<>();
    for (int i = 0; i < 6 * 6 * 6; i++) {
      cubes.add(world.add(CUBE, at(2 * (i % 6), 2 * (i / 6 % 6), 2 * (i / 36))));
    }
    int[] strides = {1, 6, 36};
    for (int axis = 0; axis < 3; axis++) {
      for (double away : new double[] {2, -12, 1e9, -1e9}) {
        Vector3d origin = new Vector3d(1).setComponent(axis, -away).add(at(0, 0, 0));
        Hits hits = query.rayAll(origin, new Vector3d().setComponent(axis, away), UNLIMITED);
        List<Long> expected = new ArrayList<>();
        for (int layer = 0; layer < 6; layer++) {
          int first = strides[axis] * (away > 0 ? layer : 5 - layer);
          int u = strides[(axis + 1) % 3];
          int v = strides[(axis + 2) % 3];
          Stream.of(0, u, v, u + v).sorted().forEach(i -> expected.add(cubes.get(first + i)));
        }
        assertThat(bodies(hits)).isEqualTo(expected);
        assertThat(hits.distance(0)).isEqualTo(away > 0 ? away - 1 : -away - 11);
      }
    }
    assertThat(query.rayAny(at(-5, 11.0001, 0), EAST, UNLIMITED)).isFalse();
  }

  @Test
  void aRayHitsATangentBallAPlateAndAPoint() {
    long ball = world.add(BALL, at(2, 1, 0));
    long plate = world.add(new Box(0, 1, 1), at(4, 0, 0));
    long edgeOn = world.add(new Box(1, 0, 1), at(7, 0, 0));
    long point = world.add(new Sphere(0), at(9, 0, 0));
    assertThat(readAll(query.rayAll(at(0, 0, 0), EAST, 9)))
        .extracting(Hit::body, Hit::distance)
        .containsExactly(
            tuple(ball, 2.0), tuple(plate, 4.0), tuple(edgeOn, 6.0), tuple(point, 9.0));
  }

  /** There are more of them than a new buffer holds, and they do not lie in the handles' order. */
  @Test
  void tiesGoToTheLowestHandleAndNoHitIsDropped() {
    List<Long> all = new ArrayList<>();
    for (int i = 0; i < 1500; i++) {
      all.add(world.add(new Box(1, 64, 64), at(5, i * 37 % 101 - 50, i * 11 % 97 - 48)));
    }
    List<Long> first = all.subList(0, 1);
    assertThat(bodies(query.rayClosest(at(0, 0, 0), EAST, UNLIMITED))).isEqualTo(first);
    assertThat(bodies(query.cast(BALL, at(0, 0, 0), new Vector3d(9, 0, 0)))).isEqualTo(first);
    assertThat(bodies(query.cast(CUBE, at(5, 0, 0), EAST))).isEqualTo(first);
    assertThat(bodies(query.nearest(at(0, 0, 0), UNLIMITED))).isEqualTo(first);
    assertThat(bodies(query.nearest(at(0, 0, 0), 4, 700))).isEqualTo(all.subList(0, 700));
    assertThat(bodies(query.nearest(at(0, 0, 0), 4, Integer.MAX_VALUE))).isEqualTo(all);
    assertThat(bodies(world.newQuery().rayAll(at(0, 0, 0), EAST, 4))).isEqualTo(all);
    assertThat(bodies(world.newQuery().overlap(at(4, 0, 0)))).isEqualTo(all);
    assertThat(bodies(world.newQuery().contacts(BALL, at(4, 0, 0)))).isEqualTo(all);
  }

  @Test
  void touchingCountsAsOverlap() {
    long cube = world.add(CUBE, at(0, 0, 0));
    for (double gap : new double[] {0, 0.0001}) {
      List<Long> expected = gap == 0 ? List.of(cube) : List.of();
      assertThat(bodies(query.overlap(at(1 + gap, 1, -1)))).isEqualTo(expected);
      assertThat(bodies(query.overlap(BALL, at(2 + gap, 1, 1)))).isEqualTo(expected);
      assertThat(bodies(query.overlap(CUBE, at(2 + gap, 2, 2)))).isEqualTo(expected);
      assertThat(bodies(query.contacts(CUBE, at(2 + gap, 0, 0)))).isEqualTo(expected);
      assertThat(bodies(query.overlapBox(at(1 + gap, 1, 1), at(3, 3, 3)))).isEqualTo(expected);
      assertThat(bodies(query.overlapBox(at(1 + gap, 0, 0), at(1 + gap, 0, 0))))
          .isEqualTo(expected);
    }
  }

  @Test
  void aColumnOfAnyHeightIsAsSharpAsASmallBox() {
    long inside = world.add(BALL, at(10.999, 7, 0));
    long turned = world.add(CUBE, at(-1.413, -7, 0), new Quaternionf().rotationY(0.7854f));
    world.add(BALL, at(11.001, 0, 0));
    world.add(BALL, at(10.71, 0, 10.71));
    world.add(CUBE, at(-1.001, 0, 0));
    for (double height : new double[] {1e8, World.MAX_COORDINATE}) {
      Vector3d min = at(0, 0, -10).setComponent(1, -height);
      Vector3d max = at(10, 0, 10).setComponent(1, height);
      assertThat(bodies(query.overlapBox(min, max))).containsExactly(inside, turned);
    }
  }

  @Test
  void aCastStopsWhereItFirstTouches() {
    long wall = world.add(new Box(0, 5, 5), at(6, 0, 0));
    for (Shape shape : List.of(BALL, CUBE)) {
      Hits hits = query.cast(shape, at(0, 0, 0), new Vector3d(20, 0, 0));
      assertThat(bodies(hits)).containsExactly(wall);
      assertThat(hits.fraction(0)).isCloseTo(0.25, within(1e-6));
      assertThat(readAll(hits).getFirst().normal()).isEqualTo(WEST);
      assertThat(bodies(query.cast(shape, at(0, 0, 0), new Vector3d(5, 0, 0)))).hasSize(1);
      assertThat(bodies(query.cast(shape, at(0, 0, 0), new Vector3d(4.999, 0, 0)))).isEmpty();
      assertThat(bodies(query.cast(shape, at(4.999, 9, 0), new Vector3d(0, -20, 0)))).isEmpty();
      assertThat(bodies(query.cast(shape, at(0, 0, 0), new Vector3d()))).isEmpty();
    }
  }

  @Test
  void aCastThatStartsInContactHitsAtZeroWhicheverWayItMoves() {
    long cube = world.add(CUBE, at(0, 0, 0));
    for (double x : new double[] {-2, -1.5}) {
      for (Vector3d motion : List.of(EAST, new Vector3d(-3, 0, 0), new Vector3d())) {
        Hits hits = query.cast(BALL, at(x, 0, 0), motion);
        assertThat(readAll(hits)).containsExactly(hit(cube, 0, WEST, at(-1, 0, 0)));
        assertThat(hits.fraction(0)).isZero();
      }
    }
  }

  @Test
  void nearestGoesBySurfacesAndNotByCentres() {
    long ball = world.add(BALL, at(0, 4, 0));
    long wall = world.add(new Box(50, 50, 50), at(52, 0, 0));
    assertThat(readAll(query.nearest(at(0, 0, 0), UNLIMITED, 5)))
        .containsExactly(
            hit(wall, 2, WEST, at(2, 0, 0)), hit(ball, 3, new Vec(0, -1, 0), at(0, 3, 0)));
  }

  /** The ball beside an edge is in front of, or across, every plane. */
  @Test
  void aFrustumFindsWhatTouchesItAndNothingBesideItsEdges() {
    long touching = world.add(BALL, at(0, 0, -11));
    long around = world.add(new Sphere(500), at(0, 0, 0));
    world.add(BALL, at(11.2, 11.2, -10));
    world.add(BALL, at(0, 0, 0.001));
    Frustum view = new Frustum().setCamera(at(0, 0, 0), new Quaternionf(), Math.PI / 2, 1, 1, 10);
    assertThat(bodies(query.inFrustum(view))).containsExactly(touching, around);
  }
}
