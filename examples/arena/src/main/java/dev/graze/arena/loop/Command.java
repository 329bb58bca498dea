package dev.graze.arena.loop;

/** What a player asks of the server. Each end of the queue fills one of these again and again. */
public final class Command {
  /** What the player does. A player who fires also walks on. */
  public enum Action {
    JOIN,
    LEAVE,
    WALK,
    SHOOT,
    LAUNCH
  }

  /** What is asked. */
  public Action action = Action.WALK;

  /** The player's number, from 0. */
  public int player;

  /** Where the player faces, in radians from +X toward +Z. */
  public float heading;

  /** How far above the horizon the player aims, in radians. */
  public float pitch;

  /** The moment that was on the player's screen, which may lie between two ticks. */
  public double seenTick;
}
