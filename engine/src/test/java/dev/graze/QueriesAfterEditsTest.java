package dev.graze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.reference.Body;
import dev.graze.reference.Hit;
import dev.graze.reference.Vec;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Layout;
import dev.graze.testing.Placed;
import dev.graze.testing.QueryKind;
import dev.graze.testing.RandomEdits;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A query sees every change before it, few or many, with or without a tick in between. */
@AnyWidth
class QueriesAfterEditsTest {
  private static final List<Filter> FILTERS =
      List.of(Filter.DEFAULT, new Filter(-1, -1), new Filter(1L << 32, 1), new Filter(1, 1L << 63));

  @AutoClose private final CheckedWorld checked = new CheckedWorld();
  private final World world = checked.world();
  private final Query query = world.newQuery().includeSensors(true);
  private final Draw draw = new Draw(1);

  @ParameterizedTest
  @CsvSource({
    "UNIFORM, 3, 200, false",
    "LATTICE, 20, 200, true",
    "FAR_OUTLIERS, 200, 200, false",
    "FAR_FROM_THE_ORIGIN, 200, 200, true",
    "CLUSTERS, 8000, 25, false",
    "HUGE_BODIES, 8000, 25, true"
  })
  void queriesBetweenRandomEditsAreRight(Layout layout, int count, int rounds, boolean ticks) {
    RandomEdits edits = new RandomEdits(checked, layout, count, count);
    int hits = 0;
    for (int round = 0; round < Effort.rounds(rounds); round++) {
      edits.make(draw.oneIn(3) ? draw.below(count / 4 + 1) : draw.below(4));
      if (draw.oneIn(8)) {
        edits.nudgeOneIn(1 + draw.below(8));
      }
      if (ticks && draw.oneIn(2)) {
        world.detect();
      }
      for (int i = 0; i < 2; i++) {
        hits += checkWithRandomSettings(layout.body(draw, count).position());
      }
      assertEveryBodyIsFoundOnce(20);
    }
    assertThat(hits).isGreaterThan(rounds / 2);
  }

  private int checkWithRandomSettings(Vec target) {
    Filter filter = draw.oneIn(2) ? null : draw.oneOf(FILTERS);
    boolean sensors = draw.oneIn(2);
    int banned = draw.oneIn(2) ? -1 : draw.below(3);
    List<Long> nearest = Hit.bodies(query.nearest(target.toJoml(), 3));
    long ignored = nearest.isEmpty() || draw.oneIn(2) ? 0 : nearest.getFirst();
    query.filter(filter).includeSensors(sensors).ignore(ignored);
    query.where(banned < 0 ? null : body -> Math.floorMod(body, 3) != banned);
    List<Body> eligible =
        checked.bodies().stream()
            .filter(body -> sensors || !body.isSensor())
            .filter(body -> body.handle() != ignored && Math.floorMod(body.handle(), 3) != banned)
            .filter(body -> filter == null || pairs(filter, world.filter(body.handle())))
            .toList();
    int hits = draw.oneOf(QueryKind.ALL).about(draw, target).check(query, eligible).size();
    query.reset().includeSensors(true);
    return hits;
  }

  private static boolean pairs(Filter a, Filter b) {
    return (a.category() & b.mask()) != 0 && (b.category() & a.mask()) != 0;
  }

  /** The crowd leaves the tiles that were planned for it, and piles up in one of them. */
  @ParameterizedTest
  @ValueSource(ints = {1, 700})
  void aCrowdThatMovesAwayIsFollowed(int movesPerQuery) {
    checked.addAll(Layout.UNIFORM.bodies(draw, 10_000));
    List<Long> handles = checked.handles();
    for (int i = 0; i < handles.size(); i++) {
      Vec position = draw.inCube(20).plus(new Vec(3e7, 0, 500));
      checked.setPosition(handles.get(i), position);
      if (i % movesPerQuery == 0) {
        assertThat(Hit.bodies(query.overlap(position.toJoml()))).contains(handles.get(i));
      }
      if (i % 2500 == 0) {
        assertEveryBodyIsFoundOnce(300);
      }
    }
    assertEveryBodyIsFoundOnce(handles.size());
  }

  @Test
  void aBodyThatCreepsIsFoundOnlyWhereItIs() {
    checked.addAll(Layout.LINE.bodies(draw, 7000));
    long creeper = world.add(new Sphere(0.1f), new Vector3d());
    for (int step = 1; step < 5000; step++) {
      world.setPosition(creeper, new Vector3d(0, 0, 0.25 * step));
      assertThat(Hit.bodies(query.overlap(new Vector3d(0, 0, 0.25 * step)))).contains(creeper);
      assertThat(Hit.bodies(query.overlap(new Vector3d(0, 0, 0.25 * step - 0.25))))
          .doesNotContain(creeper);
    }
    world.remove(creeper);
    assertEveryBodyIsFoundOnce(7000);
  }

  @Test
  void aWorldMayGrowFromNothingAndEmptyAgain() {
    for (int life = 0; life < 2; life++) {
      for (Placed placed : Layout.CLUSTERS.bodies(draw, life == 0 ? 7000 : 100)) {
        long body = checked.add(placed);
        assertThat(Hit.bodies(query.overlap(placed.position().toJoml()))).contains(body);
      }
      assertEveryBodyIsFoundOnce(1000);
      for (long body : checked.handles()) {
        checked.remove(body);
        Vector3d position = checked.placed(body).position().toJoml();
        assertThat(Hit.bodies(query.overlap(position))).doesNotContain(body);
      }
      assertEveryBodyIsFoundOnce(0);
    }
  }

  /** Lists the whole world, and then looks for some bodies where they should be. */
  private void assertEveryBodyIsFoundOnce(int samples) {
    Hits all =
        query.inFieldOfView(
            new Vector3d(), new Vector3d(1, 0, 0), Math.PI, Double.POSITIVE_INFINITY);
    assertThat(Hit.bodies(all)).isEqualTo(checked.handles().stream().sorted().toList());
    for (int i = 0; i < Math.min(samples, world.size()); i++) {
      long body = checked.anyHandle(draw);
      assertThat(Hit.bodies(query.overlap(checked.placed(body).position().toJoml())))
          .contains(body);
    }
  }
}
