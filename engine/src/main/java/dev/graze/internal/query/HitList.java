package dev.graze.internal.query;

import dev.graze.internal.convex.Gap;
import dev.graze.internal.store.BodyTable;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.PairSorter;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.support.Workers;
import java.util.Arrays;

/**
 * The results of one query. It lists bare bodies, or keeps a row of numbers for each hit. Rows stay
 * where they were written, and {@link #row} gives their order.
 */
public final class HitList {
  public static final int DISTANCE = 0;
  public static final int DEPTH = 1;
  public static final int POINT = 2;
  public static final int NORMAL = 5;

  private static final int ROW = 8;

  public long[] handles = new long[0];
  public long[] userData = new long[0];
  public double[] values = new double[0];
  public int size;
  public boolean hasGeometry;

  /** How many hits a caller may read: none until the search has finished, which it may never do. */
  public int readable;

  /** What a distance is divided by to give a fraction. */
  public double length;

  /** The table that the indices of the bodies refer to. */
  BodyTable bodies;

  private final PairSorter sorter = new PairSorter(new Workers(1));
  private final Vec3 origin = new Vec3();

  /** For each row: a {@link Pair} of its body's rank and index. */
  private long[] keys = new long[0];

  private int[] parts = new int[0];

  /** Every row's number, once: those in use, and then the free ones. */
  private int[] order = new int[0];

  HitList(BodyTable bodies) {
    this.bodies = bodies;
    grow();
  }

  /** Returns where the numbers of hit i are in {@link #values}. */
  public int row(int i) {
    return ROW * order[i];
  }

  public double distance(int i) {
    return values[row(i) + DISTANCE];
  }

  public int part(int i) {
    return parts[order[i]];
  }

  public void clear(boolean withGeometry, double newLength) {
    size = 0;
    readable = 0;
    hasGeometry = withGeometry;
    length = newLength;
  }

  /** Adds a bare body if it was hit. */
  void addIf(int index, boolean hit) {
    keys[size] = Pair.of(bodies.rank(index), index);
    size += hit ? 1 : 0;
    keepSpareRow();
  }

  /** Adds a hit in its final place. The gap is from the body, and relative to its position. */
  void add(int index, Gap gap, double distance, double depth, Vec3 point) {
    write(index, gap, distance, depth, point);
    size++;
    keepSpareRow();
  }

  /**
   * Adds a hit on a body that is known by its handle alone. The gap is relative to a given point.
   */
  public void add(long handle, long data, Gap gap, double distance, Vec3 from) {
    write(gap, distance, 0, from, gap.onA);
    handles[size] = handle;
    userData[size++] = data;
    keepSpareRow();
  }

  /** Adds a hit if it is among the nearest few so far, which are a heap with the farthest first. */
  void offer(int index, Gap gap, double distance, int most) {
    write(index, gap, distance, 0, gap.onA);
    if (size < most) {
      for (int at = size++; at > 0 && isBefore((at - 1) / 2, at); at = (at - 1) / 2) {
        swap(at, (at - 1) / 2);
      }
      keepSpareRow();
    } else if (isBefore(size, 0)) {
      swap(0, size);
      sink(size);
    }
  }

  /** Returns the distance of the farthest hit that was offered and kept. */
  double farthest() {
    return distance(0);
  }

  /** Puts offered hits in the order of their distances, and then of their bodies. */
  void sortByDistance() {
    for (int last = size - 1; last > 0; last--) {
      swap(0, last);
      sink(last);
    }
  }

  void sortByBody() {
    keys = sorter.sort(keys, size, PairSorter.bitsFor(bodies.rankBound()), 0);
  }

  int index(int i) {
    return Pair.second(keys[hasGeometry ? order[i] : i]);
  }

  /** Copies out what must outlast the removal of a body. */
  void finish() {
    for (int i = 0; i < size; i++) {
      handles[i] = bodies.handle(index(i));
      userData[i] = bodies.userData[index(i)];
    }
    readable = size;
  }

  private void write(int index, Gap gap, double distance, double depth, Vec3 point) {
    keys[order[size]] = Pair.of(bodies.rank(index), index);
    origin.load(bodies.positions, 3 * index);
    write(gap, distance, depth, origin, point);
  }

  private void write(Gap gap, double distance, double depth, Vec3 from, Vec3 point) {
    int at = row(size);
    parts[order[size]] = gap.partA;
    values[at + DISTANCE] = distance;
    values[at + DEPTH] = depth;
    values[at + POINT] = from.x + point.x;
    values[at + POINT + 1] = from.y + point.y;
    values[at + POINT + 2] = from.z + point.z;
    gap.normal.store(values, at + NORMAL);
  }

  private void sink(int heapSize) {
    for (int at = 0, child = 1; child < heapSize; at = child, child = 2 * at + 1) {
      child += child + 1 < heapSize && isBefore(child, child + 1) ? 1 : 0;
      if (!isBefore(at, child)) {
        return;
      }
      swap(at, child);
    }
  }

  private boolean isBefore(int i, int j) {
    double first = distance(i);
    double second = distance(j);
    return first < second || (first == second && keys[order[i]] < keys[order[j]]);
  }

  private void swap(int i, int j) {
    int row = order[i];
    order[i] = order[j];
    order[j] = row;
  }

  private void keepSpareRow() {
    if (size == order.length) {
      grow();
    }
  }

  private void grow() {
    int made = order.length;
    int capacity = Math.max(256, 2 * made);
    handles = Arrays.copyOf(handles, capacity);
    userData = Arrays.copyOf(userData, capacity);
    parts = Arrays.copyOf(parts, capacity);
    values = Arrays.copyOf(values, ROW * capacity);
    keys = sorter.sort(Arrays.copyOf(keys, capacity), 0, 1, 0);
    order = Arrays.copyOf(order, capacity);
    for (int row = made; row < capacity; row++) {
      order[row] = row;
    }
  }
}
