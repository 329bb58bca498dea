package dev.graze.bench.peer;

import static dev.graze.bench.Trials.openOrSkip;
import static dev.graze.bench.Trials.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.physics.bullet.Bullet;
import dev.graze.Contacts;
import dev.graze.WorldOptions;
import dev.graze.bench.report.SetUp;
import dev.graze.bench.trial.Answer;
import dev.graze.bench.trial.BoxPairs;
import dev.graze.bench.trial.Comparison;
import dev.graze.bench.trial.GrazeBoxes;
import dev.graze.bench.trial.GrazeBroadphase;
import dev.graze.bench.trial.GrazeTick;
import dev.graze.bench.trial.MovingBounds;
import dev.graze.bench.trial.Trial;
import dev.graze.bench.trial.UnavailableException;
import dev.graze.scenes.Scene;
import dev.graze.scenes.SceneKind;
import dev.graze.shape.Sphere;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import physx.PxTopLevelFunctions;

class PeerTest {
  private static final int BODIES = 600;
  private static final long SEED = 7;
  private static final WorldOptions COLD = WorldOptions.DEFAULT.withWarmUp(false);

  static Stream<Arguments> peersAndScenes() {
    return Arrays.stream(Peer.values())
        .flatMap(
            peer ->
                Arrays.stream(SceneKind.values())
                    .filter(kind -> runs(peer, kind))
                    .map(kind -> Arguments.of(peer, kind)));
  }

  private static boolean runs(Peer peer, SceneKind kind) {
    return peer != Peer.ODE4J || (kind != SceneKind.MIXED && kind != SceneKind.TERRAIN);
  }

  @ParameterizedTest
  @MethodSource("peersAndScenes")
  void findsTheSamePairsAsGraze(Peer peer, SceneKind kind) {
    try (Trial graze = new GrazeTick(kind.create(BODIES, SEED), COLD);
        Trial other = open(peer, kind.create(BODIES, SEED), false)) {
      for (int check = 0; check < 3; check++) {
        step(5, graze, other);
        var comparison = Comparison.of(graze, other.answer());
        assertThat(comparison.size()).isGreaterThan(50);
        assertThat(comparison.agrees()).as("%s", comparison).isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Peer.class)
  void readsTheSameDepthsAsGrazeForSpheres(Peer peer) {
    Scene scene = SceneKind.DRIFT.create(BODIES, SEED);
    try (var graze = new GrazeTick(scene, COLD);
        var other = open(peer, SceneKind.DRIFT.create(BODIES, SEED), false)) {
      step(1, graze, other);
      Map<Long, Float> depths = new HashMap<>();
      ContactCache found = other.settledContacts();
      for (int i = 0; i < found.points(); i++) {
        depths.put(Answer.pair(found.a(i), found.b(i)), found.depth(i));
      }
      Contacts contacts = graze.world().contacts();
      int checked = 0;
      for (int i = 0; i < contacts.size(); i++) {
        int a = (int) contacts.userDataA(i);
        int b = (int) contacts.userDataB(i);
        if (scene.shape(a) instanceof Sphere && scene.shape(b) instanceof Sphere) {
          assertThat(depths.get(Answer.pair(a, b))).isCloseTo(contacts.depth(i), within(1e-3f));
          checked++;
        }
      }
      assertThat(checked).isGreaterThan(5);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PHYSX", "ODE4J", "BULLET"})
  void readsSeveralPointsOfAStackedCubeOnlyWhenAsked(Peer peer) {
    try (var plain = open(peer, SceneKind.PILE.create(100, SEED), false);
        var full = open(peer, SceneKind.PILE.create(100, SEED), true)) {
      step(2, plain, full);
      int pairs = plain.answer().size();
      assertThat(plain.settledContacts().points()).isEqualTo(pairs);
      assertThat(full.settledContacts().points()).isBetween(3 * pairs, 4 * pairs);
    }
  }

  @Test
  void odeBroadphaseFindsExactlyGrazesPairs() {
    Trial graze = new GrazeBroadphase(new MovingBounds(BODIES, SEED));
    Trial ode = new OdeBroadphase(new MovingBounds(BODIES, SEED));
    step(12, graze, ode);
    var comparison = Comparison.of(graze, ode.answer());
    assertThat(comparison.size()).isGreaterThan(100);
    assertThat(comparison.isExact()).as("%s", comparison).isTrue();
  }

  @Test
  void jomlGivesGrazesAnswersForBoxes() {
    var pairs = new BoxPairs(3000, SEED);
    Trial graze = new GrazeBoxes(pairs);
    Trial joml = new JomlBoxes(pairs);
    step(1, graze, joml);
    var comparison = Comparison.of(graze, joml.answer());
    assertThat(comparison.size()).isBetween(pairs.count() / 5, pairs.count() * 4 / 5);
    assertThat(comparison.isExact()).as("%s", comparison).isTrue();
  }

  @Test
  @SuppressWarnings("restricted")
  void aLibraryThatCannotLoadGivesItsReasonEveryTime() {
    var library = new Library(() -> System.loadLibrary("graze-absent"));
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(library::require)
          .isInstanceOf(UnavailableException.class)
          .hasMessageContainingAll("native library cannot load", "graze-absent");
    }
  }

  @Test
  void theReportNamesTheEnginesInsideTheBindings() throws IOException {
    open(Peer.PHYSX, SceneKind.DRIFT.create(1, SEED), false).close();
    int physx = PxTopLevelFunctions.getPHYSICS_VERSION();
    assertThat(SetUp.describe())
        .contains("PhysX %d.%d.%d ".formatted(physx >> 24, physx >> 16 & 255, physx >> 8 & 255))
        .contains("Bullet %d.%d ".formatted(Bullet.VERSION / 100, Bullet.VERSION % 100))
        .doesNotContain("${");
  }

  private static PeerTick<?> open(Peer peer, Scene scene, boolean manifolds) {
    return openOrSkip(() -> peer.tick(scene, manifolds));
  }
}
