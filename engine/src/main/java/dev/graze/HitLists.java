package dev.graze;

import dev.graze.internal.query.BatchSearch;
import java.util.Objects;

/**
 * What a batch of overlaps found: a list of bodies for each, in the order of the handles. The
 * arrays belong to the {@link Query}, whose next batch of overlaps overwrites or replaces them.
 */
public final class HitLists {
  private final BatchSearch batch;
  private int size;

  HitLists(BatchSearch batch) {
    this.batch = batch;
  }

  void show(int count) {
    size = count;
  }

  /** Returns the number of lists. */
  public int size() {
    return size;
  }

  /** Returns the handles of all the lists, one list after another. The array may be longer. */
  public long[] bodies() {
    return batch.bodies;
  }

  /** Returns the user data of each of {@link #bodies()}. */
  public long[] userData() {
    return batch.userData;
  }

  /** Returns where list {@code i} starts in {@link #bodies()}. */
  public int start(int i) {
    return batch.starts[Objects.checkIndex(i, size)];
  }

  /** Returns the index just past the end of list {@code i}. */
  public int end(int i) {
    return batch.starts[Objects.checkIndex(i, size) + 1];
  }
}
