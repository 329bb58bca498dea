package dev.graze.arena.loop;

/**
 * When each tick is due. Times are worked out from the start, so that rounding does not add up.
 *
 * @param start when tick 0 is due, on a clock of nanoseconds
 * @param rate ticks a second
 */
public record Schedule(long start, int rate) {
  private static final long SECOND = 1_000_000_000;

  /** Returns when a tick should start, which is also the deadline of the one before. */
  public long due(long tick) {
    return start + tick / rate * SECOND + tick % rate * SECOND / rate;
  }

  /** Returns how many ticks' worth of time have passed, with the fraction. */
  public double ticksAt(long time) {
    return (double) (time - start) * rate / SECOND;
  }
}
