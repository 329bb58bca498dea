package dev.graze.arena.load;

/**
 * What one trial runs.
 *
 * @param players from 1 to {@link #MAX_PLAYERS}
 * @param rate ticks a second, from 1 to {@link #MAX_RATE}
 * @param seconds how long the timed part lasts, from 1 to {@link #MAX_SECONDS}
 * @param seed decides the map and what the players choose to do
 */
public record Settings(int players, int rate, int seconds, long seed) {
  /** The most players. */
  public static final int MAX_PLAYERS = 1_000_000;

  /** The highest rate. */
  public static final int MAX_RATE = 1_000;

  /** A week. */
  public static final int MAX_SECONDS = 604_800;

  /** Returns these settings with another number of players. */
  public Settings withPlayers(int players) {
    return new Settings(players, rate, seconds, seed);
  }

  /** Returns how many ticks fall due. */
  public long ticks() {
    return (long) rate * seconds;
  }
}
