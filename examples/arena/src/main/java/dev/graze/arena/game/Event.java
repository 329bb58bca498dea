package dev.graze.arena.game;

/** What the arena counts. */
public enum Event {
  /** A command was taken from the queue. */
  COMMANDS,
  /** A command broke a rule, such as firing twice in one tick, and was not carried out. */
  COMMANDS_REFUSED,
  JOINS,
  LEAVES,
  SHOTS,
  /** A shot hit a player. */
  SHOT_HITS,
  ROCKETS,
  /** A rocket hit a player or the scenery. */
  ROCKET_IMPACTS,
  RESPAWNS,
  ZONE_ENTRIES,
  ZONE_EXITS,
  /** A player was found near another. */
  PLAYERS_NEAR,
  /** A player was found in another's view. */
  PLAYERS_IN_VIEW
}
