package dev.graze.bench.suite;

import static dev.graze.bench.peer.Peer.BULLET;
import static dev.graze.bench.peer.Peer.JOLT;
import static dev.graze.bench.peer.Peer.PHYSX;
import static dev.graze.bench.suite.Rows.SEED;
import static dev.graze.bench.trial.Surfaces.MODEL_SIZE;

import dev.graze.WorldOptions;
import dev.graze.bench.peer.Peer;
import dev.graze.bench.trial.GrazeController;
import dev.graze.bench.trial.GrazeSearch;
import dev.graze.bench.trial.Placer;
import dev.graze.bench.trial.Question;
import dev.graze.bench.trial.Search;
import dev.graze.bench.trial.SearchTrial;
import dev.graze.bench.trial.Stage;
import dev.graze.bench.trial.Trial;
import dev.graze.bench.trial.Walks;
import dev.graze.shape.Capsule;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The rows that search one mesh or height field, which is made only when a side opens. */
record MeshRows(
    Supplier<Mesh> model, Supplier<Mesh> level, Supplier<HeightField> field, WorldOptions options) {
  private static final Capsule WALKER = Walks.CAPSULE;
  private static final Question CONTACTS = new Question.Contacts(WALKER);

  static List<PeerRow> published() {
    return new MeshRows(Meshes::model, Meshes::level, Meshes::field, WorldOptions.DEFAULT).rows();
  }

  List<PeerRow> rows() {
    // ode4j has no tree over a mesh's triangles, and misses contacts with a height field. Jolt
    // cannot test two meshes, and Bullet cannot stop at their first touch.
    return List.of(
        search("mesh-ray", 3, model, MeshRows::rays, PHYSX, JOLT, BULLET),
        search("level-capsule", 3, level, MeshRows::walkers, PHYSX, JOLT, BULLET),
        PeerRow.of(
            "level-walk",
            3,
            () -> open(level, mesh -> new Walks(new GrazeController(mesh, options), mesh, SEED)),
            peer -> open(level, mesh -> new Walks(peer.controller(mesh), mesh, SEED)),
            PHYSX,
            JOLT,
            BULLET),
        search("field-capsule", 3, field, MeshRows::walkers, PHYSX, JOLT, BULLET),
        search("mesh-mesh", 2, model, MeshRows::copies, PHYSX),
        PeerRow.of(
            "mesh-build",
            2,
            () -> open(model, mesh -> GrazeSearch.build(mesh, rays(mesh), options)),
            peer -> open(model, mesh -> peer.build(mesh, rays(mesh))),
            PHYSX,
            JOLT,
            BULLET));
  }

  private <S extends Shape> PeerRow search(
      String name, double target, Supplier<S> shape, Function<S, Search> probes, Peer... peers) {
    return PeerRow.of(
        name,
        target,
        () -> open(shape, body -> graze(Stage.of(body), probes.apply(body))),
        peer -> open(shape, body -> peer.search(Stage.of(body), probes.apply(body))),
        peers);
  }

  private Trial graze(Stage stage, Search search) {
    return new SearchTrial(GrazeSearch.of(stage, options), stage, search);
  }

  private static <S> Trial open(Supplier<S> shape, Function<S, Trial> side) {
    return side.apply(shape.get());
  }

  private static Search rays(Mesh model) {
    var question = new Question.Ray(3 * MODEL_SIZE);
    return new Search(question, Placer.around(model, MODEL_SIZE, 2 * MODEL_SIZE), SEED);
  }

  /** At these distances the copies touch or come close. */
  private static Search copies(Mesh model) {
    var question = new Question.Overlap(model);
    return new Search(question, Placer.around(model, MODEL_SIZE / 2, MODEL_SIZE), SEED);
  }

  private static Search walkers(Mesh level) {
    return new Search(CONTACTS, Placer.onFloors(level, WALKER), SEED);
  }

  private static Search walkers(HeightField field) {
    return new Search(CONTACTS, Placer.onField(field, WALKER), SEED);
  }
}
