package dev.graze.bench.peer;

import dev.graze.bench.trial.BuildTrial;
import dev.graze.bench.trial.Controller;
import dev.graze.bench.trial.Search;
import dev.graze.bench.trial.SearchTrial;
import dev.graze.bench.trial.Searchable;
import dev.graze.bench.trial.Stage;
import dev.graze.bench.trial.Trial;
import dev.graze.shape.Mesh;
import java.util.function.Supplier;

/**
 * A peer's world that is only searched. All its bodies are static, which gives the best trees.
 *
 * @param <S> the peer's own shape type
 */
final class PeerStage<S> implements Searchable {
  private final PeerWorld<S> world;

  PeerStage(Stage stage, PeerWorld<S> world) {
    this.world = world;
    var pose = new Pose();
    for (int body = 0; body < stage.size(); body++) {
      pose.load(stage.positions(), stage.rotations(), body);
      world.add(body, world.createShape(stage.shapes().apply(body)), pose, true);
    }
    world.optimize();
  }

  /** Returns the trial that replaces the stage's one body with a newly built mesh. */
  Trial build(Mesh mesh, Search rays) {
    Supplier<S> builder = world.meshBuilder(mesh);
    return new BuildTrial(
        () -> world.remove(0),
        () -> world.add(0, builder.get(), new Pose(), true),
        new SearchTrial(this, Stage.of(mesh), rays));
  }

  Controller controller() {
    return world.controller();
  }

  @Override
  public Runnable searcher(Search search) {
    return world.queries(search).searcher(search);
  }

  @Override
  public void close() {
    world.close();
  }
}
