package dev.graze.internal.broadphase;

import dev.graze.internal.space.Entry;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.Filters;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Pair;

/** The bounding boxes of a world's bodies, paired as their filters allow. */
public final class BodyBounds implements PairSource {
  private final Bodies bodies;
  private final Filters filters;

  public BodyBounds(Bodies bodies) {
    this.bodies = bodies;
    filters = bodies.filters;
  }

  @Override
  public int read(int[] tags, int given, double[] boxes) {
    int count =
        filters.inUse() || bodies.motion.fastCount() > 0 ? dropUnwanted(tags, given) : given;
    bodies.bounds(tags, count, boxes);
    Bits changed = bodies.changed;
    Bits statics = bodies.statics;
    if (count > 0
        && changed.containsAll(tags[0], tags[count - 1])
        && statics.containsNone(tags[0], tags[count - 1])) {
      return count;
    }
    for (int k = 0; k < count; k++) {
      int index = tags[k];
      tags[k] = index | (1 - changed.bit(index)) * Entry.STILL | statics.bit(index) * Entry.STATIC;
    }
    return count;
  }

  @Override
  public float[] radii() {
    return bodies.radii;
  }

  @Override
  public int keepWanted(long[] pairs, int count, boolean exact) {
    if (!exact && !filters.inUse()) {
      return count;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int a = Pair.first(pairs[i]);
      int b = Pair.second(pairs[i]);
      pairs[kept] = pairs[i];
      kept += filters.allows(a, b) && (!exact || overlap(a, b)) ? 1 : 0;
    }
    return kept;
  }

  /** Fast bodies have a broadphase of their own. */
  private int dropUnwanted(int[] indices, int count) {
    int kept = 0;
    for (int k = 0; k < count; k++) {
      indices[kept] = indices[k];
      kept += filters.isInert(indices[k]) || bodies.motion.fast.contains(indices[k]) ? 0 : 1;
    }
    return kept;
  }

  private boolean overlap(int a, int b) {
    boolean overlap = true;
    for (int axis = 0; axis < 3; axis++) {
      double distance = Math.abs(bodies.centre(a, axis) - bodies.centre(b, axis));
      overlap &=
          distance
              <= (double) bodies.reaches[3 * a + axis]
                  + bodies.reaches[3 * b + axis]
                  + 2 * Math.ulp(bodies.positions[3 * a + axis]);
    }
    return overlap;
  }
}
