package dev.graze.internal.history;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.BodyTable;
import dev.graze.internal.store.Identity;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Quaternions;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One thread's view of a past moment. It is a table of just the bodies that a search has come
 * across, each rebuilt from its slot in one of the moment's two layers.
 */
public final class Moment extends BodyTable {
  public static final int LAYERS = 2;

  private final History history;
  private final Bodies present;
  private final Vec3 from = new Vec3();
  private final Vec3 step = new Vec3();
  private long[] handles = new long[0];
  private long[] edits = new long[0];
  private int size;
  private double time;

  /** The first tick that is not before the moment, and how much of the way to it is done. */
  private long tick;

  private double share;

  public Moment(History history, Bodies present) {
    this.history = history;
    this.present = present;
    resize(256);
  }

  public void setTime(double time) {
    history.checkKept(time);
    this.time = time;
    tick = (long) Math.ceil(time);
    share = 1 - (tick - time);
  }

  /** Refuses a moment that has been forgotten since it was set. */
  public void checkKept() {
    history.checkKept(time);
  }

  /** Empties the table. */
  public void clear() {
    size = 0;
  }

  public Layer layer(int number) {
    return number == 0 ? history.frame(tick) : history.rests;
  }

  /** Returns who is in a slot at this moment, or null if the slot is for another time. */
  public @Nullable Identity identity(int layer, int slot) {
    if (layer > 0) {
      Rests rests = history.rests;
      return rests.holdsIn(slot, tick) ? history.identities.get(rests.identities[slot]) : null;
    }
    Frame frame = history.frame(tick);
    boolean holds = share == 1 ? !frame.departs(slot) : frame.starts[slot] != Frame.NOWHERE;
    return holds ? frame.identity(slot) : null;
  }

  /**
   * Adds the body in a slot to the table, and returns its index there, or -1 if a probe surely
   * misses it. The slot's box is loose, and a look at the position alone often spares the rest.
   */
  public int add(int layer, int slot, Identity identity, Probe probe) {
    if (size == capacity()) {
      resize(2 * size);
    }
    Layer end = layer(layer);
    Layer start = end;
    int first = slot;
    if (end instanceof Frame frame && share < 1) {
      start = frame.layerOf(frame.starts[slot]);
      first = Frame.slotOf(frame.starts[slot]);
    }
    from.load(start.positions, 3 * first);
    step.load(end.positions, 3 * slot);
    step.setDifference(step, from);
    from.addScaled(step, share);
    if (probe.missesBall(from, identity.radius)) {
      return -1;
    }
    from.store(positions, 3 * size);
    System.arraycopy(end.rotations, 4 * slot, rotations, 4 * size, 4);
    Quaternions.blend(start.rotations, 4 * first, rotations, 4 * size, share);
    identity.writeTo(this, size);
    handles[size] = identity.handle;
    edits[size] = identity.edits;
    return size++;
  }

  @Override
  public long handle(int index) {
    return handles[index];
  }

  @Override
  public int rank(int index) {
    return Pair.first(handles[index]);
  }

  @Override
  public int rankBound() {
    return present.rankBound();
  }

  @Override
  public long edits(int index) {
    return edits[index];
  }

  @Override
  protected void resize(int capacity) {
    super.resize(capacity);
    handles = Arrays.copyOf(handles, capacity);
    edits = Arrays.copyOf(edits, capacity);
  }
}
