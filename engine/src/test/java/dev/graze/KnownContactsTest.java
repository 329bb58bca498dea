package dev.graze;

import static dev.graze.testing.Placed.upright;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.reference.Contact;
import dev.graze.reference.PairJudge.ManifoldPoint;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Placed;
import java.util.List;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Contacts with closed forms, and what the reference leaves open: exact touches and manifolds. */
class KnownContactsTest {
  private static final double CLOSE = 1e-4;
  private static final float EIGHTH_TURN = (float) (Math.PI / 4);
  private static final Box CUBE = new Box(1, 1, 1);
  private static final Sphere BALL = new Sphere(1);
  private static final Placed FLOOR = upright(new Box(10, 1, 10), 0, -1, 0);

  private static List<Contact> contacts(Placed a, Placed b) {
    try (CheckedWorld world = new CheckedWorld()) {
      world.addAll(List.of(a, b));
      return world.tick();
    }
  }

  private static void assertNear(Vec actual, Vec expected) {
    assertThat(actual.minus(expected).length())
        .as("%s from %s", actual, expected)
        .isLessThan(CLOSE);
  }

  private static void assertManifold(Placed a, Placed b, Vec... expected) {
    for (Contact contact : List.of(contacts(a, b).getFirst(), contacts(b, a).getFirst())) {
      List<Vec> points = contact.manifold().stream().map(ManifoldPoint::point).toList();
      assertThat(points).hasSameSizeAs(expected);
      for (Vec point : expected) {
        assertThat(points).anySatisfy(each -> assertNear(each, point));
      }
    }
  }

  @Test
  void theNormalPointsFromAToBAndThePointLiesMidway() {
    Placed ball = upright(BALL, 3, 0.5, 4);
    Contact contact = contacts(FLOOR, ball).getFirst();
    assertThat(contact.depth()).isCloseTo(0.5, within(CLOSE));
    assertNear(contact.normal(), Vec.Y);
    assertNear(contact.point(), new Vec(3, -0.25, 4));
    assertNear(contacts(ball, FLOOR).getFirst().normal(), Vec.Y.times(-1));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 30_000_000, -30_000_000})
  void touchingCounts(double x) {
    Placed cube = upright(CUBE, x, 0, 0);
    assertThat(contacts(upright(BALL, x, 0, 0), upright(new Sphere(4), x + 3, 4, 0))).hasSize(1);
    assertThat(contacts(cube, upright(BALL, x + 2, 0, 0))).hasSize(1);
    assertThat(contacts(cube, upright(new Sphere(3), x + 2, 3, 3))).hasSize(1);
    assertThat(contacts(cube, upright(new Sphere(0), x + 1, 1, 1))).hasSize(1);
    assertThat(contacts(cube, upright(CUBE, x + 2, 0.5, 0))).hasSize(1);
    assertThat(contacts(cube, upright(CUBE, x + 2, 2, 0))).hasSize(1);
    assertThat(contacts(cube, upright(CUBE, x - 2, -2, 2))).hasSize(1);
  }

  @Test
  void flatShapesTouchEachOther() {
    Box plate = new Box(1, 0, 1);
    Placed point = upright(new Sphere(0), 1, 2, 3);
    assertThat(contacts(upright(plate, 0, 0, 0), upright(plate, 1.5, 0, 0.5))).hasSize(1);
    assertThat(contacts(upright(plate, 0, 0, 0), upright(plate, 0, 0.001, 0))).isEmpty();
    assertThat(contacts(point, point)).hasSize(1);
    assertThat(contacts(point, point.withShape(new Box(0, 0, 0)))).hasSize(1);
  }

  @Test
  void noMarginRoundsOrSwellsACorner() {
    Placed cube = upright(CUBE, 0, 0, 0);
    assertThat(contacts(cube, upright(CUBE, 1.999, 1.999, 1.999))).hasSize(1);
    assertThat(contacts(cube, upright(new Sphere(3), 2.001, 3, 3))).isEmpty();
  }

  @Test
  void aBoxOnItsFaceHasItsFourCorners() {
    assertManifold(
        FLOOR,
        upright(CUBE, 5, 0.9, 0),
        new Vec(4, -0.05, -1),
        new Vec(4, -0.05, 1),
        new Vec(6, -0.05, -1),
        new Vec(6, -0.05, 1));
  }

  @Test
  void anOverhangingBoxIsClippedToTheFloor() {
    assertManifold(
        FLOOR,
        upright(CUBE, 10.5, 0.9, 10),
        new Vec(9.5, -0.05, 9),
        new Vec(9.5, -0.05, 10),
        new Vec(10, -0.05, 9),
        new Vec(10, -0.05, 10));
  }

  @Test
  void aBoxOnItsEdgeHasBothEnds() {
    Placed tipped =
        upright(CUBE, 0, Math.sqrt(2) - 0.1, 0).turnedTo(new Quaternionf().rotationZ(EIGHTH_TURN));
    assertManifold(FLOOR, tipped, new Vec(0, -0.05, -1), new Vec(0, -0.05, 1));
  }

  @Test
  void crossedEdgesAndSpheresHaveOnePoint() {
    Placed lower = upright(CUBE, 0, 0, 0).turnedTo(new Quaternionf().rotationX(EIGHTH_TURN));
    Placed upper = upright(CUBE, 0.25, 2.7, 0.5).turnedTo(new Quaternionf().rotationZ(EIGHTH_TURN));
    assertManifold(lower, upper, new Vec(0.25, 1.35, 0));
    assertManifold(FLOOR, upright(BALL, 1, 0.8, 2), new Vec(1, -0.1, 2));
  }

  @Test
  void anOctagonOfOverlapKeepsFourPointsAroundItsCentre() {
    Placed twisted = upright(CUBE, 0, 1.9, 0).turnedTo(new Quaternionf().rotationY(EIGHTH_TURN));
    List<ManifoldPoint> manifold = contacts(upright(CUBE, 0, 0, 0), twisted).getFirst().manifold();
    assertThat(manifold).hasSize(4);
    for (Vec side : List.of(Vec.X, Vec.Z, Vec.X.times(-1), Vec.Z.times(-1))) {
      assertThat(manifold).anyMatch(each -> each.point().dot(side) > 0.4);
    }
  }
}
