package dev.graze.programs;

import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.World;
import dev.graze.shape.Sphere;
import org.agrona.collections.LongArrayList;
import org.joml.Vector3d;

/** Tells a client which entities come into its range and leave it, as its player walks by them. */
public final class InterestManagement {
  private static final Sphere RANGE = new Sphere(30);

  private final World world = new World();
  private final Query query = world.newQuery();
  private final Vector3d position = new Vector3d();

  /** The bodies that the client knows of, in the order of their handles, and their entity ids. */
  private final LongArrayList known = new LongArrayList();

  private final LongArrayList knownIds = new LongArrayList();

  void main() {
    Sphere shape = new Sphere(1);
    for (int id = 1; id <= 4; id++) {
      world.setUserData(world.add(shape, position.set(25 * id, 0, 10)), id);
    }
    long player = world.add(shape, position.zero());
    for (int x = 0; x <= 120; x += 40) {
      IO.println("player at " + x);
      world.setPosition(player, position.set(x, 0, 0));
      updateClient(query.ignore(player).overlap(RANGE, position));
    }
  }

  /** Both lists are in the order of the handles, so one pass finds what is in only one of them. */
  private void updateClient(Hits near) {
    int old = 0;
    for (int i = 0; i < near.size(); i++) {
      while (old < known.size() && known.getLong(old) < near.body(i)) {
        send("forget", knownIds.getLong(old++));
      }
      if (old < known.size() && known.getLong(old) == near.body(i)) {
        old++;
      } else {
        send("spawn", near.userData(i));
      }
    }
    while (old < known.size()) {
      send("forget", knownIds.getLong(old++));
    }
    remember(near);
  }

  private void remember(Hits near) {
    known.clear();
    knownIds.clear();
    for (int i = 0; i < near.size(); i++) {
      known.addLong(near.body(i));
      knownIds.addLong(near.userData(i));
    }
  }

  private static void send(String message, long id) {
    IO.println("  " + message + " " + id);
  }
}
