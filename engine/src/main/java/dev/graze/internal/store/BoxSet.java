package dev.graze.internal.store;

import dev.graze.internal.support.Bits;

/** Numbered boxes that change over time, as an index needs to know them. */
public interface BoxSet {
  /** Returns the numbers that are in use. It is always the same object. */
  Bits members();

  int size();

  ChangeLog log();

  /** Writes a box: three minima, then three maxima. */
  void bounds(int index, double[] box, int at);

  /** Writes the boxes with some ascending numbers, one after another. */
  default void bounds(int[] indices, int count, double[] boxes) {
    for (int k = 0; k < count; k++) {
      bounds(indices[k], boxes, 6 * k);
    }
  }

  /** Brings what a search reads of some members into the cache. The caller must keep the result. */
  default int prefetch(int[] indices, int from, int to, boolean withHandles) {
    return 0;
  }

  /** Says that every box is about to be read, in no order. */
  default void expectAllBounds() {}
}
