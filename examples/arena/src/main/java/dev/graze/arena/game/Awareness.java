package dev.graze.arena.game;

import dev.graze.Query;
import dev.graze.World;
import dev.graze.shape.Sphere;
import org.joml.Vector3d;

/**
 * Finds whom each player can hear and see, for a share of the players in each tick. A real server
 * would send these lists to the clients. This one counts them.
 */
final class Awareness {
  static final Sphere EARSHOT = new Sphere(15);
  static final double SIGHT = 50;
  static final double HALF_VIEW = Math.toRadians(55);

  private static final int LOOKS_A_SECOND = 5;

  private final World world;
  private final Query query;
  private final Player[] players;
  private final Tally<Event> events;
  private final int ticksBetweenLooks;
  private final Vector3d eye = new Vector3d();
  private final Vector3d aim = new Vector3d();

  Awareness(World world, Roster roster, int rate, Tally<Event> events) {
    this.world = world;
    this.events = events;
    query = world.newQuery().filter(Kind.PLAYERS);
    players = roster.players;
    ticksBetweenLooks = Math.max(1, rate / LOOKS_A_SECOND);
  }

  void update() {
    int first = (int) (world.tickCount() % ticksBetweenLooks);
    for (int i = first; i < players.length; i += ticksBetweenLooks) {
      if (players[i].isPresent()) {
        look(players[i]);
      }
    }
  }

  private void look(Player player) {
    query.ignore(player.body);
    events.add(Event.PLAYERS_NEAR, query.overlap(EARSHOT, player.position).size());
    events.add(
        Event.PLAYERS_IN_VIEW,
        query.inFieldOfView(player.eye(eye), player.aim(aim), HALF_VIEW, SIGHT).size());
  }
}
