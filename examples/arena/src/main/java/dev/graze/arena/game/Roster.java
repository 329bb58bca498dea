package dev.graze.arena.game;

import dev.graze.Hits;
import dev.graze.World;
import dev.graze.arena.loop.Command;
import dev.graze.arena.loop.Command.Action;
import java.util.Arrays;

/** The players: joining, leaving, taking orders, being hurt and respawning. */
final class Roster {
  private static final double SPAWN_HEIGHT = 1.3;

  final Player[] players;

  private final World world;
  private final ArenaMap map;
  private final Tally<Event> events;

  Roster(World world, ArenaMap map, int size, Tally<Event> events) {
    this.world = world;
    this.map = map;
    this.events = events;
    players = new Player[size];
    Arrays.setAll(players, Player::new);
  }

  void obey(Command command) {
    Player player = players[command.player];
    if (!isAllowed(player, command.action)) {
      events.count(Event.COMMANDS_REFUSED);
      return;
    }
    switch (command.action) {
      case JOIN -> join(player);
      case LEAVE -> leave(player);
      case WALK -> {}
      case SHOOT, LAUNCH -> {
        player.action = command.action;
        player.pitch = command.pitch;
        player.seenTick = command.seenTick;
      }
    }
    // A later turn in the same tick must not spoil the aim.
    if (player.action == Action.WALK || player.action == command.action) {
      player.heading = command.heading;
    }
  }

  /** Hurts whoever a query found, if that is a player who is still here. Returns whether it was. */
  boolean hurt(Hits hits, int i, int damage) {
    if (Kind.of(hits.userData(i)) != Kind.PLAYER || !world.contains(hits.body(i))) {
      return false;
    }
    Player player = players[Kind.number(hits.userData(i))];
    player.health -= damage;
    if (player.health <= 0) {
      spawn(player);
      // A plain move would be swept across the whole map, by rockets and by rewound shots.
      world.teleport(player.body, player.position);
      events.count(Event.RESPAWNS);
    }
    return true;
  }

  private static boolean isAllowed(Player player, Action action) {
    return switch (action) {
      case JOIN -> !player.isPresent();
      case LEAVE, WALK -> player.isPresent();
      case SHOOT, LAUNCH -> player.isPresent() && player.action == Action.WALK;
    };
  }

  private void join(Player player) {
    spawn(player);
    player.body = Kind.PLAYER.mark(world, world.add(Player.SHAPE, player.position), player.number);
    events.count(Event.JOINS);
  }

  private void leave(Player player) {
    world.remove(player.body);
    player.body = 0;
    player.action = Action.WALK;
    events.count(Event.LEAVES);
  }

  private void spawn(Player player) {
    map.anywhere(player.position).add(0, SPAWN_HEIGHT, 0);
    player.health = Player.FULL_HEALTH;
    player.fallSpeed = 0;
  }
}
