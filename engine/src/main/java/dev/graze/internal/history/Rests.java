package dev.graze.internal.history;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Capacity;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/** The bodies that stayed as they were through a run of ticks. Each run takes one slot. */
final class Rests extends Layer {
  private static final int BOX = 6;

  private final IntArrayList free = new IntArrayList();
  private double[] boxes = new double[0];

  /** The first and the last tick in which the body did not change. */
  private long[] spans = new long[0];

  /** Starts the rest of a body that did not change in a tick, and returns its slot. */
  int begin(Bodies bodies, int index, int identity, long tick) {
    int slot = free.isEmpty() ? size : free.fastUnorderedRemove(free.size() - 1);
    if (slot == identities.length) {
      resize(Capacity.withHeadroom(slot));
      boxes = Arrays.copyOf(boxes, BOX * identities.length);
      spans = Arrays.copyOf(spans, 2 * identities.length);
      free.ensureCapacity(identities.length);
    }
    copyPoses(bodies.positions, bodies.rotations, index, slot, 1);
    bodies.bounds(index, boxes, BOX * slot);
    identities[slot] = identity;
    spans[2 * slot] = tick;
    spans[2 * slot + 1] = Long.MAX_VALUE;
    members.add(slot);
    log.add(slot);
    size++;
    return slot;
  }

  /** Notes that the body changed in a tick. */
  void end(int slot, long tick) {
    spans[2 * slot + 1] = tick - 1;
  }

  boolean holdsIn(int slot, long tick) {
    return spans[2 * slot] <= tick && tick <= spans[2 * slot + 1];
  }

  void release(int slot) {
    members.remove(slot);
    log.add(slot);
    free.addInt(slot);
    size--;
  }

  void clear() {
    members.clear();
    free.clear();
    log.overflow();
    size = 0;
  }

  @Override
  public void bounds(int slot, double[] box, int at) {
    System.arraycopy(boxes, BOX * slot, box, at, BOX);
  }
}
