package dev.graze.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Workers;
import dev.graze.internal.tree.Probe;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The work that the index does, which no answer shows. A rebuild leaves no erased slot. */
@AnyWidth
class BodyIndexTest {
  private static final int COUNT = 10_000;

  private final Draw draw = new Draw(1);
  private final Bodies bodies = new Bodies(0);
  private final BodyIndex index = new BodyIndex(bodies, new Workers(1));

  @BeforeEach
  void fill() {
    for (int i = 0; i < COUNT; i++) {
      bodies.setRotation(bodies.add(new Sphere(0.5f)), 0, 0, 0, 1);
      teleport(i);
    }
  }

  @Test
  void aWorldThatNeverQueriesRecordsNoChange() {
    teleport(0);
    assertThat(bodies.log().size()).isZero();
    index.refresh();
    teleport(0);
    assertThat(bodies.log().size()).isOne();
  }

  @Test
  void oneMoveBetweenQueriesIsMended() {
    index.refresh();
    int rebuilds = 0;
    for (int move = 0; move < COUNT / 2; move++) {
      teleport(move);
      index.refresh();
      rebuilds += erasedSlots() == 0 ? 1 : 0;
    }
    assertThat(rebuilds).isLessThan(5);
    assertThat(erasedSlots()).as("what is left of the wear").isLessThan(COUNT / 5);
  }

  @Test
  void manyJumpsRebuild() {
    index.refresh();
    IntStream.range(0, COUNT / 2).forEach(this::teleport);
    index.refresh();
    assertThat(erasedSlots()).isZero();
  }

  @Test
  void aDriftingCrowdIsMostlyRefittedAndAlwaysFound() {
    index.refresh();
    int rebuilds = 0;
    for (int round = 0; round < 40; round++) {
      bodies.remove(round);
      bodies.tickFinished();
      for (int body = round + 1; body < bodies.rankBound(); body++) {
        bodies.setPosition(body, drifted(body, 0), drifted(body, 1), drifted(body, 2));
      }
      index.refresh();
      rebuilds += slotsInUse() == bodies.size() ? 1 : 0;
      assertEachIsFoundOnce();
    }
    assertThat(rebuilds).isBetween(1, 8);
  }

  @Test
  void bodiesAddedAmongManyMovesAreFound() {
    index.refresh();
    bodies.remove(0);
    for (int body = 1; body < COUNT; body++) {
      bodies.setPosition(body, drifted(body, 0), drifted(body, 1), drifted(body, 2));
    }
    for (int i = 0; i < COUNT / 10; i++) {
      int body = bodies.add(new Sphere(0.5f));
      bodies.setRotation(body, 0, 0, 0, 1);
      teleport(body);
    }
    assertEachIsFoundOnce();
  }

  /** Each body keeps a velocity of its own. */
  private double drifted(int body, int axis) {
    return bodies.positions[3 * body + axis] + 0.1 * Math.sin(3 * body + axis);
  }

  private void assertEachIsFoundOnce() {
    var walk = new IndexWalk();
    walk.probe.bound = Probe.FAR;
    assertThat(walk.gather(index, 0)).isEqualTo(bodies.size());
    walk.probe.bound = 0;
    for (int body = bodies.members().next(0); body >= 0; body = bodies.members().next(body + 7)) {
      walk.probe.centre.load(bodies.positions, 3 * body);
      walk.probe.centre.x += 0.49;
      int found = walk.gather(index, 0);
      assertThat(Arrays.copyOf(walk.found, found)).containsOnlyOnce(body);
    }
  }

  private void teleport(int body) {
    bodies.setPosition(body, draw.between(0, 50), draw.between(0, 50), draw.between(0, 50));
  }

  private int erasedSlots() {
    return slotsInUse() - COUNT;
  }

  private int slotsInUse() {
    int tiles = index.roof().tree.size();
    return IntStream.range(0, tiles).map(tile -> index.tree(tile).size()).sum();
  }
}
