package dev.graze.bench.ops;

import dev.graze.Query;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.bench.peer.Peer;
import dev.graze.bench.trial.GrazeSearch;
import dev.graze.bench.trial.Placer;
import dev.graze.bench.trial.Question;
import dev.graze.bench.trial.Search;
import dev.graze.bench.trial.Trial;
import dev.graze.bench.trial.Walks;
import dev.graze.geometry.AlignedBox;
import dev.graze.geometry.BoundingSphere;
import dev.graze.geometry.OrientedBox;
import dev.graze.geometry.Planar;
import dev.graze.shape.Compound;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Sphere;
import dev.graze.shape.Voxels;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.joml.Vector3i;

/** Building shapes and fitting volumes, for one element; and the calls on voxels, for one call. */
public record ShapeOps(List<Integer> sizes, WorldOptions options) {
  private static final int CALLS = 1000;

  /** Returns the builds and the fits. */
  public List<Op> builds() {
    return List.of(
        ofCloud("hull-of-a-cloud", Hull::new),
        build("hull-of-a-shell", size -> Samples.shell(size, 1), Hull::new),
        Op.sized("mesh", sizes, ShapeOps::meshBuild).besidePhysx(sizes, ShapeOps::physxMeshBuild),
        build(
            "height-field",
            size -> Samples.heights((int) Math.sqrt(size)),
            heights -> new HeightField(heights, (int) Math.sqrt(heights.length), 1, 1)),
        build("voxels", Samples::cubeSide, side -> Samples.voxels(side, 1)),
        build("compound", size -> Samples.children(size, 1), Compound::new),
        ofCloud("fit-aligned-box", new AlignedBox()::fit),
        ofCloud("fit-sphere-about-centre", new BoundingSphere()::fitAboutCentre),
        ofCloud("fit-minimum-sphere", new BoundingSphere()::fitMinimum),
        ofCloud("fit-oriented-box", new OrientedBox()::fit),
        build(
            "planar-hull",
            size -> new SplittableRandom(Op.SEED).doubles(2L * size).toArray(),
            Planar::convexHull));
  }

  /** Returns the calls on so many blocks, and an edit under so many resting bodies. */
  public List<Op> voxels() {
    var down = new Vector3d(0.3, -1, 0.2);
    var stride = new Vector3d(0.1, -0.01, 0.05);
    return List.of(
        Op.sized("setBlock", sizes, this::edits),
        onHills("ray", (query, at) -> query.rayClosest(at.add(0, 5, 0), down, 1000)),
        onHills(
            "ray-along-the-ground", (query, at) -> query.rayClosest(at.add(0, 1, 0), stride, 1000)),
        onHills(
            "capsule-contacts", (query, at) -> query.contacts(Walks.CAPSULE, at.sub(0, 0.1, 0))),
        onHills("moveAndSlide", (query, at) -> query.moveAndSlide(Walks.WALKER, at, stride)),
        Op.sized("setBlock-and-tick-under-resting-bodies", sizes, this::editUnderBodies));
  }

  private Op ofCloud(String name, Consumer<float[]> work) {
    return build(name, Samples::cloud, work);
  }

  private <T> Op build(String name, IntFunction<T> input, Consumer<T> work) {
    return Op.sized(
        name,
        sizes,
        size -> {
          T data = input.apply(size);
          return Job.of(size, () -> work.accept(data));
        });
  }

  private static Job meshBuild(int size) {
    return meshBuild(
        size,
        (mesh, rays) -> GrazeSearch.build(mesh, rays, WorldOptions.DEFAULT.withWarmUp(false)));
  }

  private static Job physxMeshBuild(int size) {
    return meshBuild(size, Peer.PHYSX::build);
  }

  private static Job meshBuild(int size, BiFunction<Mesh, Search, Trial> side) {
    Mesh mesh = Samples.mesh(size);
    Trial trial =
        side.apply(mesh, new Search(new Question.Ray(1), Placer.around(mesh, 1, 2), Op.SEED));
    return new Job(mesh.triangleCount(), trial::prepare, trial::run, trial::close);
  }

  private Job edits(int size) {
    int side = Samples.cubeSide(size);
    var world = new World(options);
    long ground = world.addStatic(Samples.voxels(side, 1), new Vector3d());
    var random = new SplittableRandom(Op.SEED);
    var drawn = new int[4 * CALLS];
    return Job.each(
        CALLS,
        () -> Arrays.setAll(drawn, i -> random.nextInt(i % 4 == 3 ? Samples.PALETTE.size() : side)),
        i ->
            world.setBlock(
                ground, drawn[4 * i], drawn[4 * i + 1], drawn[4 * i + 2], drawn[4 * i + 3]));
  }

  /** Asks where a capsule stands just above the hills. */
  private Op onHills(String name, BiConsumer<Query, Vector3d> ask) {
    return Op.sized(
        name,
        sizes,
        size -> {
          int side = Samples.cubeSide(size);
          var world = new World(options);
          world.addStatic(Samples.voxels(side, 1), new Vector3d());
          Query query = world.newQuery();
          var random = new SplittableRandom(Op.SEED);
          var spots = new Vector3d[CALLS];
          var drop = new Vector3d(0, -2.0 * side, 0);
          Arrays.setAll(
              spots,
              _ -> {
                var above =
                    new Vector3d(random.nextDouble(side), 2.0 * side, random.nextDouble(side));
                return above.sub(0, query.cast(Walks.CAPSULE, above, drop).distance(0) - 0.01, 0);
              });
          var at = new Vector3d();
          return Job.each(CALLS, () -> {}, i -> ask.accept(query, at.set(spots[i])));
        });
  }

  private Job editUnderBodies(int size) {
    int side = (int) Math.sqrt(size);
    var world = new World(options);
    var floor =
        Voxels.copyOf(
            1, Samples.PALETTE, (_, _, _) -> 1, new Vector3i(), new Vector3i(side, 0, side));
    long ground = world.addStatic(floor, new Vector3d());
    var ball = new Sphere(0.3f);
    for (int x = 0; x < side; x++) {
      for (int z = 0; z < side; z++) {
        world.add(ball, new Vector3d(x + 0.5, 1.29, z + 0.5));
      }
    }
    return Job.of(
        1,
        () -> {
          world.setBlock(ground, 0, 0, 0, (int) (world.tickCount() % 2));
          world.detect();
        });
  }
}
