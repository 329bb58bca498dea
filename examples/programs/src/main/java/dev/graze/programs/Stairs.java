package dev.graze.programs;

import dev.graze.Move;
import dev.graze.Query;
import dev.graze.Walker;
import dev.graze.World;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3d;

/** A player walks up three steps, slides along a wall, and falls off the side of the landing. */
public final class Stairs {
  private static final Capsule BODY = new Capsule(0.4f, 0.5f);
  private static final Walker WALKER = Walker.of(BODY).withStepHeight(0.3);
  private static final double TICK_SECONDS = 1 / 60.0;
  private static final double GRAVITY = 9.81;

  /** A body's user data is its place in this list. */
  private final List<String> names = new ArrayList<>();

  private final World world = new World();
  private final Query query = world.newQuery();
  private final Vector3d position = new Vector3d(0, 1, 0);
  private final long player = world.add(BODY, position);
  private double fallSpeed;

  void main() {
    addBox("floor", new Box(50, 1, 50), new Vector3d(0, -1, 0));
    addBox("first step", new Box(4, 0.25f, 2), new Vector3d(6, 0, 0));
    addBox("second step", new Box(3.5f, 0.5f, 2), new Vector3d(6.5, 0, 0));
    addBox("landing", new Box(3, 0.75f, 2), new Vector3d(7, 0, 0));
    addBox("wall", new Box(1, 5, 50), new Vector3d(9, 0, 0));

    walkForASecond(5, 0);
    walkForASecond(5, 1);
    walkForASecond(1, 4);
  }

  private void addBox(String name, Box box, Vector3d centre) {
    world.setUserData(world.addStatic(box, centre), names.size());
    names.add("the " + name);
  }

  private void walkForASecond(double speedX, double speedZ) {
    var motion = new Vector3d();
    String ground = "nothing";
    for (int tick = 0; tick < 60; tick++) {
      fallSpeed += GRAVITY * TICK_SECONDS;
      motion.set(speedX, -fallSpeed, speedZ).mul(TICK_SECONDS);
      Move move = query.ignore(player).moveAndSlide(WALKER, position, motion);
      world.setPosition(player, move.position(position));
      fallSpeed = move.isGrounded() ? 0 : fallSpeed;
      ground = move.isGrounded() ? names.get((int) move.groundUserData()) : "nothing";
    }
    IO.println(
        String.format(Locale.ROOT, "at x %.0f, z %.0f, on %s", position.x, position.z, ground));
  }
}
