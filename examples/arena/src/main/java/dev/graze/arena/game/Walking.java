package dev.graze.arena.game;

import dev.graze.Move;
import dev.graze.Query;
import dev.graze.Walker;
import dev.graze.World;
import org.joml.Vector3d;

/** Moves every player along its heading, over the scenery and round the other players. */
final class Walking {
  private static final double SPEED = 5;
  private static final double GRAVITY = 9.8;
  private static final double MOST_FALL_SPEED = 50;
  private static final Walker WALKER = Walker.of(Player.SHAPE);

  private final World world;
  private final Query query;
  private final Player[] players;
  private final double tickSeconds;
  private final Vector3d motion = new Vector3d();

  Walking(World world, Roster roster, int rate) {
    this.world = world;
    query = world.newQuery().filter(Kind.SOLIDS);
    players = roster.players;
    tickSeconds = 1.0 / rate;
  }

  void step() {
    for (Player player : players) {
      if (player.isPresent()) {
        slide(player);
      }
    }
    // Moving each body at once would make the next query mend its index, for every player.
    for (Player player : players) {
      if (player.isPresent()) {
        world.setPosition(player.body, player.position);
      }
    }
  }

  private void slide(Player player) {
    player.fallSpeed = Math.min(player.fallSpeed + GRAVITY * tickSeconds, MOST_FALL_SPEED);
    motion
        .set(SPEED * Math.cos(player.heading), -player.fallSpeed, SPEED * Math.sin(player.heading))
        .mul(tickSeconds);
    Move move = query.ignore(player.body).moveAndSlide(WALKER, player.position, motion);
    move.position(player.position);
    if (move.isGrounded() || move.isStuck()) {
      player.fallSpeed = 0;
    }
  }
}
