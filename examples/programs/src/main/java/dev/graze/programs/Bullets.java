package dev.graze.programs;

import dev.graze.Contacts;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.List;
import org.joml.Vector3d;

/** A bullet goes 40 units a tick, yet trips a thin sensor and is stopped by a sliding door. */
public final class Bullets {
  private static final double SPEED = 40;

  /** A body's user data is its place in this list. */
  private static final List<String> NAMES = List.of("bullet", "tripwire", "door");

  private final World world = new World(WorldOptions.DEFAULT.withFastBodies(true));

  void main() {
    long bullet = add("bullet", new Sphere(0.25f), new Vector3d());
    world.setFast(bullet, true);
    world.setSensor(add("tripwire", new Box(0, 2, 2), new Vector3d(10.25, 0, 0)), true);
    // It slides across the line of fire during the second tick, and is clear of it at both ends.
    long door = add("door", new Box(0, 2, 1), new Vector3d(60.25, 0, -6));

    for (int tick = 1; tick <= 3 && world.contains(bullet); tick++) {
      world.setPosition(bullet, new Vector3d(SPEED * tick, 0, 0));
      world.setPosition(door, new Vector3d(60.25, 0, 4 * tick - 6));
      if (report(world.detect())) {
        world.remove(bullet);
      }
    }
  }

  private long add(String name, Shape shape, Vector3d position) {
    long body = world.add(shape, position);
    world.setUserData(body, NAMES.indexOf(name));
    return body;
  }

  /** Says whether anything solid was hit. The bullet has the lowest handle, so it is always a. */
  private boolean report(Contacts contacts) {
    boolean stopped = false;
    for (int i = 0; i < contacts.size(); i++) {
      String name = NAMES.get((int) contacts.userDataB(i));
      IO.println(name + " at " + contacts.timeOfImpact(i) + " of tick " + world.tickCount());
      stopped |= !contacts.isSensor(i);
    }
    return stopped;
  }
}
