package dev.graze.bench.trial;

import static dev.graze.bench.trial.Search.PROBES;

import dev.graze.HitLists;
import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.RayArrays;
import dev.graze.RayHitArrays;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Graze's queries. Each body's user data is its index on the stage. */
public final class GrazeSearch implements Searchable {
  private final World world;
  private final Query query;
  private final Vector3d position = new Vector3d();
  private final Vector3d direction = new Vector3d();
  private final Quaternionf rotation = new Quaternionf();
  private final Vector3f normal = new Vector3f();

  /** Takes over a world. */
  public GrazeSearch(World world) {
    this.world = world;
    query = world.newQuery();
  }

  /** Makes a world of a stage's bodies, and ticks it once. */
  public static GrazeSearch of(Stage stage, WorldOptions options) {
    var world = new World(options);
    for (int i = 0; i < stage.size(); i++) {
      Stage.Placed body = stage.body(i);
      long handle =
          stage.statics().test(i)
              ? world.addStatic(body.shape(), body.position(), body.rotation())
              : world.add(body.shape(), body.position(), body.rotation());
      world.setUserData(handle, i);
    }
    world.detect();
    return new GrazeSearch(world);
  }

  /** Asks about a past moment from now on, and returns this. */
  public GrazeSearch at(double tick) {
    query.at(tick);
    return this;
  }

  /** Returns the trial that builds a mesh anew from its arrays. */
  public static Trial build(Mesh mesh, Search rays, WorldOptions options) {
    float[] vertices = mesh.vertices();
    int[] triangles = mesh.triangles();
    var world = new World(options);
    var origin = new Vector3d();
    long[] body = {world.addStatic(mesh, origin)};
    return new BuildTrial(
        () -> world.remove(body[0]),
        () -> body[0] = world.addStatic(new Mesh(vertices, triangles), origin),
        new SearchTrial(new GrazeSearch(world), Stage.of(mesh), rays));
  }

  @Override
  public Runnable searcher(Search search) {
    return Search.each(
        switch (search.question()) {
          case Question.Ray(float range) ->
              i -> first(search, i, query.rayClosest(at(search, i), way(search, i), range));
          case Question.Cast(Shape shape, float range) ->
              i -> {
                Vector3d motion = way(search, i).mul(range);
                first(search, i, query.cast(shape, at(search, i), turn(search, i), motion));
              };
          case Question.Nearest(float limit) ->
              i -> first(search, i, query.nearest(at(search, i), limit));
          case Question.Overlap(Shape shape) ->
              i -> touches(search, i, query.overlap(shape, at(search, i), turn(search, i)));
          case Question.Contacts(Shape shape) ->
              i -> contacts(search, i, query.contacts(shape, at(search, i), turn(search, i)));
        });
  }

  /** Returns a view that asks about all of a step's rays or overlaps in one call. */
  public Searchable inBatches() {
    return new Searchable() {
      @Override
      public Runnable searcher(Search search) {
        return switch (search.question()) {
          case Question.Ray(float range) -> rayBatch(search, range);
          case Question.Overlap(Shape shape) -> () -> overlapBatch(search, shape);
          default ->
              throw new IllegalArgumentException("there is no batch of " + search.question());
        };
      }

      @Override
      public void close() {
        world.close();
      }
    };
  }

  private Runnable rayBatch(Search search, float range) {
    var rays = new RayArrays(search.positions, search.directions, new double[PROBES]);
    Arrays.fill(rays.ranges(), range);
    var hits = new RayHitArrays(PROBES);
    return () -> {
      query.rayClosest(rays, PROBES, hits);
      for (int probe = 0; probe < PROBES; probe++) {
        if (hits.bodies()[probe] != 0) {
          search.hit(probe, hits.bodies()[probe], hits.distances()[probe]);
        }
      }
    };
  }

  private void overlapBatch(Search search, Shape shape) {
    HitLists lists = query.overlap(shape, search.positions, search.rotations, PROBES);
    for (int probe = 0; probe < PROBES; probe++) {
      for (int i = lists.start(probe); i < lists.end(probe); i++) {
        search.touch(probe, (int) lists.userData()[i]);
      }
    }
  }

  private static void first(Search search, int probe, Hits hits) {
    if (!hits.isEmpty()) {
      search.hit(probe, hits.userData(0), hits.distance(0));
    }
  }

  private static void touches(Search search, int probe, Hits hits) {
    for (int i = 0; i < hits.size(); i++) {
      search.touch(probe, (int) hits.userData(i));
    }
  }

  private void contacts(Search search, int probe, Hits hits) {
    for (int i = 0; i < hits.size(); i++) {
      hits.normal(i, normal);
      search.contact(probe, (int) hits.userData(i), hits.depth(i), normal.x, normal.y, normal.z);
    }
  }

  private Vector3d at(Search search, int probe) {
    return load(search.positions, probe, position);
  }

  private Vector3d way(Search search, int probe) {
    return load(search.directions, probe, direction);
  }

  private static Vector3d load(double[] triples, int i, Vector3d dest) {
    return dest.set(triples[3 * i], triples[3 * i + 1], triples[3 * i + 2]);
  }

  private Quaternionf turn(Search search, int probe) {
    float[] q = search.rotations;
    return rotation.set(q[4 * probe], q[4 * probe + 1], q[4 * probe + 2], q[4 * probe + 3]);
  }

  @Override
  public void close() {
    world.close();
  }
}
