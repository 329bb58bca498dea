package dev.graze.arena.loop;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.agrona.concurrent.Agent;
import org.agrona.concurrent.NanoClock;

/**
 * Runs each tick when it is due. After a late tick it runs the next ones back to back until it has
 * caught up, and skips none. It sleeps by itself, so give its runner a spinning idle strategy.
 */
public final class TickLoop implements Agent {
  /** A parked thread wakes up to about this late, so the end of each wait is spent spinning. */
  private static final long SPIN_NANOS = 300_000;

  private final Schedule schedule;
  private final NanoClock clock;
  private final LongConsumer tick;
  private long next;

  /** Creates a loop that calls {@code tick} with 0, 1, 2 and so on. */
  public TickLoop(Schedule schedule, NanoClock clock, LongConsumer tick) {
    this.schedule = schedule;
    this.clock = clock;
    this.tick = tick;
  }

  @Override
  public int doWork() {
    long wait = schedule.due(next) - clock.nanoTime();
    if (wait > 0) {
      LockSupport.parkNanos(wait - SPIN_NANOS);
      return 0;
    }
    tick.accept(next++);
    return 1;
  }

  @Override
  public String roleName() {
    return "arena-server";
  }
}
