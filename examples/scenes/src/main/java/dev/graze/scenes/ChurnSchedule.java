package dev.graze.scenes;

import java.util.BitSet;

/** Replaces a random 2% of the bodies with new ones each tick, and teleports another 2%. */
final class ChurnSchedule implements Schedule {
  private static final int ONE_IN = 50;

  private final Bodies bodies;
  private final Dice dice;
  private final int[] order;
  private final Pen world;
  private long tick;

  ChurnSchedule(Bodies bodies, Dice dice) {
    this.bodies = bodies;
    this.dice = dice;
    order = dice.permutation(bodies.count);
    world = Layout.driftCube(bodies.count);
  }

  @Override
  public void plan(BitSet movers, Batch removed, Batch added) {
    int count = bodies.count;
    // Fractions carry over, so that a scene of fewer than 50 bodies churns too.
    int quota = (int) ((tick + 1) * count / ONE_IN - tick * count / ONE_IN);
    tick++;
    int chosen = Math.min(2 * quota, count);
    dice.shuffleFront(order, chosen);

    movers.set(0, count);
    for (int i = 0; i < quota; i++) {
      int body = order[i];
      removed.append(body);
      bodies.createRandom(body, 1, world);
      added.append(body);
      movers.clear(body);
    }
    for (int i = quota; i < chosen; i++) {
      bodies.teleport(order[i]);
    }
  }
}
