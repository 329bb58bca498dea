package dev.graze.programs;

import dev.graze.Snapshot;
import dev.graze.World;
import dev.graze.shape.Sphere;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.joml.Vector3d;

/** A wrong guess at a player's input is taken back, and the world then moves to another server. */
public final class Rollback {
  private final World world = new World();
  private final long player = world.add(new Sphere(0.5f), new Vector3d());

  void main() throws IOException {
    long coin = world.addStatic(new Sphere(0.25f), new Vector3d(1, 0, 0));
    world.setSensor(coin, true);
    world.detect();
    Snapshot confirmed = world.save(new Snapshot());

    tick("guessed", world, new Vector3d(1, 0, 0));
    world.remove(coin);

    world.restore(confirmed);
    IO.println("the coin is back: " + world.contains(coin));
    tick("real", world, new Vector3d(0, 0, 1));

    var bytes = new ByteArrayOutputStream();
    world.save(confirmed).writeTo(bytes);
    var elsewhere = new World();
    elsewhere.restore(Snapshot.readFrom(new ByteArrayInputStream(bytes.toByteArray())));
    tick("elsewhere", elsewhere, new Vector3d(1, 0, 0));
  }

  /** The player's handle is the same in a restored world. */
  private void tick(String label, World in, Vector3d position) {
    in.setPosition(player, position);
    in.detect();
    IO.println(label + ": tick " + in.tickCount() + ", coins touched " + in.begun().size());
  }
}
