package dev.graze.walking;

import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.Move;
import dev.graze.Query;
import dev.graze.Walker;
import dev.graze.World;
import dev.graze.reference.Hit;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Hull;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Blocks;
import dev.graze.testing.Surfaces;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Steps, slopes and tight places whose outcomes are known, for a capsule and for a box. */
@AnyWidth
@ParameterizedClass
@ValueSource(booleans = {false, true})
class KnownMovesTest {
  private static final double SKIN = 0.01;

  /** The height of the centre of a walker that stands at height 0. */
  private static final double STANDING = 0.9 + SKIN;

  private final World world = new World();
  private final Query query = world.newQuery();
  private final long floor = world.addStatic(new Box(50, 1, 50), new Vector3d(0, -1, 0));
  private final Vector3d position = new Vector3d(0, STANDING, 0);
  private final Walker walker;

  KnownMovesTest(boolean box) {
    walker =
        Walker.of(box ? new Box(0.4f, 0.9f, 0.4f) : new Capsule(0.4f, 0.5f))
            .withStepHeight(0.3)
            .withSkin(SKIN);
  }

  private Move move(double x, double y, double z) {
    Move move = query.moveAndSlide(walker, position, new Vector3d(x, y, z));
    move.position(position);
    return move;
  }

  /** Walks along X under gravity, and returns in how many of the steps it was in the air. */
  private int walk(double distance, double speed) {
    int airborne = 0;
    for (long left = Math.round(Math.abs(distance) / speed); left > 0; left--) {
      airborne += move(Math.copySign(speed, distance), -0.01, 0).isGrounded() ? 0 : 1;
    }
    return airborne;
  }

  /** Adds a solid whose outline in X and Y is the convex hull of some corners. */
  private long addPrism(double... corners) {
    List<Vec> points = new ArrayList<>();
    for (int at = 0; at < corners.length; at += 2) {
      points.add(new Vec(corners[at], corners[at + 1], -20));
      points.add(new Vec(corners[at], corners[at + 1], 20));
    }
    return world.addStatic(new Hull(Surfaces.coordinates(points)), new Vector3d());
  }

  @Test
  void itSlidesAlongAWallAndSaysWhatItMet() {
    long wall = addPrism(1, 0, 2, 0, 1, 5, 2, 5);
    world.setUserData(floor, 5);
    Move move = move(1, -0.1, 1);
    assertThat(position.distance(0.59, STANDING, 1)).isLessThan(1e-4);
    assertThat(move.ground()).isEqualTo(floor);
    assertThat(move.groundUserData()).isEqualTo(5);
    assertThat(move.groundNormal(new Vector3f()).y).isOne();
    assertThat(move.groundPoint(new Vector3d()).y).isCloseTo(0, within(1e-6));
    assertThat(Hit.bodies(move.hits())).containsExactly(wall, floor);
    assertThat(move.hits().normal(0, new Vector3f()).x).isCloseTo(-1, within(1e-6f));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.005, 0.08, 0.5})
  void itClimbsStairsAndFollowsThemDown(double speed) {
    for (int step = 1; step <= 10; step++) {
      addPrism(0.7 + 0.3 * step, 0, 20, 0, 0.7 + 0.3 * step, 0.3 * step, 20, 0.3 * step);
    }
    assertThat(walk(10, speed)).isZero();
    assertThat(position.y).isCloseTo(3 + STANDING, within(SKIN));
    assertThat(position.x).isGreaterThan(6);
    assertThat(walk(-15, Math.min(speed, 0.2))).isZero();
    assertThat(position.y).isCloseTo(STANDING, within(SKIN));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.005, 0.08, 0.5, 1.6})
  void itClimbsABevelledKerbButNotAHigherLedge(double speed) {
    addPrism(1, 0, 1.1, 0.25, 20, 0.25, 20, 0);
    addPrism(4, 0, 4, 0.58, 20, 0.58, 20, 0);
    var _ = walk(8, speed);
    assertThat(position.y).isCloseTo(0.25 + STANDING, within(SKIN));
    assertThat(position.x).isCloseTo(3.6, within(0.02));
  }

  @Test
  void itKeepsItsHeadingUpASlopeWithinTheLimitAndStandsStillOnIt() {
    addPrism(1, 0, 21, 20, 21, 0);
    for (int i = 0; i < 50; i++) {
      assertThat(move(0.1, -0.05, 0.1).isGrounded()).isTrue();
    }
    assertThat(position.x).isCloseTo(5, within(1e-3));
    assertThat(position.z).isCloseTo(5, within(1e-3));
    var before = new Vector3d(position);
    assertThat(move(0, -1, 0).isGrounded()).isTrue();
    assertThat(position.distance(before)).isLessThan(SKIN);
    assertThat(walk(-5, 0.2)).isZero();
  }

  @Test
  void itCannotClimbASteeperSlopeAndSlidesDownIt() {
    addPrism(1, 0, 11, 12, 11, 0);
    var _ = walk(10, 0.1);
    assertThat(position.y).isCloseTo(STANDING, within(SKIN));
    position.set(5, 8, 0);
    assertThat(move(0, -3, 0).isGrounded()).isFalse();
    assertThat(position.x).isLessThan(4.9);
    assertThat(move(0, -30, 0).ground()).isEqualTo(floor);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.5, 1, 1.7})
  void aBumpIsNoSkiJump(double speed) {
    addPrism(2.9, 0, 2.9, 0.1, 3.1, 0.1, 3.1, 0);
    addPrism(6, 0, 6.1, 0.1, 6.1, 0);
    addPrism(7.5, 0, 7.5, 0.45, 9, 0.45, 9, 0);
    assertThat(walk(12, speed)).isZero();
    assertThat(position.x).isCloseTo(7.1, within(0.02));
    assertThat(position.y).isCloseTo(STANDING, within(SKIN));
  }

  @Test
  void atSpeedItStillClimbsAKerbThatLeadsOntoARamp() {
    addPrism(1, 0, 1, 0.25, 21, 15, 21, 0);
    assertThat(walk(8, 1)).isZero();
    assertThat(position.x).isGreaterThan(6);
  }

  @Test
  void squeezedAgainstASurfaceItStaysOnItsSide() {
    world.remove(floor);
    List<Vec> room = new ArrayList<>(Surfaces.floor(20, 2));
    room.addAll(Surfaces.tiles(Vec.ZERO, Vec.Y.times(9), Vec.Z.times(20), 2));
    world.addStatic(Surfaces.soup(room), new Vector3d(0, 0, -10));
    long pusher = world.add(walker.shape(), new Vector3d(0.8, STANDING, 0));
    position.x = 0.41;
    assertThat(move(0, -0.01, 0).isStuck()).isFalse();
    assertThat(position.x).isGreaterThan(0.4);
    world.setShape(pusher, new Box(2000, 0.5f, 2000));
    world.setPosition(pusher, new Vector3d(0, 2.2, 0));
    position.set(5, STANDING, 0);
    assertThat(move(0, -0.01, 0).isStuck()).isTrue();
    assertThat(position.y).isGreaterThan(0.89);
    assertThat(position.x).isPositive();
  }

  @Test
  void pressedAgainstAWallByAnotherItStaysOnTheFloor() {
    addPrism(-2, 0, -1, 0, -2, 6, -1, 6);
    world.add(walker.shape(), new Vector3d(0.1, STANDING, 0.07));
    position.x = -0.59;
    assertThat(move(-0.16, -0.01, 0).isStuck()).isFalse();
    assertThat(position.y).isCloseTo(STANDING, within(SKIN));
  }

  @Test
  void aSteepGrooveBearsIt() {
    addPrism(0, 1, 3, 9, 3, 1);
    addPrism(0, 1, -3, 9, -3, 1);
    position.y = 8;
    assertThat(move(0.3, -9, 0).isGrounded()).isTrue();
    assertThat(position.x).isCloseTo(0, within(SKIN));
    move(0, -0.1, 1);
    assertThat(position.z).isCloseTo(1, within(1e-6));
  }

  @Test
  void aJumpLeavesTheGroundAndEndsAtACeiling() {
    addPrism(-5, 2.5, 5, 2.5, -5, 3, 5, 3);
    Move move = move(0, 0.1, 0);
    assertThat(move.ground()).isZero();
    assertThatIllegalStateException().isThrownBy(move::groundPart);
    assertThat(move(0, -0.01, 0).isGrounded()).as("no snap in the air").isFalse();
    move(0, 5, 0);
    assertThat(position.y).isCloseTo(2.5 - STANDING, within(1e-6));
  }

  @Test
  void itFitsThroughACorridorWithLessThanASkinToSpare() {
    world.addStatic(new Box(20, 5, 1), new Vector3d(0, 0, 1.402));
    world.addStatic(new Box(20, 5, 1), new Vector3d(0, 0, -1.402));
    var _ = walk(10, 0.1);
    assertThat(position.distance(10, STANDING, 0)).isLessThan(0.003);
  }

  @Test
  void itWorksItsWayOutOfSolidsSurfacesAndVoxels() {
    position.y = -0.5;
    assertThat(move(0, 0, 0).isGrounded()).isTrue();
    assertThat(position.distance(0, STANDING, 0)).isLessThan(1e-6);
    world.addStatic(Surfaces.level(20, 100), new Vector3d(-10, 0.5, -10));
    move(0, 0, 0);
    assertThat(position.distance(0, 0.5 + STANDING, 0)).isLessThan(0.25);
    world.addStatic(Blocks.of(12, (_, y, _) -> y < 6 ? Blocks.FULL : 0), new Vector3d());
    assertThat(move(0, -3, 0).isStuck()).isFalse();
    assertThat(position.y).isCloseTo(6 + STANDING, within(SKIN));
  }

  @Test
  void itsUpTurnsWithItsRotation() {
    long wall = addPrism(2, 0, 3, 0, 2, 9, 3, 9);
    position.y = 3;
    var upIsMinusX = new Quaternionf().rotationZ((float) (Math.PI / 2));
    Move move = query.moveAndSlide(walker, position, upIsMinusX, new Vector3d(5, 1, 0));
    assertThat(move.ground()).isEqualTo(wall);
    assertThat(move.position(position).distance(2 - STANDING, 4, 0)).isLessThan(1e-4);
  }

  @Test
  void badInputIsNamed() {
    assertRefused("motion", () -> move(Double.NaN, 0, 0));
    Move last = move(1, 0, 0);
    position.x = 500;
    assertRefused("motion", () -> move(1e6, 0, 0));
    assertThat(last.position(position).x).isOne();
    assertRefused("shape", () -> Walker.of(new Sphere(1)));
    assertRefused("slopeLimit", () -> walker.withSlopeLimit(45));
    assertRefused("skin", () -> walker.withSkin(0));
  }
}
