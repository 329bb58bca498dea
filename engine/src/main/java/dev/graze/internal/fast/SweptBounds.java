package dev.graze.internal.fast;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.BoxSet;
import dev.graze.internal.store.ChangeLog;
import dev.graze.internal.support.Bits;

/**
 * For each body, a box around all of its path in this tick. The index keeps a box until the body
 * next changes, which is harmless, since it still holds the body.
 */
final class SweptBounds implements BoxSet {
  private final Bodies bodies;
  private final ChangeLog log = new ChangeLog();

  SweptBounds(Bodies bodies) {
    this.bodies = bodies;
  }

  /** Takes in this tick's changes. */
  void catchUp() {
    Bits changed = bodies.changed;
    for (int index = changed.next(0);
        index >= 0 && !log.isOverflowed();
        index = changed.next(index + 1)) {
      log.add(index);
    }
  }

  @Override
  public Bits members() {
    return bodies.members();
  }

  @Override
  public int size() {
    return bodies.size();
  }

  @Override
  public ChangeLog log() {
    return log;
  }

  @Override
  public void bounds(int index, double[] box, int at) {
    bodies.bounds(index, box, at);
    for (int axis = 0; axis < 3; axis++) {
      double back = bodies.motion.starts[3 * index + axis] - bodies.positions[3 * index + axis];
      box[at + axis] += (back - Math.abs(back)) / 2;
      box[at + 3 + axis] += (back + Math.abs(back)) / 2;
    }
  }
}
