package dev.graze.internal.store;

import dev.graze.internal.support.Capacity;

/**
 * The boxes that changed since their index last caught up. It starts out overflowed and then
 * records nothing, so a world that never queries pays nothing.
 */
public final class ChangeLog {
  private int[] indices = new int[0];
  private int size;
  private int limit;
  private boolean overflowed = true;

  /** Volatile, since one reader clears it for the others. */
  private volatile boolean pending = true;

  public boolean isPending() {
    return pending;
  }

  /** Says whether there were too many changes to list. */
  public boolean isOverflowed() {
    return overflowed;
  }

  public int size() {
    return size;
  }

  public int index(int i) {
    return indices[i];
  }

  /** Forgets the changes, and will list up to this many more. */
  public void restart(int limit) {
    indices = Capacity.atLeast(indices, limit);
    this.limit = limit;
    size = 0;
    overflowed = false;
    pending = false;
  }

  /** Notes that anything may have changed. */
  public void overflow() {
    overflowed = true;
    pending = true;
  }

  public void add(int index) {
    if (overflowed || (size > 0 && indices[size - 1] == index)) {
      return;
    }
    if (size == limit) {
      overflowed = true;
    } else {
      indices[size++] = index;
    }
    if (!pending) {
      pending = true;
    }
  }
}
