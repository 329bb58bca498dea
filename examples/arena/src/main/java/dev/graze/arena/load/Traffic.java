package dev.graze.arena.load;

import dev.graze.arena.loop.Schedule;
import org.agrona.concurrent.Agent;
import org.agrona.concurrent.NanoClock;

/**
 * Sends the bots' commands evenly over time. Like real clients, it does not slow with the server.
 */
final class Traffic implements Agent {
  private final Bots bots;
  private final int players;
  private final Schedule schedule;
  private final NanoClock clock;
  private long sent;

  Traffic(Bots bots, int players, Schedule schedule, NanoClock clock) {
    this.bots = bots;
    this.players = players;
    this.schedule = schedule;
    this.clock = clock;
  }

  @Override
  public int doWork() {
    // A round leads up to each tick, the first included.
    long due = (long) ((schedule.ticksAt(clock.nanoTime()) + 1) * players);
    int went = bots.send(Math.clamp(due - sent, 0, players));
    sent += went;
    // Anything less than a round means that it has caught up or must wait, and so may sleep.
    return went / players;
  }

  @Override
  public String roleName() {
    return "arena-players";
  }
}
