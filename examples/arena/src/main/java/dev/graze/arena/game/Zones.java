package dev.graze.arena.game;

import dev.graze.BodyPairs;
import dev.graze.World;

/** Counts the players in each sensor, from begin and end events alone. */
final class Zones {
  private final World world;
  private final Tally<Event> events;
  private final int[] occupants;

  Zones(World world, int zones, Tally<Event> events) {
    this.world = world;
    this.events = events;
    occupants = new int[zones];
  }

  int occupants(int zone) {
    return occupants[zone];
  }

  /** A player who leaves the game or respawns gets an end event too, so nobody is left inside. */
  void update() {
    apply(world.begun(), 1, Event.ZONE_ENTRIES);
    apply(world.ended(), -1, Event.ZONE_EXITS);
  }

  private void apply(BodyPairs pairs, int change, Event event) {
    for (int i = 0; i < pairs.size(); i++) {
      long zone =
          Kind.of(pairs.userDataA(i)) == Kind.ZONE ? pairs.userDataA(i) : pairs.userDataB(i);
      if (Kind.of(zone) == Kind.ZONE) {
        occupants[Kind.number(zone)] += change;
        events.count(event);
      }
    }
  }
}
