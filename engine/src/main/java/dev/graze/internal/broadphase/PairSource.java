package dev.graze.internal.broadphase;

import dev.graze.internal.space.BoxSource;

/** Boxes whose owner has the last word on which of them may pair. */
public interface PairSource extends BoxSource {
  /**
   * Moves the pairs that are wanted to the front, and returns how many there are.
   *
   * @param exact whether pairs whose boxes overlap only after rounding must go as well
   */
  int keepWanted(long[] pairs, int count, boolean exact);
}
