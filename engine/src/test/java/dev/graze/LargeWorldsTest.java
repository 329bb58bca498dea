package dev.graze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.reference.Vec;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Layout;
import dev.graze.testing.Placed;
import dev.graze.testing.RandomEdits;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Worlds large enough for the broadphase to divide them and for threads to share them. Each runs on
 * one thread and on three, with the same bits.
 */
class LargeWorldsTest {
  private static CheckedWorld onOneAndThreeThreads() {
    return new CheckedWorld(WorldOptions.DEFAULT, 3);
  }

  @Test
  void hugeBodiesAmongSmallOnesMoveRestAndWake() {
    moveRestAndWake(Layout.HUGE_BODIES, 20_000, 6);
  }

  @AnyWidth
  @ParameterizedTest
  @CsvSource({
    "CLUSTERS, 20000, 6",
    "FAR_OUTLIERS, 20000, 6",
    "FLAT_IN_Y, 40000, 6",
    "FAR_FROM_THE_ORIGIN, 20000, 40"
  })
  void otherLayoutsMoveRestAndWake(Layout layout, int count, int quietTicks) {
    moveRestAndWake(layout, count, quietTicks);
  }

  private static void moveRestAndWake(Layout layout, int count, int quietTicks) {
    try (CheckedWorld world = onOneAndThreeThreads()) {
      RandomEdits edits = new RandomEdits(world, layout, count, count);
      assertThat(world.tick()).hasSizeGreaterThan(count / 10);
      world.settle();
      for (int tick = 0; tick < Effort.rounds(quietTicks); tick++) {
        edits.make(200);
        edits.nudgeOneIn(tick % 6 == 5 ? 10 : 200);
        world.tick();
      }
      edits.nudgeOneIn(1);
      world.tick();
      world.checkBodies();
    }
  }

  @AnyWidth
  @Test
  void aRestingWorldMayChangeItsFormAndPlaceAndDwindle() {
    int count = 20_000;
    Draw draw = new Draw(1);
    try (CheckedWorld world = onOneAndThreeThreads()) {
      world.addAll(Layout.FLAT_IN_X.bodies(draw, count));
      world.tick();
      world.settle();
      List<Long> half = world.handles().subList(0, count / 2);
      for (Layout layout : List.of(Layout.FAR_FROM_THE_ORIGIN, Layout.LINE, Layout.FLAT_IN_X)) {
        world.setPoses(half, layout.bodies(draw, half.size()), true);
        assertThat(world.tick()).hasSizeGreaterThan(count / 20);
      }
      world.handles().subList(0, count - 10).forEach(world::remove);
      world.tick();
      for (long body : world.handles()) {
        Placed survivor = world.placed(body);
        world.add(survivor.movedBy(new Vec(0.1, 0, 0)));
      }
      assertThat(world.tick()).hasSizeGreaterThanOrEqualTo(10);
    }
  }
}
