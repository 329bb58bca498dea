package dev.graze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.reference.Vec;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.PairFamily;
import dev.graze.testing.PairFamily.Couple;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Depth, normal, point and manifold of hard pairs, near the origin and far from it. */
class HardPairsTest {
  private static final int ROUNDS = Effort.rounds(3);

  private static final List<Vec> SITES =
      List.of(Vec.ZERO, new Vec(3e7, -3e7, 3e7), Vec.ZERO, new Vec(-3e7, 0.1, 9e11));

  @ParameterizedTest
  @EnumSource
  void contactsAreWithinTolerance(PairFamily family) {
    Draw draw = new Draw(family.name().hashCode());
    int contacts = 0;
    try (CheckedWorld world = new CheckedWorld()) {
      for (int round = 0; round < ROUNDS; round++) {
        for (Vec site : SITES) {
          // Each pair has a filter bit of its own, so that all can share one site.
          for (int bit = 0; bit < Long.SIZE; bit++) {
            Couple couple = family.couple(draw, site);
            Filter filter = new Filter(1L << bit, 1L << bit);
            world.setFilter(world.add(couple.a()), filter);
            world.setFilter(world.add(couple.b()), filter);
          }
          contacts += world.tick().size();
          world.handles().forEach(world::remove);
        }
      }
    }
    assertThat(contacts).isGreaterThan(ROUNDS * SITES.size() * Long.SIZE / 4);
  }
}
