package dev.graze.internal.history;

import dev.graze.internal.store.Identity;
import org.agrona.collections.IntArrayList;

/**
 * The bodies that changed in one tick. A slot covers the time from the tick before to this one, and
 * holds the pose at its end. A body that did more than move has two: one <em>departs</em>, and
 * holds until just before the tick, and the other <em>arrives</em> with it.
 */
final class Frame extends Layer {
  /** As a start: the slot arrives, so it has none. */
  static final int NOWHERE = Integer.MIN_VALUE;

  /**
   * For each slot: where its start is. That is a slot of the frame before, or a resting one's
   * complement.
   */
  int[] starts = new int[0];

  /** What no tick from this one on refers to, and may be reused once this one is forgotten. */
  final IntArrayList endedRests = new IntArrayList();

  final IntArrayList endedIdentities = new IntArrayList();

  /** The frame of the tick before, which is its neighbour in a ring. */
  Frame earlier = this;

  private final Rests rests;
  private final Identities pool;

  Frame(Rests rests, Identities pool) {
    this.rests = rests;
    this.pool = pool;
  }

  void clear(int capacity) {
    size = 0;
    endedRests.clear();
    endedIdentities.clear();
    if (capacity > starts.length) {
      resize(capacity + capacity / 8 + Long.SIZE);
      starts = new int[identities.length];
      endedRests.ensureCapacity(starts.length);
      endedIdentities.ensureCapacity(starts.length / 2);
    }
  }

  /** Adds a slot, whose pose must be set. That of a departure has its identity's complement. */
  int add(int identity, int start) {
    identities[size] = identity;
    starts[size] = start;
    return size++;
  }

  void finish() {
    members.setFirst(size);
    log.overflow();
  }

  boolean departs(int slot) {
    return identities[slot] < 0;
  }

  Identity identity(int slot) {
    return pool.get(identities[slot] ^ identities[slot] >> 31);
  }

  Layer layerOf(int start) {
    return start < 0 ? rests : earlier;
  }

  static int slotOf(int start) {
    return start ^ start >> 31;
  }

  @Override
  public int prefetch(int[] slots, int from, int to, boolean withHandles) {
    int bits = super.prefetch(slots, from, to, withHandles);
    for (int k = from; k < to; k++) {
      int start = starts[slots[k]];
      bits ^= Float.floatToRawIntBits(identity(slots[k]).radius);
      if (start >= 0) {
        bits ^= (int) Double.doubleToRawLongBits(earlier.positions[3 * start + 1]);
      }
    }
    return bits;
  }

  /** The box holds the body all along its path, however it turns. */
  @Override
  public void bounds(int slot, double[] box, int at) {
    int start = starts[slot];
    double[] from = start == NOWHERE ? positions : layerOf(start).positions;
    int first = 3 * (start == NOWHERE ? slot : slotOf(start));
    double radius = identity(slot).radius;
    for (int axis = 0; axis < 3; axis++) {
      double middle = (positions[3 * slot + axis] + from[first + axis]) / 2;
      double reach = Math.abs(from[first + axis] - middle) + radius + 1e-15 * Math.abs(middle);
      box[at + axis] = middle - reach;
      box[at + 3 + axis] = middle + reach;
    }
  }
}
