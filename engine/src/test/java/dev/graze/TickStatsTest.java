package dev.graze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.TickStats.Stage;
import dev.graze.reference.Vec;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user can read of a tick, from the world and from Flight Recorder. */
@AnyWidth
class TickStatsTest {
  private static final int COUNT = 2_000;

  @AutoClose private final CheckedWorld checked = new CheckedWorld();
  private final World world = checked.world();

  @BeforeEach
  void fill() {
    checked.addAll(Layout.UNIFORM.bodies(new Draw(1), COUNT));
  }

  @Test
  void theStagesMakeUpTheTick() {
    long start = System.nanoTime();
    world.detect();
    long outside = System.nanoTime() - start;
    TickStats stats = world.stats();
    long[] stages = Arrays.stream(Stage.values()).mapToLong(stats::nanos).toArray();
    assertThat(Arrays.stream(stages)).allMatch(nanos -> nanos >= 0);
    assertThat(stats.nanos(Stage.NARROWPHASE)).isPositive();
    assertThat(stats.totalNanos()).isBetween(Arrays.stream(stages).sum(), outside);
  }

  @Test
  void theWorkFollowsTheBodiesThatChanged() {
    int contacts = checked.tick().size();
    assertThat(world.stats().changedBodies()).isEqualTo(COUNT);
    assertThat(world.stats().sweptBodies()).isEqualTo(COUNT);
    assertThat(world.stats().candidatePairs()).isBetween(contacts, 10 * contacts);

    checked.tick();
    assertThat(world.stats().changedBodies()).isZero();
    assertThat(world.stats().candidatePairs()).isZero();

    long body = checked.handles().getFirst();
    checked.setPosition(body, Vec.X);
    checked.setPosition(body, Vec.Y);
    checked.tick();
    assertThat(world.stats().changedBodies()).isEqualTo(1);
    assertThat(world.stats().candidatePairs()).isLessThan(20);
  }

  @Test
  void flightRecorderGetsOneEventATick(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("ticks.jfr");
    try (Recording recording = new Recording()) {
      recording.enable("dev.graze.Tick");
      recording.start();
      checked.tick();
      checked.tick();
      recording.dump(file);
    }
    List<RecordedEvent> events = RecordingFile.readAllEvents(file);
    assertThat(events).extracting(event -> event.getInt("changedBodies")).containsExactly(COUNT, 0);
    for (RecordedEvent event : events) {
      assertThat(event.getInt("bodies")).isEqualTo(COUNT);
      assertThat(event.getInt("contacts")).isEqualTo(checked.contacts().size());
    }
  }
}
