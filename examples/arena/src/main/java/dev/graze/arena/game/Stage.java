package dev.graze.arena.game;

/** The parts of a tick, in the order in which they run. */
public enum Stage {
  /** Draining the queue, which includes joining and leaving. */
  COMMANDS,
  /** Rays into past ticks. */
  SHOTS,
  /** Moving and sliding every player. */
  WALKING,
  /** Launching and moving the fast bodies. */
  ROCKETS,
  /** The engine's tick. */
  DETECT,
  /** Explosions, and entering and leaving zones. */
  EVENTS,
  /** Who is near and in view. */
  AWARENESS
}
