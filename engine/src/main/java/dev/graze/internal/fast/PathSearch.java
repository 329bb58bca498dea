package dev.graze.internal.fast;

import dev.graze.internal.broadphase.PairList;
import dev.graze.internal.index.BodyIndex;
import dev.graze.internal.index.IndexWalk;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;

/** One thread's search along the paths of fast bodies. */
final class PathSearch {
  private final Bodies bodies;
  private final BodyIndex index;
  private final PairList list;
  private final IndexWalk walk = new IndexWalk();
  private final long[] pairs = new long[1024];
  private final Vec3 end = new Vec3();
  private final Vec3 step = new Vec3();
  private final Vec3 offset = new Vec3();
  private final Vec3 relative = new Vec3();
  private int size;

  PathSearch(Bodies bodies, BodyIndex index, PairList list) {
    this.bodies = bodies;
    this.index = index;
    this.list = list;
  }

  void clear() {
    size = 0;
  }

  void follow(int body) {
    bodies.motion.step(body, step);
    locate(body, end);
    Probe probe = walk.probe;
    probe.mode = Probe.SWEEP;
    probe.centre.setDifference(end, step);
    probe.half.load(bodies.reaches, 3 * body);
    probe.direction.set(step);
    probe.bound = probe.direction.normalise();
    double rounding = 1e-15 * (end.taxicabLength() + probe.bound);
    probe.inflate(rounding);
    int count = walk.gather(index, 0);
    for (int i = 0; i < count; i++) {
      int other = walk.found[i];
      if (isWanted(body, other) && spheresMeet(body, other, rounding)) {
        pairs[size++] = Pair.ordered(body, other);
        if (size == pairs.length) {
          flush();
        }
      }
    }
  }

  void flush() {
    list.append(pairs, size);
    size = 0;
  }

  /** Two fast bodies find each other, and the lower reports the pair. */
  private boolean isWanted(int body, int other) {
    return !(other <= body && bodies.motion.fast.contains(other))
        && (bodies.changed.bit(body) | bodies.changed.bit(other)) != 0
        && (bodies.statics.bit(body) & bodies.statics.bit(other)) == 0
        && bodies.filters.allows(body, other);
  }

  private boolean spheresMeet(int body, int other, double rounding) {
    locate(other, offset);
    offset.setDifference(offset, end);
    bodies.motion.step(other, relative);
    relative.setDifference(relative, step);
    double back = offset.dot(relative) / (relative.squaredLength() + Double.MIN_NORMAL);
    offset.addScaled(relative, -Math.clamp(back, 0.0, 1.0));
    double reach =
        (double) bodies.radii[body]
            + bodies.radii[other]
            + rounding
            + 1e-15 * relative.taxicabLength();
    return offset.squaredLength() <= reach * reach;
  }

  private void locate(int body, Vec3 out) {
    out.set(bodies.centre(body, 0), bodies.centre(body, 1), bodies.centre(body, 2));
  }
}
