package dev.graze.internal.store;

import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Pair;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongLongConsumer;

/** Decides which bodies may pair, by their categories, masks and exclusions. */
public final class Filters {
  public static final long DEFAULT_CATEGORY = 1;
  public static final long DEFAULT_MASK = -1;

  private static final long ABSENT = 0;
  private static final int FIRST_PURGE = 64;

  private final Handles handles;

  /** The bodies that have been given a filter. Only their part of {@link #values} is valid. */
  private final Bits filtered = new Bits();

  private final Bits excluding = new Bits();

  /** Category and mask, side by side. A world without filters does not pay for them. */
  private long[] values = new long[0];

  /** From two indices to the generations that were excluded, so a removal need not find entries. */
  private final Long2LongHashMap exclusions = new Long2LongHashMap(ABSENT);

  private final LongLongConsumer putExclusion = exclusions::put;

  private int nextPurge = FIRST_PURGE;
  private boolean inUse;

  Filters(Handles handles) {
    this.handles = handles;
  }

  void reserve(int capacity) {
    filtered.reserve(capacity);
    excluding.reserve(capacity);
  }

  void forget(int index) {
    filtered.remove(index);
    excluding.remove(index);
  }

  /** Says whether any filter or exclusion was ever set. If not, every pair is allowed. */
  public boolean inUse() {
    return inUse;
  }

  public long category(int index) {
    return filtered.contains(index) ? values[2 * index] : DEFAULT_CATEGORY;
  }

  public long mask(int index) {
    return filtered.contains(index) ? values[2 * index + 1] : DEFAULT_MASK;
  }

  void set(int index, long category, long mask) {
    if (values.length < 2 * filtered.capacity()) {
      values = Arrays.copyOf(values, 2 * filtered.capacity());
    }
    values[2 * index] = category;
    values[2 * index + 1] = mask;
    filtered.add(index);
    inUse = true;
  }

  /** Says whether a body's filter refuses every other body. */
  public boolean isInert(int index) {
    return category(index) == 0 || mask(index) == 0;
  }

  public boolean allows(int a, int b) {
    return accept(category(a), mask(a), category(b), mask(b)) && !isExcluded(a, b);
  }

  public static boolean accept(long categoryA, long maskA, long categoryB, long maskB) {
    return (categoryA & maskB) != 0 && (categoryB & maskA) != 0;
  }

  public boolean isExcluded(int a, int b) {
    if ((excluding.bit(a) & excluding.bit(b)) == 0) {
      return false;
    }
    long pair = Pair.ordered(a, b);
    return exclusions.get(pair) == generations(pair);
  }

  public void setExcluded(int a, int b, boolean excluded) {
    long pair = Pair.ordered(a, b);
    if (!excluded) {
      exclusions.remove(pair);
      return;
    }
    if (exclusions.size() >= nextPurge) {
      purgeRemovedBodies();
    }
    exclusions.put(pair, generations(pair));
    excluding.add(a);
    excluding.add(b);
    inUse = true;
  }

  /** Returns the {@link Pair}s of live bodies that are excluded, in order. */
  public long[] excludedPairs() {
    LongStream.Builder pairs = LongStream.builder();
    exclusions.forEachLong((pair, _) -> pairs.add(pair));
    return pairs
        .build()
        .filter(pair -> isExcluded(Pair.first(pair), Pair.second(pair)))
        .sorted()
        .toArray();
  }

  void copyFrom(Filters other) {
    filtered.copyFrom(other.filtered);
    excluding.copyFrom(other.excluding);
    values = Capacity.copy(other.values, values);
    exclusions.clear();
    other.exclusions.forEachLong(putExclusion);
    nextPurge = other.nextPurge;
    inUse = other.inUse;
  }

  private long generations(long pair) {
    return Pair.of(
        Pair.second(handles.handle(Pair.first(pair))),
        Pair.second(handles.handle(Pair.second(pair))));
  }

  private void purgeRemovedBodies() {
    for (var entries = exclusions.entrySet().iterator(); entries.hasNext(); ) {
      entries.next();
      long pair = entries.getLongKey();
      boolean live = excluding.contains(Pair.first(pair)) && excluding.contains(Pair.second(pair));
      if (!live || entries.getLongValue() != generations(pair)) {
        entries.remove();
      }
    }
    nextPurge = Math.max(nextPurge, 2 * exclusions.size());
  }
}
