package dev.graze.programs;

import dev.graze.Contacts;
import dev.graze.World;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Drops a ball into a floor, and prints their contact. */
public final class FirstContact {
  private FirstContact() {}

  static void main() {
    World world = new World();
    world.addStatic(new Box(10, 1, 10), new Vector3d(0, -1, 0));
    long ball = world.add(new Sphere(1), new Vector3d(0, 5, 0));

    world.setPosition(ball, new Vector3d(0, 0.75, 0));
    Contacts contacts = world.detect();
    for (int i = 0; i < contacts.size(); i++) {
      Vector3f normal = contacts.normal(i, new Vector3f()); // from body a(i) to body b(i)
      IO.println("depth " + contacts.depth(i) + ", normal y " + normal.y);
    }
  }
}
