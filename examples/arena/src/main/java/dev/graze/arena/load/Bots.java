package dev.graze.arena.load;

import dev.graze.arena.loop.Command;
import dev.graze.arena.loop.Command.Action;
import dev.graze.arena.loop.CommandQueue;
import dev.graze.scenes.Dice;
import java.util.function.LongSupplier;

/** Simulated players, who take turns to send a command. A round is one tick's worth: one each. */
public final class Bots {
  private static final double SECONDS_TO_LEAVE = 60;
  private static final double SECONDS_TO_LAUNCH = 10;
  private static final double SECONDS_TO_SHOOT = 1;
  private static final double SECONDS_TO_TURN = 2;
  private static final double LEAST_LAG_SECONDS = 0.02;
  private static final double MOST_LAG_SECONDS = 0.2;
  private static final double AIM_SPREAD = 0.05;

  private final CommandQueue queue;
  private final LongSupplier serverTick;
  private final int rate;
  private final Dice dice;
  private final boolean[] joined;
  private final float[] headings;
  private final Command command = new Command();
  private int turn;
  private boolean heldBack;
  private long pushedBack;

  /** Creates players who have yet to join, and who learn the server's last tick from a supplier. */
  public Bots(Settings settings, CommandQueue queue, LongSupplier serverTick) {
    this.queue = queue;
    this.serverTick = serverTick;
    rate = settings.rate();
    // The map has the seed itself.
    dice = new Dice(~settings.seed());
    joined = new boolean[settings.players()];
    headings = new float[settings.players()];
  }

  /**
   * Sends up to a number of commands, and returns how many went. One that finds the queue full is
   * counted, and is the first to go in the next call.
   */
  public int send(int commands) {
    for (int sent = 0; sent < commands; sent++) {
      if (!heldBack) {
        decide(turn);
        turn = (turn + 1) % joined.length;
      }
      if (!queue.offer(command)) {
        pushedBack += heldBack ? 0 : 1;
        heldBack = true;
        return sent;
      }
      heldBack = false;
    }
    return commands;
  }

  /** Returns how many times a full queue has made the players wait. */
  public long pushedBack() {
    return pushedBack;
  }

  private void decide(int player) {
    Action action = joined[player] ? choose() : Action.JOIN;
    joined[player] = action != Action.LEAVE;
    if (action == Action.JOIN || happens(SECONDS_TO_TURN)) {
      headings[player] = (float) dice.within(Math.PI);
    }
    command.action = action;
    command.player = player;
    command.heading = headings[player];
    if (action == Action.SHOOT || action == Action.LAUNCH) {
      command.pitch = (float) dice.within(AIM_SPREAD);
      command.seenTick =
          serverTick.getAsLong() - rate * dice.between(LEAST_LAG_SECONDS, MOST_LAG_SECONDS);
    }
  }

  private Action choose() {
    if (happens(SECONDS_TO_LEAVE)) {
      return Action.LEAVE;
    }
    if (happens(SECONDS_TO_LAUNCH)) {
      return Action.LAUNCH;
    }
    return happens(SECONDS_TO_SHOOT) ? Action.SHOOT : Action.WALK;
  }

  private boolean happens(double meanSecondsBetween) {
    return dice.between(0, meanSecondsBetween * rate) < 1;
  }
}
