package dev.graze.bench.suite;

import static dev.graze.bench.report.Target.atMost;
import static dev.graze.bench.suite.Rows.SEED;

import dev.graze.WorldOptions;
import dev.graze.bench.trial.GrazeSearch;
import dev.graze.bench.trial.GrazeTick;
import dev.graze.bench.trial.Placer;
import dev.graze.bench.trial.Search;
import dev.graze.bench.trial.SearchTrial;
import dev.graze.bench.trial.Searchable;
import dev.graze.bench.trial.Stage;
import dev.graze.bench.trial.Trial;
import dev.graze.scenes.Scene;
import dev.graze.scenes.SceneKind;
import java.util.List;
import java.util.function.Function;

/** What keeping past ticks of drift costs, and asking about them. */
record HistoryRows(int bodies, WorldOptions options) {
  private static final int KEPT = 32;

  /** The rays ask about the moment halfway from this tick to the next. */
  private static final int ASKED = 25;

  /** Takes the format of a name, whose argument is what the row times. */
  List<Row> rows(String name) {
    return List.of(
        new SelfRow(
            name.formatted("rewind-ray"),
            atMost(3),
            new Side("rewound", () -> rays(_ -> rewound())),
            new Side("present", () -> rays(stage -> GrazeSearch.of(stage, options)))),
        new SelfRow(
            name.formatted("history"),
            atMost(1.25),
            new Side(KEPT + " ticks", () -> new GrazeTick(drift(), options.withHistory(KEPT))),
            new Side("no history", () -> new GrazeTick(drift(), options))));
  }

  private Trial rays(Function<Stage, Searchable> world) {
    Stage stage = askedMoment();
    var search = new Search(QueryRows.RAY, Placer.amongBodies(stage), SEED);
    return new SearchTrial(world.apply(stage), stage, search);
  }

  private Searchable rewound() {
    var ticks = new GrazeTick(drift(), options.withHistory(KEPT));
    for (int tick = 0; tick < KEPT; tick++) {
      ticks.prepare();
      ticks.run();
    }
    return new GrazeSearch(ticks.world()).at(ASKED + 0.5);
  }

  /** Returns the bodies where they were at that moment. Those of drift do not turn. */
  private Stage askedMoment() {
    Scene scene = drift();
    for (int tick = 0; tick < ASKED; tick++) {
      scene.advance();
    }
    double[] between = scene.positions().clone();
    scene.advance();
    for (int i = 0; i < between.length; i++) {
      between[i] += (scene.positions()[i] - between[i]) / 2;
    }
    return new Stage(bodies, scene::shape, scene::isStatic, between, scene.rotations());
  }

  private Scene drift() {
    return SceneKind.DRIFT.create(bodies, SEED);
  }
}
