package dev.graze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.reference.Contact;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Layout;
import dev.graze.testing.Placed;
import dev.graze.testing.RandomEdits;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Small random worlds and edits against the reference. */
class RandomWorldsTest {
  private static final int[] AROUND_LANE_COUNTS = {0, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33, 65};

  @ParameterizedTest
  @EnumSource
  void worldsOfAwkwardSizesAreRight(Layout layout) {
    int contacts = 0;
    for (int count : AROUND_LANE_COUNTS) {
      try (CheckedWorld world = new CheckedWorld()) {
        RandomEdits edits = new RandomEdits(world, layout, count, count);
        for (int tick = 0; tick < 4; tick++) {
          contacts += world.tick().size();
          edits.nudgeOneIn(1);
        }
      }
    }
    assertThat(contacts).isGreaterThan(50);
  }

  @ParameterizedTest
  @EnumSource
  void everyTickOfAnEditSequenceIsRight(Layout layout) {
    Draw draw = new Draw(layout.name().hashCode());
    int ended = 0;
    for (int count : new int[] {6, 17, 150}) {
      try (CheckedWorld world = new CheckedWorld(WorldOptions.DEFAULT.withManifolds(count == 17))) {
        RandomEdits edits = new RandomEdits(world, layout, count, draw.below(1_000_000));
        for (int tick = 0; tick < Effort.rounds(120); tick++) {
          world.tick();
          ended += world.world().ended().size();
          edits.make(draw.oneIn(10) ? count : draw.below(4));
          if (draw.oneIn(15)) {
            edits.nudgeOneIn(1 + draw.below(4));
          }
        }
        world.checkBodies();
      }
    }
    assertThat(ended).isGreaterThan(50);
  }

  @Test
  void aCrowdInWhichAllTouchGivesEveryPair() {
    Draw draw = new Draw(1);
    try (CheckedWorld world = new CheckedWorld()) {
      for (int count = 1; count <= 70; count++) {
        world.add(draw.place(draw.shape(1), draw.inCube(0.1)));
        assertThat(world.tick()).hasSize(count * (count - 1) / 2);
      }
    }
  }

  @Test
  void aContactDependsOnlyOnItsTwoBodies() {
    try (CheckedWorld crowd = new CheckedWorld()) {
      crowd.addAll(Layout.UNIFORM.bodies(new Draw(2), 400));
      assertThat(crowd.tick()).hasSizeGreaterThan(100);
      try (CheckedWorld alone = new CheckedWorld()) {
        for (Contact inCrowd : crowd.contacts()) {
          Contact again =
              contactOf(alone, crowd.placed(inCrowd.pair().a()), crowd.placed(inCrowd.pair().b()));
          assertThat(geometry(again)).isEqualTo(geometry(inCrowd));
        }
      }
    }
  }

  private static Contact contactOf(CheckedWorld world, Placed a, Placed b) {
    if (world.handles().isEmpty()) {
      world.addAll(List.of(a, b));
    }
    List<Long> bodies = world.handles().stream().sorted().toList();
    world.setShape(bodies.getFirst(), a.shape());
    world.setShape(bodies.getLast(), b.shape());
    world.setPoses(bodies, List.of(a, b), true);
    return world.tick().getFirst();
  }

  private static List<Object> geometry(Contact contact) {
    return List.of(contact.depth(), contact.normal(), contact.point(), contact.manifold());
  }
}
