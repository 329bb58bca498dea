package dev.graze.bench.suite;

import static dev.graze.bench.report.Target.atLeast;
import static dev.graze.bench.report.Target.atMost;
import static dev.graze.scenes.SceneKind.DRIFT;
import static dev.graze.scenes.SceneKind.MIXED;
import static dev.graze.scenes.SceneKind.TERRAIN;

import dev.graze.WorldOptions;
import dev.graze.bench.peer.JomlBoxes;
import dev.graze.bench.peer.OdeBroadphase;
import dev.graze.bench.peer.Peer;
import dev.graze.bench.trial.BoxPairs;
import dev.graze.bench.trial.GrazeBoxes;
import dev.graze.bench.trial.GrazeBroadphase;
import dev.graze.bench.trial.GrazeTick;
import dev.graze.bench.trial.MovingBounds;
import dev.graze.scenes.SceneKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Every row, in the order of the table. A new row is a trial for each side and an entry here. */
public final class Rows {
  static final long SEED = 1;

  static final int USUAL = 100_000;
  static final int MILLION = 1_000_000;

  /** Starts the name of each row that is outside the default run and the table. */
  static final String EXTRA = "extra";

  private static final WorldOptions PLAIN = WorldOptions.DEFAULT;

  private Rows() {}

  /** Returns every row of the table. */
  public static List<Row> all() {
    List<Row> rows = new ArrayList<>();
    rows.add(tick("drift-100", 4, DRIFT, 100, PLAIN, Peer.values()));
    rows.add(tick("drift-1k", 4, DRIFT, 1_000, PLAIN, Peer.values()));
    rows.add(tick("drift-10k", 12, DRIFT, 10_000, PLAIN, Peer.values()));
    rows.add(tick("drift-100k", 15, DRIFT, USUAL, PLAIN, Peer.values()));
    // Jolt and Bullet, far behind at a tenth of this size, would add minutes.
    rows.add(tick("drift-1m", 20, DRIFT, MILLION, PLAIN, Peer.PHYSX, Peer.ODE4J));
    for (SceneKind kind : SceneKind.values()) {
      if (kind != DRIFT && kind != MIXED && kind != TERRAIN) {
        rows.add(tick(kind + "-100k", 10, kind, USUAL, PLAIN, Peer.values()));
      }
    }
    // Jolt's binding does not show a manifold's points.
    WorldOptions manifolds = PLAIN.withManifolds(true);
    rows.add(
        tick("manifolds-100k", 10, DRIFT, USUAL, manifolds, Peer.PHYSX, Peer.ODE4J, Peer.BULLET));
    rows.add(
        new PeerRow(
            "broadphase-100k",
            atLeast(28),
            Side.graze(() -> new GrazeBroadphase(new MovingBounds(USUAL, SEED))),
            List.of(new Side("ode4j", () -> new OdeBroadphase(new MovingBounds(USUAL, SEED))))));
    rows.add(
        new PeerRow(
            "box-box",
            atLeast(5),
            Side.graze(() -> new GrazeBoxes(new BoxPairs(USUAL, SEED))),
            List.of(new Side("JOML", () -> new JomlBoxes(new BoxPairs(USUAL, SEED))))));
    rows.add(
        new SelfRow(
            "threads-1m",
            atLeast(1.7),
            graze("2 threads", DRIFT, MILLION, PLAIN.withThreads(2)),
            graze("1 thread", DRIFT, MILLION, PLAIN)));
    rows.add(new Avx2Row("avx2-100k", atMost(1.25), graze("Graze", DRIFT, USUAL, PLAIN)));
    rows.add(new HeapRow("heap-1m", atMost(300), MILLION));
    rows.add(new StageRow("stages-100k", DRIFT, USUAL));
    rows.addAll(QueryRows.published());
    rows.addAll(new HistoryRows(USUAL, PLAIN).rows("%s-100k"));
    // ode4j gets some contacts of hulls and of height fields wrong.
    rows.add(tick("mixed-100k", 5, MIXED, USUAL, PLAIN, Peer.PHYSX, Peer.JOLT, Peer.BULLET));
    rows.add(tick("terrain-100k", 3, TERRAIN, USUAL, PLAIN, Peer.PHYSX, Peer.JOLT, Peer.BULLET));
    rows.addAll(MeshRows.published());
    return rows;
  }

  private static Row tick(
      String name, double target, SceneKind kind, int bodies, WorldOptions options, Peer... peers) {
    return PeerRow.of(
        name,
        target,
        () -> new GrazeTick(kind.create(bodies, SEED), options),
        peer -> peer.tick(kind.create(bodies, SEED), options.manifolds()),
        peers);
  }

  private static Side graze(String name, SceneKind kind, int bodies, WorldOptions options) {
    return new Side(name, () -> new GrazeTick(kind.create(bodies, SEED), options));
  }

  private static List<Row> withExtras() {
    return Stream.concat(all().stream(), extras()).toList();
  }

  private static Stream<Row> extras() {
    return Stream.concat(QueryRows.extras().stream(), OpsRow.all(PLAIN).stream());
  }

  /** Returns the names of the rows that run only when asked for, and stay out of the table. */
  public static List<String> extraNames() {
    return extras().map(Row::name).toList();
  }

  /** Returns the name of every row of the table. */
  public static List<String> names() {
    return all().stream().map(Row::name).toList();
  }

  /**
   * Returns the rows that a filter selects. Its words are separated by commas or spaces. A row's
   * whole name selects that row, and any other word every row whose name contains it. An extra row
   * is selected only by a word that starts as its name does.
   *
   * @throws IllegalArgumentException if a word selects nothing
   */
  public static List<Row> matching(String filter) {
    Set<String> chosen = new HashSet<>();
    for (String word : filter.toLowerCase(Locale.ROOT).split("[,\\s]+", -1)) {
      List<String> names = word.startsWith(EXTRA) ? extraNames() : names();
      List<String> found =
          names.contains(word)
              ? List.of(word)
              : names.stream().filter(name -> name.contains(word)).toList();
      if (found.isEmpty()) {
        throw new IllegalArgumentException(
            "no row's name contains '" + word + "'; the rows are " + String.join(", ", names));
      }
      if (!word.isEmpty()) {
        chosen.addAll(found);
      }
    }
    return chosen.isEmpty()
        ? all()
        : withExtras().stream().filter(row -> chosen.contains(row.name())).toList();
  }

  static Side side(String row, String side) {
    return withExtras().stream()
        .filter(candidate -> candidate.name().equals(row))
        .flatMap(found -> found.sides().stream())
        .filter(candidate -> candidate.name().equals(side))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(row + " has no side named " + side));
  }
}
