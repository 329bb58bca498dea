package dev.graze.jvm;

import dev.graze.Query;
import dev.graze.Snapshot;
import dev.graze.Walker;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.reference.Vec;
import dev.graze.shape.Capsule;
import dev.graze.shape.Sphere;
import dev.graze.testing.Blocks;
import dev.graze.testing.Draw;
import dev.graze.testing.Surfaces;
import java.util.Arrays;
import org.joml.Vector3d;

/** A small server's tick: walkers on edited ground, fast shots, rewound rays and rollbacks. */
final class SteadyServer {
  private static final int PLAYERS = 40;
  private static final int KEPT = 4;
  private static final int CYCLE = 10;

  private final World world =
      new World(WorldOptions.DEFAULT.withFastBodies(true).withHistory(KEPT));
  private final Query query = world.newQuery();
  private final Snapshot snapshot = new Snapshot();
  private final Walker walker = Walker.of(new Capsule(0.4f, 0.5f));
  private final Sphere bullet = new Sphere(0.05f);
  private final long blocks =
      world.addStatic(Blocks.of(8, (_, y, _) -> y < 0 ? Blocks.FULL : 0), new Vector3d());
  private final long field = world.addStatic(Surfaces.level(8, 8), new Vector3d(0, 0.1, 0));
  private final long[] players = new long[PLAYERS];
  private final Vector3d position = new Vector3d();
  private final Vector3d motion = new Vector3d();

  SteadyServer(Draw draw) {
    Arrays.setAll(
        players, _ -> world.add(walker.shape(), draw.inBox(6, 0, 6).plus(Vec.Y).toJoml()));
    world.setExcluded(players[0], players[1], true);
  }

  /** Each cycle ends with a rollback to its start. */
  int tick(int step) {
    int phase = step % CYCLE;
    world.setBlock(blocks, phase - 5, 0, 1, 1 + step % 2);
    world.setHeight(field, phase % 8, 3, 0.1f * (step % 3));
    if (phase == 0) {
      world.save(snapshot);
    }
    for (int i = phase % 2; i < PLAYERS; i += 2) {
      motion.set(0.1 * (i % 3 - 1), -0.1, 0.1 * (i % 5 - 2));
      query
          .reset()
          .ignore(players[i])
          .moveAndSlide(walker, world.position(players[i], position), motion)
          .position(position);
      world.setPosition(players[i], position);
    }
    long shot = world.add(bullet, position);
    world.setFast(shot, true);
    world.setPosition(shot, position.add(9, -2, 3));
    int found = world.detect().size();
    world.remove(shot);
    query.at(Math.max((double) world.oldestTick(), world.tickCount() - 1.5));
    found +=
        query.rayAll(position, motion.set(-9, 1, -3), 30).size()
            + query.overlap(walker.shape(), motion.zero()).size();
    if (phase == CYCLE - 1) {
      world.restore(snapshot);
    }
    return found;
  }
}
