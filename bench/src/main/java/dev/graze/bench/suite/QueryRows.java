package dev.graze.bench.suite;

import static dev.graze.bench.peer.Peer.BULLET;
import static dev.graze.bench.peer.Peer.JOLT;
import static dev.graze.bench.peer.Peer.ODE4J;
import static dev.graze.bench.peer.Peer.PHYSX;
import static dev.graze.bench.report.Target.atLeast;
import static dev.graze.bench.suite.Rows.MILLION;
import static dev.graze.bench.suite.Rows.SEED;
import static dev.graze.bench.suite.Rows.USUAL;
import static dev.graze.scenes.SceneKind.DRIFT;

import dev.graze.WorldOptions;
import dev.graze.bench.peer.Peer;
import dev.graze.bench.trial.GrazeSearch;
import dev.graze.bench.trial.GrazeTick;
import dev.graze.bench.trial.Placer;
import dev.graze.bench.trial.Question;
import dev.graze.bench.trial.Search;
import dev.graze.bench.trial.SearchTrial;
import dev.graze.bench.trial.Searchable;
import dev.graze.bench.trial.Stage;
import dev.graze.bench.trial.TickThenSearch;
import dev.graze.bench.trial.Trial;
import dev.graze.scenes.Scene;
import dev.graze.scenes.SceneKind;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The rows that search one scene. */
record QueryRows(SceneKind kind, int bodies, WorldOptions options) {
  static final Question RAY = new Question.Ray(50);
  private static final Question OVERLAP = new Question.Overlap(new Sphere(2));
  private static final float CAST_RANGE = 10;
  private static final Question NEAREST = new Question.Nearest(10);

  static List<PeerRow> published() {
    return new QueryRows(DRIFT, USUAL, WorldOptions.DEFAULT).rows("%s-100k");
  }

  /** Returns the same rows for other scenes and sizes, and batches against single calls. */
  static List<Row> extras() {
    WorldOptions options = WorldOptions.DEFAULT;
    List<Row> rows = new ArrayList<>();
    for (SceneKind kind : List.of(SceneKind.CROWD, SceneKind.CLUSTERS, SceneKind.SIZES)) {
      rows.addAll(new QueryRows(kind, USUAL, options).rows(Rows.EXTRA + "-" + kind + "-%s"));
    }
    rows.addAll(new QueryRows(DRIFT, 1_000, options).rows(Rows.EXTRA + "-1k-%s"));
    rows.addAll(new QueryRows(DRIFT, MILLION, options).rows(Rows.EXTRA + "-1m-%s"));
    rows.addAll(new QueryRows(DRIFT, USUAL, options).batches(Rows.EXTRA + "-batch-%s"));
    return rows;
  }

  /** Takes the format of a name, whose argument is the kind of query. */
  List<PeerRow> rows(String name) {
    // Bullet's rays and casts miss a body that they start in, and ode4j has no casts.
    return List.of(
        search(name.formatted("ray"), 6, RAY, PHYSX, JOLT, ODE4J),
        search(name.formatted("overlap"), 6, OVERLAP, Peer.values()),
        cast(name.formatted("cast-sphere"), new Sphere(0.5f)),
        cast(name.formatted("cast-box"), new Box(0.5f, 0.5f, 0.5f)),
        cast(name.formatted("cast-capsule"), new Capsule(0.4f, 0.5f)),
        search(name.formatted("nearest"), 4, NEAREST, PHYSX, JOLT, ODE4J, BULLET),
        tickThenSearch(name.formatted("tick-queries")));
  }

  List<Row> batches(String name) {
    return List.of(batch(name.formatted("ray"), RAY), batch(name.formatted("overlap"), OVERLAP));
  }

  private PeerRow cast(String name, Shape shape) {
    return search(name, 4, new Question.Cast(shape, CAST_RANGE), PHYSX, JOLT);
  }

  private PeerRow search(String name, double target, Question question, Peer... peers) {
    // At a million bodies, the others take minutes to fill their trees.
    Peer[] runners = bodies < MILLION ? peers : new Peer[] {PHYSX, JOLT};
    return PeerRow.of(
        name,
        target,
        () -> graze(question, world -> world),
        peer -> open(question, peer::search),
        runners);
  }

  private Row batch(String name, Question question) {
    return new SelfRow(
        name,
        atLeast(1),
        new Side("batches", () -> graze(question, GrazeSearch::inBatches)),
        new Side("single calls", () -> graze(question, world -> world)));
  }

  private Trial graze(Question question, Function<GrazeSearch, Searchable> view) {
    return open(
        question,
        (stage, search) ->
            new SearchTrial(view.apply(GrazeSearch.of(stage, options)), stage, search));
  }

  private Trial open(Question question, BiFunction<Stage, Search, Trial> side) {
    Scene scene = kind.create(bodies, SEED);
    return side.apply(Stage.of(scene), probes(question, scene));
  }

  /** Jolt and Bullet take longer over the tick alone than the others over the whole step. */
  private PeerRow tickThenSearch(String name) {
    return PeerRow.of(
        name,
        10,
        () -> {
          Scene scene = kind.create(bodies, SEED);
          var tick = new GrazeTick(scene, options);
          var world = new GrazeSearch(tick.world());
          return new TickThenSearch(
              tick, world, Stage.of(scene), probes(RAY, scene), probes(OVERLAP, scene));
        },
        peer -> {
          Scene scene = kind.create(bodies, SEED);
          return peer.tickThenSearch(scene, probes(RAY, scene), probes(OVERLAP, scene));
        },
        PHYSX,
        ODE4J);
  }

  /** Overlaps get a seed of their own, or they would find what the rays had left in the cache. */
  private static Search probes(Question question, Scene scene) {
    long seed = question.equals(OVERLAP) ? SEED + 1 : SEED;
    return new Search(question, Placer.amongBodies(Stage.of(scene)), seed);
  }
}
