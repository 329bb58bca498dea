package dev.graze;

import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.graze.reference.Contact;
import dev.graze.reference.Pair;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Layout;
import dev.graze.testing.NewThreads;
import dev.graze.testing.Placed;
import dev.graze.testing.PoseArrays;
import dev.graze.testing.RandomEdits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;

/** Threads change no result, pass failures on, and end with their world. */
@AnyWidth
@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
class ThreadsTest {
  private static final WorldOptions THREE_THREADS = WorldOptions.DEFAULT.withThreads(3);
  private static final int COUNT = 20_000;

  private final Draw draw = new Draw(1);

  @Test
  void anyThreadCountGivesTheSameBits() {
    try (CheckedWorld world = new CheckedWorld(WorldOptions.DEFAULT.withManifolds(true), 2, 7)) {
      RandomEdits edits = new RandomEdits(world, Layout.UNIFORM, COUNT, 1);
      for (int odds : new int[] {1, 50, 3}) {
        edits.make(300);
        edits.nudgeOneIn(odds);
        assertThat(world.tick()).hasSizeGreaterThan(COUNT / 10);
      }
    }
  }

  @Test
  void moreThreadsThanBodiesAreHarmless() {
    try (CheckedWorld world = new CheckedWorld(WorldOptions.DEFAULT, 8)) {
      assertThat(world.tick()).isEmpty();
      RandomEdits edits = new RandomEdits(world, Layout.UNIFORM, 5, 1);
      for (int tick = 0; tick < 50; tick++) {
        edits.make(2);
        world.tick();
      }
    }
  }

  @Test
  void aBodyNamedTwiceInABulkCallGetsItsLastPose() {
    try (CheckedWorld world = new CheckedWorld(THREE_THREADS)) {
      world.addAll(Layout.UNIFORM.bodies(draw, COUNT));
      List<Long> thereAndBack = new ArrayList<>(world.handles());
      thereAndBack.addAll(world.handles().reversed());
      List<Placed> poses = Layout.UNIFORM.bodies(draw, 2 * COUNT);
      for (int round = 0; round < 3; round++) {
        world.setPoses(thereAndBack, poses, true);
        world.checkBodies();
      }
    }
  }

  @Test
  void threadsStartOnlyWhenAskedForAndEndWithTheWorld() {
    NewThreads started = new NewThreads();
    try (World world = new World()) {
      world.detect();
      assertThat(started.alive()).isEmpty();
    }
    try (CheckedWorld world = new CheckedWorld(THREE_THREADS)) {
      world.addAll(Layout.UNIFORM.bodies(draw, COUNT));
      world.world().detect();
      assertThat(started.alive()).hasSize(2);
    }
    assertThat(started.alive()).isEmpty();
  }

  @Test
  void anInterruptedCallerFinishesItsTickAndStaysInterrupted() {
    NewThreads started = new NewThreads();
    try (CheckedWorld world = new CheckedWorld(THREE_THREADS)) {
      world.addAll(Layout.UNIFORM.bodies(draw, COUNT));
      Thread.currentThread().interrupt();
      world.tick();
    }
    assertThat(Thread.interrupted()).isTrue();
    assertThat(started.alive()).isEmpty();
  }

  @Test
  void aBadPoseInAnyThreadsShareChangesNothing() {
    NewThreads started = new NewThreads();
    try (CheckedWorld checked = new CheckedWorld(THREE_THREADS)) {
      checked.addAll(Layout.UNIFORM.bodies(draw, 2 * COUNT));
      checked.tick();
      long[] bodies = checked.handles().stream().mapToLong(body -> body).toArray();
      List<Placed> poses = Layout.UNIFORM.bodies(draw, bodies.length);
      for (int bad : new int[] {0, COUNT, bodies.length - 1}) {
        long[] handles = bodies.clone();
        double[] positions = PoseArrays.positions(poses);
        float[] rotations = PoseArrays.rotations(poses);
        Runnable call =
            () -> checked.world().setPoses(handles, positions, rotations, bodies.length);
        handles[bad] = -1;
        assertRefused("bodies", call::run);
        handles[bad] = bodies[bad];
        positions[3 * bad] = Double.NaN;
        assertRefused("positions", call::run);
        positions[3 * bad] = 0;
        rotations[4 * bad] = Float.NaN;
        assertRefused("rotations", call::run);
      }
      checked.checkBodies();
      checked.tick();
      assertThat(checked.world().stats().changedBodies()).isZero();
    }
    assertThat(started.alive()).isEmpty();
  }

  @Test
  void tooManyPairsReachTheCallerAndLoseNoEvent() {
    NewThreads started = new NewThreads();
    try (CheckedWorld checked = new CheckedWorld(THREE_THREADS)) {
      World world = checked.world();
      RandomEdits edits = new RandomEdits(checked, Layout.UNIFORM, COUNT, 1);
      checked.settle();
      edits.make(100);
      List<Contact> before = checked.tick();
      List<Pair> begun = Pair.readAll(world.begun());
      edits.make(100);
      // Just enough to pass the limit, so that most of the world stays at rest.
      List<Long> heaped = checked.handles().subList(0, 4_800);
      List<Placed> homes = heaped.stream().map(checked::placed).toList();
      checked.setPoses(heaped, Collections.nCopies(heaped.size(), homes.getFirst()), false);
      for (int attempt = 0; attempt < 2; attempt++) {
        assertThatExceptionOfType(TooManyPairsException.class).isThrownBy(world::detect);
      }
      assertThat(Contact.readAll(world.contacts(), false)).isEqualTo(before);
      assertThat(Pair.readAll(world.begun())).isNotEmpty().isEqualTo(begun);
      checked.setPoses(heaped, homes, false);
      checked.tick();
      assertThat(world.ended().size()).isPositive();
    }
    assertThat(started.alive()).isEmpty();
  }
}
