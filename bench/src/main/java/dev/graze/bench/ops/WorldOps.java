package dev.graze.bench.ops;

import dev.graze.Filter;
import dev.graze.Query;
import dev.graze.Snapshot;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.bench.peer.Peer;
import dev.graze.bench.peer.PeerTick;
import dev.graze.bench.trial.Trial;
import dev.graze.scenes.Scene;
import dev.graze.scenes.SceneKind;
import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Changes to a world of drift, and its snapshots. Times are for one body. */
public record WorldOps(List<Integer> sizes, WorldOptions options) {
  /** PhysX takes seconds to load more. */
  private static final int MOST_FOR_PHYSX = 100_000;

  private static final int BODIES_FOR_A_BULLET = 100;
  private static final double BULLET_STEP = 10;
  private static final Shape[] SHAPES = {new Sphere(0.5f), new Box(0.4f, 0.4f, 0.4f)};
  private static final Filter[] FILTERS = {new Filter(1, 3), new Filter(2, 3)};

  /** A world, and the scene that it was loaded from. */
  private static final class Loaded {
    final Scene scene;
    final long[] handles;
    final Vector3d position = new Vector3d();
    final Quaternionf rotation = new Quaternionf();
    World world;
    int round;

    Loaded(int size, WorldOptions options) {
      scene = drift(size);
      handles = new long[size];
      world = new World(options);
      load();
    }

    void load() {
      for (int i = 0; i < handles.length; i++) {
        handles[i] = world.add(scene.shape(i), position(i), rotation(i));
      }
      world.detect();
    }

    void nextRound() {
      round++;
      scene.advance();
    }

    void tick() {
      world.setPoses(handles, scene.positions(), scene.rotations(), handles.length);
      world.detect();
    }

    Vector3d position(int i) {
      double[] p = scene.positions();
      return position.set(p[3 * i], p[3 * i + 1], p[3 * i + 2]);
    }

    Quaternionf rotation(int i) {
      float[] q = scene.rotations();
      return rotation.set(q[4 * i], q[4 * i + 1], q[4 * i + 2], q[4 * i + 3]);
    }
  }

  /** Returns the changes and the ticks. */
  public List<Op> changes() {
    List<Integer> few = sizes.stream().filter(size -> size <= MOST_FOR_PHYSX).toList();
    return List.of(
        op("load-and-first-tick", (w, n) -> Job.of(n, () -> w.world = new World(options), w::load))
            .besidePhysx(few, WorldOps::physxLoad),
        op("remove", (w, n) -> Job.each(n, () -> refill(w), i -> w.world.remove(w.handles[i])))
            .besidePhysx(few, WorldOps::physxRemove),
        each("setPose", w -> i -> w.world.setPose(w.handles[i], w.position(i), w.rotation(i)))
            .besidePhysx(few, WorldOps::physxMove),
        each("setPosition", w -> i -> w.world.setPosition(w.handles[i], w.position(i))),
        each("teleport", w -> i -> w.world.teleport(w.handles[i], w.position(i))),
        each("setShape", w -> i -> w.world.setShape(w.handles[i], SHAPES[(i + w.round) % 2])),
        each("setFilter", w -> i -> w.world.setFilter(w.handles[i], FILTERS[(i + w.round) % 2])),
        each(
            "setExcluded",
            w ->
                i ->
                    w.world.setExcluded(
                        w.handles[i], w.handles[(i + 1) % w.handles.length], w.round % 2 == 1)),
        op(
            "remove-with-exclusions",
            (w, n) -> Job.each(n, () -> refillInCouples(w), i -> w.world.remove(w.handles[i]))),
        op("tick", (w, n) -> Job.of(n, w::nextRound, w::tick)),
        Op.sized(
            "tick-1%-fast", sizes, n -> bullets(new Loaded(n, options.withFastBodies(true)), n)),
        op("first-ray-after-a-tick", (w, _) -> firstRay(w, false)),
        Op.sized(
            "first-ray-at-a-past-tick",
            sizes,
            n -> firstRay(new Loaded(n, options.withHistory(2)), true)));
  }

  /** Returns the operations on snapshots. */
  public List<Op> snapshots() {
    return List.of(
        saved("save", (world, snapshot) -> () -> world.save(snapshot)),
        saved("restore", (world, snapshot) -> () -> world.restore(snapshot)),
        saved(
            "restore-and-tick",
            (world, snapshot) ->
                () -> {
                  world.restore(snapshot);
                  world.detect();
                }),
        saved("write", (_, snapshot) -> () -> write(snapshot, OutputStream.nullOutputStream())),
        saved("read", (_, snapshot) -> reader(snapshot)));
  }

  private Op op(String name, BiFunction<Loaded, Integer, Job> job) {
    return Op.sized(name, sizes, size -> job.apply(new Loaded(size, options), size));
  }

  private Op each(String name, Function<Loaded, IntConsumer> call) {
    return op(name, (w, size) -> Job.each(size, w::nextRound, call.apply(w)));
  }

  private Op saved(String name, BiFunction<World, Snapshot, Runnable> work) {
    return op(name, (w, size) -> Job.of(size, work.apply(w.world, w.world.save(new Snapshot()))));
  }

  private static Scene drift(int size) {
    return SceneKind.DRIFT.create(size, Op.SEED);
  }

  private static void refill(Loaded w) {
    if (w.world.size() == 0) {
      w.load();
    }
  }

  private static void refillInCouples(Loaded w) {
    refill(w);
    for (int i = 1; i < w.handles.length; i += 2) {
      w.world.setExcluded(w.handles[i - 1], w.handles[i], true);
    }
  }

  /** The fast bodies leap to and fro, far beyond their own size. */
  private static Job bullets(Loaded w, int size) {
    var positions = new double[3 * size];
    for (int i = 0; i < size; i += BODIES_FOR_A_BULLET) {
      w.world.setFast(w.handles[i], true);
    }
    Runnable leap =
        () -> {
          w.nextRound();
          System.arraycopy(w.scene.positions(), 0, positions, 0, positions.length);
          for (int i = 0; i < size; i += BODIES_FOR_A_BULLET) {
            positions[3 * i + i % 3] += w.round % 2 * BULLET_STEP;
          }
        };
    return Job.of(
        size,
        leap,
        () -> {
          w.world.setPoses(w.handles, positions, w.scene.rotations(), size);
          w.world.detect();
        });
  }

  /** The ray has to build an index. */
  private static Job firstRay(Loaded w, boolean past) {
    Query query = w.world.newQuery();
    Runnable tick =
        () -> {
          w.nextRound();
          w.tick();
          if (past) {
            query.at(w.world.tickCount() - 0.5);
          }
        };
    return Job.of(
        w.handles.length, tick, () -> query.rayClosest(w.position(0), new Vector3d(1), 50));
  }

  private static void write(Snapshot snapshot, OutputStream stream) {
    try {
      snapshot.writeTo(stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Runnable reader(Snapshot snapshot) {
    var written = new ByteArrayOutputStream();
    write(snapshot, written);
    byte[] bytes = written.toByteArray();
    return () -> {
      try {
        Snapshot.readFrom(new ByteArrayInputStream(bytes));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  private static Job physxLoad(int size) {
    Scene scene = drift(size);
    List<Trial> open = new ArrayList<>();
    Runnable close =
        () -> {
          open.forEach(Trial::close);
          open.clear();
        };
    return new Job(size, close, () -> open.add(Peer.PHYSX.tick(scene, false)), close);
  }

  private static Job physxRemove(int size) {
    PeerTick<?> peer = Peer.PHYSX.tick(drift(size), false);
    peer.removeAll();
    return new Job(
        size,
        peer::load,
        peer::removeAll,
        () -> {
          peer.load();
          peer.close();
        });
  }

  private static Job physxMove(int size) {
    Scene scene = drift(size);
    PeerTick<?> peer = Peer.PHYSX.tick(scene, false);
    return new Job(size, scene::advance, peer::moveAll, peer::close);
  }
}
