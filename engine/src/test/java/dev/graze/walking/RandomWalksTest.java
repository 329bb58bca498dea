package dev.graze.walking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.graze.Walker;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Shape;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Long random walks on generated levels. */
@AnyWidth
class RandomWalksTest {
  private static final int STEPS = 100_000;
  private static final float HALF_WIDTH = 0.4f;
  private static final List<Shape> SHAPES =
      List.of(new Capsule(HALF_WIDTH, 0.5f), new Box(HALF_WIDTH, 0.9f, HALF_WIDTH));

  @ParameterizedTest
  @EnumSource
  void aWalkerNeverFallsThroughSticksOrCatches(Level level) {
    int walks = Effort.rounds(4);
    for (int round = 0; round < walks; round++) {
      Draw draw = new Draw(round);
      Vec site = round % 4 < 2 ? Vec.ZERO : new Vec(3e7, -3e7, 3e7);
      Walker walker = Walker.of(SHAPES.get(round % 2)).withStepHeight(0.55);
      var stroll = new Stroll(level.build(draw, site), walker, draw, site.plus(Vec.Y.times(4)));
      for (int step = 0; step < STEPS / 4; step++) {
        Vec before = stroll.position.minus(site);
        Vec motion = stroll.step();
        Vec after = stroll.position.minus(site);
        assertThat(after.y()).isBetween(-3.0, 9.0);
        if (level.isFlat()) {
          // Between four walls, each axis is on its own.
          double limit = Level.REACH - HALF_WIDTH - walker.skin();
          Vec wish = before.plus(motion);
          assertThat(after.x())
              .as("from %s by %s", before, motion)
              .isCloseTo(Math.clamp(wish.x(), -limit, limit), within(walker.skin()));
          assertThat(after.z())
              .as("from %s by %s", before, motion)
              .isCloseTo(Math.clamp(wish.z(), -limit, limit), within(walker.skin()));
          assertThat(after.y())
              .isCloseTo(
                  Math.max(wish.y(), 0.9 + walker.skin()),
                  within(motion.y() > 0 ? 1e-3 : walker.snapDistance() + 0.02));
        }
      }
      assertThat(stroll.groundedSteps).isGreaterThan(STEPS / 8);
      assertThat(stroll.travelled).isGreaterThan(1_000);
    }
  }
}
