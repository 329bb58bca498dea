package dev.graze.scenes;

import java.util.BitSet;

/** Decides which bodies come, go and move in a tick. */
interface Schedule {
  /**
   * Plans one tick.
   *
   * @param movers the last tick's movers, to be edited; at first, every body that is not static
   * @param removed empty, to be filled
   * @param added empty, to be filled
   */
  void plan(BitSet movers, Batch removed, Batch added);
}
