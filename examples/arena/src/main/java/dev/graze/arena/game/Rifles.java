package dev.graze.arena.game;

import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.World;
import dev.graze.arena.loop.Command.Action;
import org.joml.Vector3d;

/** Lag-compensated shots: each is a ray into the world as its shooter saw it. */
final class Rifles {
  /** A player who lags by more must lead the target. */
  private static final double MOST_REWIND_SECONDS = 0.25;

  private static final double RANGE = 100;
  private static final int DAMAGE = 25;

  private final Query query;
  private final Roster roster;
  private final Tally<Event> events;
  private final Vector3d eye = new Vector3d();
  private final Vector3d aim = new Vector3d();

  Rifles(World world, Roster roster, Tally<Event> events) {
    this.roster = roster;
    this.events = events;
    query = world.newQuery().filter(Kind.SOLIDS);
  }

  /** Returns how many ticks the world must keep. */
  static int history(int rate) {
    return (int) Math.ceil(MOST_REWIND_SECONDS * rate) + 1;
  }

  void fire() {
    for (Player player : roster.players) {
      if (player.action == Action.SHOOT) {
        player.action = Action.WALK;
        fire(player);
      }
    }
  }

  private void fire(Player shooter) {
    // The client names the moment, so it cannot be trusted to be one that is kept.
    query.atClamped(shooter.seenTick).ignore(shooter.body);
    Hits hits = query.rayClosest(shooter.eye(eye), shooter.aim(aim), RANGE);
    events.count(Event.SHOTS);
    if (!hits.isEmpty() && roster.hurt(hits, 0, DAMAGE)) {
      events.count(Event.SHOT_HITS);
    }
  }
}
