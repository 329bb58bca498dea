package dev.graze.programs;

import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.Sphere;
import org.joml.Vector3d;

/** A shot is judged against the world that the shooter saw, some ticks ago. */
public final class LagCompensation {
  private static final int KEPT_TICKS = 16;

  private final World world = new World(WorldOptions.DEFAULT.withHistory(KEPT_TICKS));
  private final Query query = world.newQuery();

  void main() {
    var position = new Vector3d(20, 0, 0);
    long runner = world.add(new Sphere(0.25f), position);
    for (int tick = 1; tick <= 30; tick++) {
      world.setPosition(runner, position.set(20, 0, tick));
      world.detect();
    }

    // The client drew the runner halfway between ticks 24 and 25, and aimed there.
    var eye = new Vector3d(0, 0, 24.5);
    shoot(eye, 30);
    shoot(eye, 24);
    shoot(eye, 24.5);
    shoot(eye, 3);
  }

  private void shoot(Vector3d eye, double tick) {
    // A client may claim any tick, and only the kept ones can be asked about.
    Hits hits = query.atClamped(tick).rayClosest(eye, new Vector3d(1, 0, 0), 100);
    IO.println("tick " + tick + ": " + (hits.isEmpty() ? "miss" : "hit at " + hits.distance(0)));
  }
}
