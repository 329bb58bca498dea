package dev.graze.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.files.BadSceneException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.SparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold wherever the tasks run. */
abstract class EveryMaster extends WithSpark {
  private static final String LISTENING = "0A";

  @ParameterizedTest
  @ValueSource(strings = {"drift", "clusters", "sizes", "islands"})
  void aSceneHasDetectsContacts(String kind) throws Exception {
    assertMatchesDetect(write("scene.csv", SceneText.of(kind, 4000)), 700);
  }

  @Test
  void aRecordingHasDetectsContactsThoughATaskOfEveryStageFails() throws Exception {
    Path scene = write("scene.csv", SceneText.recording());
    SparkContext context = spark().sparkContext();
    var counter = new FailOnce.Counter();
    context.listenerBus().waitUntilEmpty();
    context.addSparkListener(counter);
    context.setLocalProperty(FailOnce.SWITCH, "on");
    try {
      Outcome outcome = assertMatchesDetect(scene, 700);
      assertThat(outcome.out()).contains("contacts: " + (detect(scene).size() - 1) + ";");
      context.listenerBus().waitUntilEmpty();
    } finally {
      context.setLocalProperty(FailOnce.SWITCH, null);
      context.removeSparkListener(counter);
    }
    // The stages read, sample, route and detect.
    assertThat(counter.failures).hasValue(4);
  }

  @Test
  void anIdThatTwoDistantBodiesShareIsRefused() throws Exception {
    Path scene = write("scene.csv", SceneText.of("drift", 300) + "77,sphere,1,,,,9e9,9e9,9e9\n");
    var input = new InputFiles(scene.toString(), spark().sparkContext().hadoopConfiguration());
    TiledJob job = TiledJob.of(input.read(spark()), 100);
    assertThatThrownBy(() -> job.tiles().count())
        .rootCause()
        .isInstanceOf(BadSceneException.class)
        .hasMessage("column id: '77' is the id of two rows");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it reads /proc")
  void everythingListensOnLoopback() throws Exception {
    spark();
    Set<String> sockets = new HashSet<>();
    ProcessHandle self = ProcessHandle.current();
    for (ProcessHandle process : Stream.concat(Stream.of(self), self.descendants()).toList()) {
      addOpenFiles(process, sockets);
    }
    List<String> addresses = new ArrayList<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] cells = line.strip().split("\\s+", -1);
        if (cells[3].equals(LISTENING) && sockets.contains("socket:[" + cells[9] + "]")) {
          addresses.add(cells[1]);
        }
      }
    }
    // The kernel spells 127.0.0.1 backwards, in hex.
    assertThat(addresses).hasSizeGreaterThan(1).allMatch(address -> address.contains("0100007F:"));
  }

  private static void addOpenFiles(ProcessHandle process, Set<String> names) throws IOException {
    try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
      for (Path descriptor : descriptors.toList()) {
        try {
          names.add(Files.readSymbolicLink(descriptor).toString());
        } catch (NoSuchFileException _) {
          // It has been closed since the listing.
        }
      }
    }
  }
}
