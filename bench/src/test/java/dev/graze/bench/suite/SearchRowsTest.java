package dev.graze.bench.suite;

import static dev.graze.bench.Trials.openOrSkip;
import static dev.graze.bench.Trials.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.WorldOptions;
import dev.graze.bench.trial.Comparison;
import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.GrazeController;
import dev.graze.bench.trial.Search;
import dev.graze.bench.trial.Surfaces;
import dev.graze.bench.trial.Trial;
import dev.graze.bench.trial.Walks;
import dev.graze.scenes.SceneKind;
import dev.graze.shape.Mesh;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SearchRowsTest {
  private static final WorldOptions COLD = WorldOptions.DEFAULT.withWarmUp(false);
  private static final QueryRows DRIFT = new QueryRows(SceneKind.DRIFT, 300, COLD);
  private static final MeshRows MESHES =
      new MeshRows(
          () -> Surfaces.model(6), () -> Surfaces.level(1, 3), () -> Surfaces.field(32), COLD);

  static Stream<Arguments> rowsAndPeers() {
    return Stream.concat(DRIFT.rows("%s").stream(), MESHES.rows().stream())
        .flatMap(
            row ->
                row.peers().stream()
                    .map(peer -> Arguments.argumentSet(row.name() + " " + peer.name(), row, peer)));
  }

  @ParameterizedTest
  @MethodSource("rowsAndPeers")
  void aPeerFindsWhatGrazeFinds(PeerRow row, Side peer) {
    Comparison comparison = compare(row.graze(), peer);
    assertThat(comparison.agrees()).as("%s", comparison).isTrue();
  }

  @Test
  void batchesFindExactlyWhatSingleCallsFind() {
    for (Row row : DRIFT.batches("%s")) {
      List<Side> sides = row.sides();
      assertThat(compare(sides.getFirst(), sides.getLast()).isExact()).as(row.name()).isTrue();
    }
  }

  @Test
  void aWorldWithHistoryFindsExactlyWhatOneWithoutFinds() {
    for (Row row : new HistoryRows(1000, COLD).rows("%s")) {
      List<Side> sides = row.sides();
      assertThat(compare(sides.getFirst(), sides.getLast()).isExact()).as(row.name()).isTrue();
    }
  }

  @Test
  void aControllerThatIgnoresTheLevelDisagrees() {
    var ghost =
        new Controller() {
          private final Vector3d position = new Vector3d();

          @Override
          public void place(Vector3dc start) {
            position.set(start);
          }

          @Override
          public boolean move(Vector3dc motion, Vector3d dest) {
            dest.set(position.add(motion.x(), 0, motion.z()));
            return true;
          }

          @Override
          public void close() {}
        };
    Mesh level = MESHES.level().get();

    Comparison comparison =
        compare(
            Side.graze(() -> new Walks(new GrazeController(level, COLD), level, 1)),
            new Side("Ghost", () -> new Walks(ghost, level, 1)));

    assertThat(comparison.agrees()).isFalse();
    assertThat(comparison.describe()).endsWith(" of 200 walks");
  }

  /** Takes two steps, so that anything left over from the first shows. */
  private static Comparison compare(Side graze, Side peer) {
    try (Trial own = graze.open();
        Trial other = openOrSkip(peer::open)) {
      step(2, own, other);
      var comparison = Comparison.of(own, other.answer());
      assertThat(comparison.size()).isGreaterThan(Search.PROBES / 10);
      return comparison;
    }
  }
}
