package dev.graze.internal.history;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Refusals;
import java.util.Arrays;

/**
 * Records each tick: the bodies that changed in its {@link Frame}, and the others among the {@link
 * Rests}. Every body is in exactly one of the two, so a search of the past needs no more.
 */
public final class History {
  final Identities identities = new Identities();
  final Rests rests = new Rests();

  private final Bodies bodies;

  /** One more than the ticks that are kept, since each frame starts from the one before. */
  private final Frame[] frames;

  /** The bodies in the last frame. */
  private final Bits moving = new Bits();

  /** For each body: where its last pose is, as in {@link Frame#starts}, and its identity. */
  private int[] places = new int[0];

  private int[] identityOf = new int[0];
  private long firstTick = 1;

  public History(Bodies bodies) {
    this.bodies = bodies;
    frames = new Frame[bodies.keptTicks + 1];
    Arrays.setAll(frames, _ -> new Frame(rests, identities));
    for (int i = 0; i < frames.length; i++) {
      frames[i].earlier = frame(i - 1);
    }
  }

  /** Returns the oldest tick that is kept, or if none is, the next. */
  public long oldestTick() {
    return Math.max(firstTick, bodies.tickCount - bodies.keptTicks + 1);
  }

  void checkKept(double tick) {
    if (!(tick >= oldestTick() && tick <= bodies.tickCount)) {
      throw Refusals.tickNotKept(tick, oldestTick(), bodies.tickCount);
    }
  }

  /** Records the tick that is about to finish. */
  public void record(int changedCount) {
    long tick = bodies.tickCount + 1;
    Frame frame = frame(tick);
    forget(frame);
    int slots = changedCount + 2 * bodies.redefinedCount();
    frame.clear(tick == firstTick ? 0 : slots);
    if (tick == firstTick) {
      recordFirst(tick);
    } else if (slots > 0 || frame.earlier.size > 0) {
      reserve();
      for (int word = 0; word < moving.words().length; word++) {
        recordWord(word, frame, tick);
      }
    }
    frame.finish();
  }

  /** Forgets every tick. */
  public void clear() {
    for (Frame frame : frames) {
      frame.clear(0);
    }
    rests.clear();
    identities.clear();
    moving.clear();
    Arrays.fill(places, Frame.NOWHERE);
    firstTick = bodies.tickCount + 1;
  }

  Frame frame(long tick) {
    return frames[Math.floorMod(tick, frames.length)];
  }

  private void forget(Frame frame) {
    for (int i = 0; i < frame.endedRests.size(); i++) {
      rests.release(frame.endedRests.getInt(i));
    }
    for (int i = 0; i < frame.endedIdentities.size(); i++) {
      identities.release(frame.endedIdentities.getInt(i));
    }
  }

  private void reserve() {
    int made = places.length;
    if (made < bodies.capacity()) {
      places = Arrays.copyOf(places, bodies.capacity());
      Arrays.fill(places, made, places.length, Frame.NOWHERE);
      identityOf = Arrays.copyOf(identityOf, places.length);
      moving.reserve(places.length);
    }
  }

  /** Nobody can ask about the way to the first tick, so its frame need not hold every body. */
  private void recordFirst(long tick) {
    reserve();
    Bits live = bodies.members();
    for (int index = live.next(0); index >= 0; index = live.next(index + 1)) {
      identityOf[index] = identities.record(bodies, index);
      places[index] = ~rests.begin(bodies, index, identityOf[index], tick);
    }
  }

  private void recordWord(int word, Frame frame, long tick) {
    int first = Long.SIZE * word;
    long changed = bodies.changed.words()[word] | bodies.redefined.words()[word];
    long moved = moving.words()[word];
    if ((changed & moved & ~bodies.redefined.words()[word]) == -1) {
      recordRun(first, frame);
      return;
    }
    for (long stopped = moved & ~changed; stopped != 0; stopped &= stopped - 1) {
      int index = first + Long.numberOfTrailingZeros(stopped);
      places[index] = ~rests.begin(bodies, index, identityOf[index], tick);
    }
    for (long left = changed; left != 0; left &= left - 1) {
      recordBody(first + Long.numberOfTrailingZeros(left), frame, tick);
    }
    moving.words()[word] = changed & bodies.members().words()[word];
  }

  /** Records a word of bodies that keep on moving. */
  private void recordRun(int first, Frame frame) {
    int slot = frame.size;
    frame.size += Long.SIZE;
    frame.copyPoses(bodies.positions, bodies.rotations, first, slot, Long.SIZE);
    System.arraycopy(identityOf, first, frame.identities, slot, Long.SIZE);
    System.arraycopy(places, first, frame.starts, slot, Long.SIZE);
    for (int k = 0; k < Long.SIZE; k++) {
      places[first + k] = slot + k;
    }
  }

  private void recordBody(int index, Frame frame, long tick) {
    int start = places[index];
    if (start < 0 && start != Frame.NOWHERE) {
      rests.end(~start, tick);
      frame.endedRests.addInt(~start);
    }
    boolean live = bodies.members().contains(index);
    if (bodies.redefined.contains(index)) {
      if (start != Frame.NOWHERE) {
        depart(index, frame, start, live && !bodies.jumped.contains(index));
      }
      start = Frame.NOWHERE;
      identityOf[index] = live ? identities.record(bodies, index) : 0;
    }
    places[index] = live ? frame.add(identityOf[index], start) : Frame.NOWHERE;
    if (live) {
      frame.copyPoses(bodies.positions, bodies.rotations, index, places[index], 1);
    }
  }

  private void depart(int index, Frame frame, int start, boolean travels) {
    int slot = frame.add(~identityOf[index], start);
    frame.endedIdentities.addInt(identityOf[index]);
    if (travels) {
      frame.copyPoses(bodies.positions, bodies.rotations, index, slot, 1);
    } else {
      Layer layer = frame.layerOf(start);
      frame.copyPoses(layer.positions, layer.rotations, Frame.slotOf(start), slot, 1);
    }
  }
}
