package dev.graze.bench.trial;

import java.util.Arrays;
import java.util.stream.LongStream;

/** The set of items that a step found, such as the pairs that touch. */
public final class Answer {
  private final long[] items;

  private Answer(long[] items) {
    this.items = items;
  }

  /** Collects items in any order, and counts a repeated one once. */
  public static Answer of(LongStream items) {
    return new Answer(items.sorted().distinct().toArray());
  }

  /** Returns the item for two bodies, in either order. */
  public static long pair(int a, int b) {
    return (long) Math.min(a, b) << Integer.SIZE | Math.max(a, b);
  }

  /** Returns the lower body of a {@link #pair}. */
  public static int first(long pair) {
    return (int) (pair >>> Integer.SIZE);
  }

  /** Returns the higher body of a {@link #pair}. */
  public static int second(long pair) {
    return (int) pair;
  }

  /** Returns the number of items. */
  public int size() {
    return items.length;
  }

  /** Returns the items that {@code other} lacks. */
  public long[] without(Answer other) {
    return Arrays.stream(items)
        .filter(item -> Arrays.binarySearch(other.items, item) < 0)
        .toArray();
  }

  /** Returns a hash that is the same in every JVM. */
  public int fingerprint() {
    return Arrays.hashCode(items);
  }
}
