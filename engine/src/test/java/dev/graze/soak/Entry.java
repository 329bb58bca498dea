package dev.graze.soak;

import dev.graze.Filter;
import dev.graze.reference.Vec;
import dev.graze.testing.Placed;

/** What the soak has told the world about one body. */
final class Entry {
  final long handle;
  Placed placed;

  /** Where its path through this tick begins. */
  Vec start;

  boolean isStatic;
  boolean isSensor;
  boolean isFast;
  Filter filter = Filter.DEFAULT;
  long userData;

  Entry(long handle, Placed placed) {
    this.handle = handle;
    this.placed = placed;
    start = placed.position();
  }

  Entry copy() {
    var copy = new Entry(handle, placed);
    copy.start = start;
    copy.isStatic = isStatic;
    copy.isSensor = isSensor;
    copy.isFast = isFast;
    copy.filter = filter;
    copy.userData = userData;
    return copy;
  }

  Vec step() {
    return placed.position().minus(start);
  }

  /** Whether the bounding spheres meet, as the other moves from a point by a vector. */
  boolean isNear(Vec own, Placed other, Vec from, Vec motion) {
    Vec offset = own.minus(from);
    double share = Math.clamp(offset.dot(motion) / (motion.dot(motion) + 1e-300), 0, 1);
    double gap = offset.minus(motion.times(share)).length();
    return gap <= 1.01 * (placed.shape().boundingRadius() + other.shape().boundingRadius());
  }

  @Override
  public String toString() {
    return "body " + handle + (isFast ? ", fast, " : ", ") + placed + " from " + start;
  }
}
