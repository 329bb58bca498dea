package dev.graze;

import static dev.graze.testing.Refusal.assertNullRefused;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Layout;
import dev.graze.testing.Placed;
import dev.graze.testing.PoseArrays;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Bad input is refused by name. After each test the world must be as it was before. */
class BadInputTest {
  static final double[] BAD_COORDINATES = {
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Math.nextUp(World.MAX_COORDINATE),
    Math.nextDown(-World.MAX_COORDINATE)
  };

  static final List<Quaternionf> BAD_ROTATIONS =
      List.of(
          new Quaternionf(0, 0, 0, 0),
          new Quaternionf(Float.NaN, 0, 0, 1),
          new Quaternionf(0, 0, Float.NEGATIVE_INFINITY, 1),
          new Quaternionf(0, 1, 0, Float.NaN));

  private static final int COUNT = 37;
  private static final Sphere BALL = new Sphere(1);

  /** A twin world gets none of the bad calls, and must still agree afterwards. */
  @AutoClose private final CheckedWorld checked = new CheckedWorld(WorldOptions.DEFAULT, 1);

  private final World world = checked.world();
  private final Draw draw = new Draw(1);
  private final List<Placed> poses = Layout.UNIFORM.bodies(draw, COUNT);
  private final double[] positions = PoseArrays.positions(poses);
  private final float[] rotations = PoseArrays.rotations(poses);
  private final Vector3d position = new Vector3d(1, 2, 3);
  private final Quaternionf rotation = draw.rotation();
  private long[] bodies;
  private long body;
  private long longGone;
  private long justRemoved;

  @BeforeEach
  void fill() {
    longGone = checked.add(poses.getFirst());
    checked.remove(longGone);
    for (int tick = 0; tick < 3; tick++) {
      checked.tick();
    }
    checked.addAll(Layout.UNIFORM.bodies(draw, COUNT + 1));
    checked.tick();
    justRemoved = checked.handles().getLast();
    checked.remove(justRemoved);
    bodies = checked.handles().stream().mapToLong(handle -> handle).toArray();
    body = bodies[0];
  }

  @AfterEach
  void nothingChanged() {
    checked.checkBodies();
    checked.add(poses.getFirst());
    assertThat(checked.tick()).isNotEmpty();
  }

  private long[] badHandles() {
    return new long[] {longGone, justRemoved, 0, -1, Long.MIN_VALUE, Long.MAX_VALUE, body + 1_000};
  }

  @AnyWidth
  @ParameterizedTest
  @FieldSource("BAD_COORDINATES")
  void aBadPosition(double bad) {
    for (int axis = 0; axis < 3; axis++) {
      Vector3d where = new Vector3d().setComponent(axis, bad);
      assertRefused("position", () -> world.add(BALL, where));
      assertRefused("position", () -> world.addStatic(BALL, where, rotation));
      assertRefused("position", () -> world.setPosition(body, where));
      assertRefused("position", () -> world.setPose(body, where, rotation));
    }
  }

  @AnyWidth
  @ParameterizedTest
  @FieldSource("BAD_ROTATIONS")
  void aBadRotation(Quaternionf bad) {
    assertRefused("rotation", () -> world.add(BALL, position, bad));
    assertRefused("rotation", () -> world.addStatic(BALL, position, bad));
    assertRefused("rotation", () -> world.setRotation(body, bad));
    assertRefused("rotation", () -> world.setPose(body, position, bad));
  }

  @AnyWidth
  @Test
  void aStaleOrNeverIssuedHandle() {
    for (long bad : badHandles()) {
      assertThat(world.contains(bad)).isFalse();
      assertRefused("body", () -> world.remove(bad));
      assertRefused("body", () -> world.shape(bad));
      assertRefused("body", () -> world.setShape(bad, BALL));
      assertRefused("body", () -> world.position(bad, new Vector3d()));
      assertRefused("body", () -> world.rotation(bad, new Quaternionf()));
      assertRefused("body", () -> world.setPosition(bad, position));
      assertRefused("body", () -> world.setRotation(bad, rotation));
      assertRefused("body", () -> world.setPose(bad, position, rotation));
      assertRefused("body", () -> world.isStatic(bad));
      assertRefused("body", () -> world.setStatic(bad, true));
      assertRefused("body", () -> world.isSensor(bad));
      assertRefused("body", () -> world.setSensor(bad, true));
      assertRefused("body", () -> world.filter(bad));
      assertRefused("body", () -> world.setFilter(bad, new Filter(0, 0)));
      assertRefused("body", () -> world.userData(bad));
      assertRefused("body", () -> world.setUserData(bad, 1));
      assertRefused("a", () -> world.isExcluded(bad, body));
      assertRefused("a", () -> world.setExcluded(bad, body, true));
      assertRefused("b", () -> world.setExcluded(body, bad, true));
    }
    assertRefused("a", () -> world.setExcluded(body, body, true));
  }

  @AnyWidth
  @Test
  void aNull() {
    assertNullRefused("shape", () -> world.add(null, position));
    assertNullRefused("position", () -> world.add(BALL, null));
    assertNullRefused("rotation", () -> world.add(BALL, position, null));
    assertNullRefused("shape", () -> world.setShape(body, null));
    assertNullRefused("rotation", () -> world.setPose(body, position, null));
    assertNullRefused("filter", () -> world.setFilter(body, null));
    assertNullRefused("bodies", () -> world.setPositions(null, positions, COUNT));
    assertNullRefused("positions", () -> world.setPositions(bodies, null, COUNT));
    assertNullRefused("rotations", () -> world.setPoses(bodies, positions, null, COUNT));
  }

  @Test
  void aBadCoordinateAnywhereInABulkCall() {
    for (int element = 0; element < positions.length; element++) {
      double[] bad = positions.clone();
      bad[element] = BAD_COORDINATES[element % BAD_COORDINATES.length];
      assertRefused("positions", () -> world.setPositions(bodies, bad, COUNT));
      assertRefused("positions", () -> world.setPoses(bodies, bad, rotations, COUNT));
    }
  }

  @Test
  void aBadRotationAnywhereInABulkCall() {
    for (int i = 0; i < COUNT; i++) {
      for (Quaternionf each : BAD_ROTATIONS) {
        float[] bad = rotations.clone();
        System.arraycopy(new float[] {each.x, each.y, each.z, each.w}, 0, bad, 4 * i, 4);
        assertRefused("rotations", () -> world.setPoses(bodies, positions, bad, COUNT));
      }
    }
  }

  @Test
  void aBadHandleAnywhereInABulkCall() {
    for (int i = 0; i < COUNT; i++) {
      for (long handle : badHandles()) {
        long[] bad = bodies.clone();
        bad[i] = handle;
        assertRefused("bodies", () -> world.setPositions(bad, positions, COUNT));
        assertRefused("bodies", () -> world.setPoses(bad, positions, rotations, COUNT));
      }
    }
  }

  @AnyWidth
  @Test
  void aShortArrayOrABadCount() {
    long[] fewBodies = Arrays.copyOf(bodies, COUNT - 1);
    double[] fewPositions = Arrays.copyOf(positions, 3 * COUNT - 1);
    float[] fewRotations = Arrays.copyOf(rotations, 4 * COUNT - 1);
    assertRefused("bodies", () -> world.setPositions(fewBodies, positions, COUNT));
    assertRefused("positions", () -> world.setPositions(bodies, fewPositions, COUNT));
    assertRefused("rotations", () -> world.setPoses(bodies, positions, fewRotations, COUNT));
    assertRefused("count", () -> world.setPositions(bodies, positions, -1));
    assertRefused("count", () -> world.setPoses(bodies, positions, rotations, Integer.MAX_VALUE));
  }

  @Test
  void whatLiesPastTheCountIsNotRead() {
    Placed placed = checked.placed(body);
    long[] handles = {body, longGone};
    double[] where = Arrays.copyOf(PoseArrays.positions(List.of(placed)), 6);
    where[3] = Double.NaN;
    world.setPoses(handles, where, Arrays.copyOf(PoseArrays.rotations(List.of(placed)), 8), 1);
    world.setPositions(handles, positions, 0);
  }
}
