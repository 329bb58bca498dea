package dev.graze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.reference.Body;
import dev.graze.reference.Vec;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Layout;
import dev.graze.testing.QueryKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every kind of query against brute force, on worlds that stand still. */
class RandomQueriesTest {
  private static final Vec FAR = new Vec(-30_000_000, 30_000_000.25, 30_000_000);

  @ParameterizedTest
  @EnumSource
  void smallWorldsAreRight(Layout layout) {
    for (int count : new int[] {1, 16, 17}) {
      check(layout, count, Vec.ZERO, 2);
    }
    assertThat(check(layout, 300, Vec.ZERO, 10)).containsAll(QueryKind.ALL);
  }

  @AnyWidth
  @ParameterizedTest
  @CsvSource({
    "UNIFORM, true",
    "CLUSTERS, true",
    "HUGE_BODIES, false",
    "FAR_OUTLIERS, false",
    "FLAT_IN_Y, true",
    "LINE, false"
  })
  void largeWorldsAreRight(Layout layout, boolean far) {
    Vec shift = far ? FAR : Vec.ZERO;
    assertThat(check(layout, 12_000, shift, 8)).containsAll(QueryKind.ALL);
  }

  @Test
  void anEmptyWorldGivesNothing() {
    assertThat(check(Layout.UNIFORM, 0, Vec.ZERO, 3)).isEmpty();
  }

  /** Returns the kinds of query that found something. */
  private static Set<QueryKind> check(Layout layout, int count, Vec shift, int rounds) {
    Draw draw = new Draw(layout.name().hashCode() + (long) count);
    Set<QueryKind> fruitful = EnumSet.noneOf(QueryKind.class);
    try (CheckedWorld world = new CheckedWorld()) {
      layout.bodies(draw, count).forEach(body -> world.add(body.movedBy(shift), draw.oneIn(5)));
      Query query = world.world().newQuery();
      List<Body> bodies = world.bodies();
      for (int round = 0; round < Effort.rounds(rounds); round++) {
        for (QueryKind kind : QueryKind.ALL) {
          Vec target = count == 0 ? shift : draw.oneOf(bodies).solid().centre();
          if (!kind.about(draw, target).check(query, bodies).isEmpty()) {
            fruitful.add(kind);
          }
        }
      }
    }
    return fruitful;
  }
}
