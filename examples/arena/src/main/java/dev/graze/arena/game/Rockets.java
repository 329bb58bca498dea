package dev.graze.arena.game;

import dev.graze.Contacts;
import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.World;
import dev.graze.arena.loop.Command.Action;
import dev.graze.shape.Sphere;
import java.util.Arrays;
import org.joml.Vector3d;

/**
 * Fast bodies that explode on the first thing in their path. A player has one in the air at most.
 */
final class Rockets {
  private static final Sphere SHAPE = new Sphere(0.1f);
  private static final Sphere BLAST = new Sphere(3);
  private static final double SPEED = 80;
  private static final int FLIGHT_SECONDS = 1;
  private static final int DAMAGE = 50;
  private static final float NO_IMPACT = Float.POSITIVE_INFINITY;

  private static final class Rocket {
    long body;
    int ticksLeft;
    float impactTime;
    final Vector3d position = new Vector3d();
    final Vector3d stride = new Vector3d();
  }

  private final World world;
  private final Query query;
  private final Roster roster;
  private final Tally<Event> events;
  private final int rate;

  /** By the owner's number. */
  private final Rocket[] rockets;

  Rockets(World world, Roster roster, int rate, Tally<Event> events) {
    this.world = world;
    this.roster = roster;
    this.rate = rate;
    this.events = events;
    query = world.newQuery().filter(Kind.PLAYERS);
    rockets = new Rocket[roster.players.length];
    Arrays.setAll(rockets, _ -> new Rocket());
  }

  /** Launches the new rockets and moves them all, before the world's tick. */
  void fly() {
    for (Player player : roster.players) {
      Rocket rocket = rockets[player.number];
      if (player.action == Action.LAUNCH) {
        player.action = Action.WALK;
        launch(player, rocket);
      }
      if (rocket.body != 0) {
        world.setPosition(rocket.body, rocket.position.add(rocket.stride));
      }
    }
  }

  /** Ends the rockets that hit something in the world's tick, and those that have burnt out. */
  void land(Contacts contacts) {
    for (int i = 0; i < contacts.size(); i++) {
      noteImpact(contacts, i, contacts.userDataA(i));
      noteImpact(contacts, i, contacts.userDataB(i));
    }
    for (Rocket rocket : rockets) {
      if (rocket.body != 0 && (rocket.impactTime != NO_IMPACT || --rocket.ticksLeft == 0)) {
        end(rocket);
      }
    }
  }

  private void launch(Player owner, Rocket rocket) {
    if (rocket.body != 0) {
      events.count(Event.COMMANDS_REFUSED);
      return;
    }
    rocket.body =
        Kind.ROCKET.mark(world, world.add(SHAPE, owner.eye(rocket.position)), owner.number);
    world.setFast(rocket.body, true);
    world.setExcluded(rocket.body, owner.body, true);
    owner.aim(rocket.stride).mul(SPEED / rate);
    rocket.ticksLeft = FLIGHT_SECONDS * rate;
    rocket.impactTime = NO_IMPACT;
    events.count(Event.ROCKETS);
  }

  /** A rocket has a contact with everything along its path, and only the earliest counts. */
  private void noteImpact(Contacts contacts, int i, long userData) {
    if (Kind.of(userData) == Kind.ROCKET) {
      Rocket rocket = rockets[Kind.number(userData)];
      if (contacts.timeOfImpact(i) < rocket.impactTime) {
        rocket.impactTime = contacts.timeOfImpact(i);
        contacts.point(i, rocket.position);
      }
    }
  }

  private void end(Rocket rocket) {
    world.remove(rocket.body);
    rocket.body = 0;
    if (rocket.impactTime != NO_IMPACT) {
      events.count(Event.ROCKET_IMPACTS);
      Hits caught = query.overlap(BLAST, rocket.position);
      for (int i = 0; i < caught.size(); i++) {
        roster.hurt(caught, i, DAMAGE);
      }
    }
  }
}
