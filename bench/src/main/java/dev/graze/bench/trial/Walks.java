package dev.graze.bench.trial;

import dev.graze.Query;
import dev.graze.Walker;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.Capsule;
import dev.graze.shape.Mesh;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Random walks through a level, under gravity. Controllers drift apart, so each walk is short and
 * starts from a place that all sides share. An operation is one move.
 */
public final class Walks implements Trial {
  public static final Capsule CAPSULE = new Capsule(0.4f, 0.5f);
  public static final Walker WALKER = Walker.of(CAPSULE);
  public static final float TICK_SECONDS = 1 / 60f;
  public static final float GRAVITY = 9.81f;

  /** How far a walker goes in a tick. */
  public static final double PACE = 0.1;

  private static final int WALKS = 200;
  private static final int MOVES = 60;
  private static final double MAX_TURN = 0.2;
  private static final int TRIES_FOR_A_START = 10_000;

  private final Controller controller;
  private final SplittableRandom random;
  private final Placer floors;
  private final Query level;
  private final Vector3d[] starts = new Vector3d[WALKS];
  private final double[] strides = new double[2 * WALKS * MOVES];
  private final double[] ends = new double[3 * WALKS];
  private final Vector3d motion = new Vector3d();
  private final Vector3d position = new Vector3d();

  /** Takes over a controller in the level. The walks follow from the seed. */
  public Walks(Controller controller, Mesh mesh, long seed) {
    this.controller = controller;
    random = new SplittableRandom(seed);
    floors = Placer.onFloors(mesh, CAPSULE);
    var world = new World(WorldOptions.DEFAULT.withWarmUp(false));
    world.addStatic(mesh, new Vector3d());
    level = world.newQuery();
  }

  @Override
  public void prepare() {
    for (int walk = 0, at = 0; walk < WALKS; walk++) {
      starts[walk] = freeStart();
      double heading = random.nextDouble(2 * Math.PI);
      for (int move = 0; move < MOVES; move++) {
        heading += random.nextDouble(-MAX_TURN, MAX_TURN);
        strides[at++] = PACE * StrictMath.cos(heading);
        strides[at++] = PACE * StrictMath.sin(heading);
      }
    }
  }

  private Vector3d freeStart() {
    var start = new Vector3d();
    for (int tries = 0; tries < TRIES_FOR_A_START; tries++) {
      floors.place(random, start, new Vector3d(), new Quaternionf());
      if (level.overlap(CAPSULE, start).isEmpty()) {
        return start;
      }
    }
    throw new IllegalArgumentException("no floor of the level has room for " + CAPSULE);
  }

  @Override
  public double run() {
    for (int walk = 0, at = 0; walk < WALKS; walk++) {
      controller.place(starts[walk]);
      double fall = 0;
      for (int move = 0; move < MOVES; move++, at += 2) {
        fall += GRAVITY * TICK_SECONDS * TICK_SECONDS;
        if (controller.move(motion.set(strides[at], -fall, strides[at + 1]), position)) {
          fall = 0;
        }
      }
      for (int axis = 0; axis < 3; axis++) {
        ends[3 * walk + axis] = position.get(axis);
      }
    }
    return position.y;
  }

  @Override
  public Answer answer() {
    return Answer.ofWalks(CAPSULE.radius(), ends);
  }

  @Override
  public int operations() {
    return WALKS * MOVES;
  }

  @Override
  public void close() {
    controller.close();
  }
}
