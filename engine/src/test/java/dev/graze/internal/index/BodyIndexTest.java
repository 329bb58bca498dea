package dev.graze.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Workers;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The work that the index does, which no answer shows. Only mending leaves erased slots. */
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
  void manyMovesRebuild() {
    index.refresh();
    IntStream.range(0, COUNT / 2).forEach(this::teleport);
    index.refresh();
    assertThat(erasedSlots()).isZero();
  }

  private void teleport(int body) {
    bodies.setPosition(body, draw.between(0, 50), draw.between(0, 50), draw.between(0, 50));
  }

  private int erasedSlots() {
    int tiles = index.roof().tree.size();
    return IntStream.range(0, tiles).map(tile -> index.tree(tile).size()).sum() - COUNT;
  }
}
