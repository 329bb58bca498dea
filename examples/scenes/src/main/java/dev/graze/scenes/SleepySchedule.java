package dev.graze.scenes;

import java.util.BitSet;

/** A window that creeps along a shuffled ring of the bodies. Those inside it move. */
final class SleepySchedule implements Schedule {
  private static final double MOVING_SHARE = 0.05;
  private static final int TICKS_AWAKE = 100;

  private final int[] ring;
  private final int window;
  private long tick;

  SleepySchedule(int count, Dice dice) {
    ring = dice.permutation(count);
    window = (int) Math.max(1, Math.round(MOVING_SHARE * count));
  }

  @Override
  public void plan(BitSet movers, Batch removed, Batch added) {
    long start = tick++ * window / TICKS_AWAKE;
    movers.clear();
    for (int i = 0; i < window; i++) {
      movers.set(ring[(int) ((start + i) % ring.length)]);
    }
  }
}
