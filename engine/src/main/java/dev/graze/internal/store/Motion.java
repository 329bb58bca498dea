package dev.graze.internal.store;

import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Vec3;
import java.util.Arrays;

/**
 * Which bodies are fast, and where every body began this tick. Keeping the starts costs a few per
 * cent of a tick, so only a world that asks for fast bodies does.
 */
public final class Motion {

  public final Bits fast = new Bits();

  /** x, y and z. */
  public double[] starts = new double[0];

  private final BodyTable bodies;
  private int fastCount;
  private boolean tracking;

  Motion(BodyTable bodies) {
    this.bodies = bodies;
  }

  public int fastCount() {
    return fastCount;
  }

  public boolean isTracking() {
    return tracking;
  }

  public boolean isEitherFast(int a, int b) {
    return (fast.bit(a) | fast.bit(b)) != 0;
  }

  /** Finds how far a body has moved in this tick. */
  public void step(int index, Vec3 out) {
    double[] ends = bodies.positions;
    int at = 3 * index;
    out.set(ends[at] - starts[at], ends[at + 1] - starts[at + 1], ends[at + 2] - starts[at + 2]);
  }

  /** Has a body begin this tick where it now is. */
  public void restart(int index) {
    if (tracking) {
      System.arraycopy(bodies.positions, 3 * index, starts, 3 * index, 3);
    }
  }

  public void startTracking() {
    if (!tracking) {
      tracking = true;
      reserve(bodies.capacity());
      System.arraycopy(bodies.positions, 0, starts, 0, starts.length);
    }
  }

  void setFast(int index, boolean isFast) {
    fastCount += (isFast ? 1 : 0) - fast.bit(index);
    fast.set(index, isFast);
  }

  void reserve(int capacity) {
    fast.reserve(capacity);
    if (tracking && starts.length < 3 * capacity) {
      starts = Arrays.copyOf(starts, 3 * capacity);
    }
  }

  void tickFinished(Bits changed) {
    long[] words = changed.words();
    for (int word = 0; tracking && word < words.length; word++) {
      if (words[word] != 0) {
        int at = 3 * Long.SIZE * word;
        System.arraycopy(bodies.positions, at, starts, at, 3 * Long.SIZE);
      }
    }
  }

  void copyFrom(Motion other, int bound) {
    fast.copyFrom(other.fast);
    fastCount = other.fastCount;
    if (other.tracking) {
      startTracking();
    }
    if (tracking) {
      System.arraycopy(other.tracking ? other.starts : bodies.positions, 0, starts, 0, 3 * bound);
    }
  }
}
