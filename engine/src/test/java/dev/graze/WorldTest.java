package dev.graze;

import static dev.graze.testing.Placed.upright;
import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.graze.reference.Contact;
import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Defaults, limits and the life of a world. */
@AnyWidth
class WorldTest {
  private static final Box CUBE = new Box(1, 1, 1);

  @AutoClose private final World world = new World();

  @Test
  void aWorldHasNoResultsBeforeItsFirstTick() {
    world.add(CUBE, new Vector3d());
    world.add(CUBE, new Vector3d());
    assertThat(List.of(world.contacts(), world.begun(), world.ended()))
        .allMatch(pairs -> pairs.size() == 0);
  }

  @Test
  void aBodyIsUprightUnlessTurned() {
    long moving = world.add(CUBE, new Vector3d());
    long fixed = world.addStatic(CUBE, new Vector3d());
    assertThat(world.rotation(moving, new Quaternionf(1, 1, 1, 1))).isEqualTo(new Quaternionf());
    assertThat(world.rotation(fixed, new Quaternionf(1, 1, 1, 1))).isEqualTo(new Quaternionf());
    assertThat(world.isStatic(moving)).isFalse();
    assertThat(world.isStatic(fixed)).isTrue();
  }

  @Test
  void filtersMustAcceptEachOther() {
    assertThat(new Filter(1L << 63, 2).accepts(new Filter(2, 1L << 63))).isTrue();
    assertThat(new Filter(1, 2).accepts(new Filter(2, 2))).isFalse();
    assertThat(new Filter(2, 2).accepts(new Filter(1, 2))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(floats = {Float.MIN_VALUE, 1e-30f, 0.4999f, 3, 1e30f, Float.MAX_VALUE})
  void aQuaternionOfAnyLengthIsNormalised(float part) {
    long single = world.add(CUBE, new Vector3d(), new Quaternionf(part, -part, part, part));
    long bulk = world.add(CUBE, new Vector3d());
    world.setPoses(new long[] {bulk}, new double[3], new float[] {part, -part, part, part}, 1);
    for (long body : new long[] {single, bulk}) {
      Quaternionf rotation = world.rotation(body, new Quaternionf());
      assertThat(rotation.equals(new Quaternionf(0.5f, -0.5f, 0.5f, 0.5f), 1e-6f))
          .as("%s", rotation)
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, -Float.MIN_VALUE, 2 * Shape.MAX_SIZE})
  void aBadSizeIsRefused(float bad) {
    assertRefused("radius", () -> new Sphere(bad));
    assertRefused("halfX", () -> new Box(bad, 1, 1));
    assertRefused("halfY", () -> new Box(1, bad, 1));
    assertRefused("halfZ", () -> new Box(1, 1, bad));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -1, Integer.MAX_VALUE})
  void aBadThreadCountIsRefused(int threads) {
    assertRefused("threads", () -> WorldOptions.DEFAULT.withThreads(threads));
  }

  @Test
  void theLargestShapesWorkInTheFarthestCorners() {
    float size = Shape.MAX_SIZE;
    try (CheckedWorld checked = new CheckedWorld()) {
      for (double far : new double[] {World.MAX_COORDINATE, -World.MAX_COORDINATE}) {
        checked.add(upright(new Box(size, size, size), far, far, far));
        checked.add(upright(new Sphere(size), far, far, far - Math.copySign(size, far)));
        checked.add(upright(CUBE, far, far, far - Math.copySign(0.5 * size, far)));
      }
      assertThat(checked.tick()).hasSize(6);
    }
  }

  @Test
  void resultsRefuseAnIndexPastTheirSize() {
    try (CheckedWorld checked = new CheckedWorld()) {
      checked.addAll(List.of(upright(CUBE, 0, 0, 0), upright(new Sphere(1), 1, 0, 0)));
      Contact only = checked.tick().getFirst();
      Contacts contacts = checked.world().contacts();
      for (int bad : new int[] {-1, 1}) {
        assertThatIndexOutOfBoundsException().isThrownBy(() -> contacts.a(bad));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> contacts.userDataB(bad));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> contacts.depth(bad));
        assertThatIndexOutOfBoundsException()
            .isThrownBy(() -> contacts.normal(bad, new Vector3f()));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> contacts.manifoldSize(bad));
      }
      assertThatIndexOutOfBoundsException()
          .isThrownBy(() -> contacts.manifoldDepth(0, only.manifold().size()));
      assertThatIndexOutOfBoundsException().isThrownBy(() -> checked.world().ended().a(0));
    }
  }

  @Test
  void askingForAManifoldNamesTheOption() {
    world.add(CUBE, new Vector3d());
    world.add(CUBE, new Vector3d());
    Contacts contacts = world.detect();
    assertThatIllegalStateException()
        .isThrownBy(() -> contacts.manifoldSize(0))
        .withMessageContaining("withManifolds");
  }

  @Test
  void aClosedWorldSaysSo() {
    long body = world.add(CUBE, new Vector3d());
    world.close();
    List<Runnable> calls =
        List.of(
            world::detect,
            () -> world.add(CUBE, new Vector3d()),
            () -> world.remove(body),
            () -> world.setPosition(body, new Vector3d()),
            () -> world.setPositions(new long[] {body}, new double[3], 1));
    for (Runnable call : calls) {
      assertThatIllegalStateException().isThrownBy(call::run).withMessageContaining("closed");
    }
  }

  @Test
  void boundsFollowATeleportThatTurns() {
    var own = new World();
    long bar = own.add(new Box(3, 1, 1), new Vector3d());
    own.teleport(bar, new Vector3d(10, 0, 0), new Quaternionf(0, 0, 1, 1));
    var min = new Vector3d();
    var max = new Vector3d();
    own.bounds(bar, min, max);
    assertThat(min.distance(9, -3, -1) + max.distance(11, 3, 1)).isLessThan(1e-3);
  }
}
