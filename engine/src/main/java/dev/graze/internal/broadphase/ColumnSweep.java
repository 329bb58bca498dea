package dev.graze.internal.broadphase;

import static dev.graze.internal.support.Simd.EVEN;
import static dev.graze.internal.support.Simd.INTS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.support.Simd.ODD;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.graze.internal.space.Entry;
import dev.graze.internal.space.Spread;
import dev.graze.internal.space.TileGrid;
import dev.graze.internal.space.TileScratch;
import dev.graze.internal.support.Counts;
import dev.graze.internal.support.Simd;
import java.util.Arrays;
import jdk.incubator.vector.IntVector;

/**
 * Finds the overlaps among one tile's entries. It cuts the tile into columns, makes an
 * <em>item</em> of each entry in every column that it touches, sorts each column's items by the
 * bucket in which they start, and has {@link Windows} sweep them.
 */
final class ColumnSweep {
  /** Costs relative to one more item in a window, for choosing the columns. */
  private static final float ITEM_COST = 50;

  private static final float COPY_COST = 50;
  private static final float LONG_WINDOW_COST = 4;

  /** There is room for this many items for each entry. */
  private static final int ITEMS_PER_ENTRY = 3;

  /** Entries are located this many at a time, so that their cells stay in the first-level cache. */
  static final int BLOCK = 256;

  private static final IntVector LANE_NUMBERS = IntVector.zero(INTS).addIndex(1);

  private final TileScratch scratch;
  private final Windows windows;

  /** For a block: what {@link TileGrid#locate} wrote, and the entries that reach past a column. */
  private final int[] cells = new int[BLOCK * Entry.FLOATS];

  private final long[] straddling = new long[BLOCK / Long.SIZE];
  private final int[] straddlers = new int[BLOCK];

  /** For each item: its two corners, cut to its column, and its entry's number below any flags. */
  private int[] lows = new int[0];

  private int[] highs = new int[0];
  private int[] entryNumbers = new int[0];

  /** For each item: how many came before it in its cell. */
  private int[] ranks = new int[0];

  private int firstColumns;
  private int secondColumns;

  ColumnSweep(TileScratch scratch, PairCheck check) {
    this.scratch = scratch;
    windows = new Windows(check);
  }

  void reserve() {
    int capacity = ITEMS_PER_ENTRY * scratch.capacity();
    if (lows.length < capacity) {
      lows = new int[capacity];
      highs = new int[capacity];
      entryNumbers = new int[capacity];
      ranks = new int[capacity];
      windows.reserve(capacity);
    }
  }

  /** Sweeps the first entries in the workspace. */
  void sweep(int count) {
    TileGrid grid = scratch.grid;
    scratch.spread.measure(scratch.entries, count);
    chooseColumns(count);
    int items;
    do {
      grid.layOutInSteps(scratch.spread, firstColumns, secondColumns, count);
      items = listItems(count);
      // Used only if large boxes, which the sample missed, left no room for their copies.
      firstColumns = Math.ceilDiv(firstColumns, 2);
      secondColumns = Math.ceilDiv(secondColumns, 2);
    } while (items < 0);
    sort(items, grid.cellCount());
    windows.sweep(items);
  }

  /** Adds columns while the comparisons that they save outweigh the copies that they need. */
  private void chooseColumns(int count) {
    firstColumns = 1;
    secondColumns = 1;
    float cost = cost(count, 1, 1);
    while (firstColumns * secondColumns < Math.min(count / 16, TileGrid.MAX_STEPPED_CELLS / 16)) {
      float withFirst = cost(count, firstColumns + 1, secondColumns);
      float withSecond = cost(count, firstColumns, secondColumns + 1);
      if (withFirst < cost && withFirst <= withSecond) {
        firstColumns++;
        cost = withFirst;
      } else if (withSecond < cost) {
        secondColumns++;
        cost = withSecond;
      } else {
        return;
      }
    }
  }

  private float cost(int count, int first, int second) {
    Spread spread = scratch.spread;
    float firstWidth = first * spread.share(spread.firstAcross());
    float secondWidth = second * spread.share(spread.secondAcross());
    float copies = (1 + firstWidth - firstWidth / first) * (1 + secondWidth - secondWidth / second);
    float window = 1 + count * copies / (first * second) * spread.share(spread.along());
    // A footprint is about a step wider than its box, which lets some pairs through in vain.
    float step = 1f / TileGrid.STEPS;
    float hits = window * Math.min(1, 2 * firstWidth + step) * Math.min(1, 2 * secondWidth + step);
    float longWindow = Math.max(0, window - Windows.STRIDE / 2f);
    return copies * (ITEM_COST + COPY_COST * hits + LONG_WINDOW_COST * longWindow)
        + (copies - 1) * COPY_COST;
  }

  /** Makes the items, and returns how many there are, or -1 if there is no room. */
  private int listItems(int count) {
    int columnBits = -scratch.grid.stride(scratch.spread.firstAcross());
    // The kernel writes whole vectors, so copies start past those, and the last then fill the gap.
    int copiesFrom = count + Simd.MAX_LANES;
    int size = copiesFrom;
    for (int first = 0; first < count && size >= 0; first += BLOCK) {
      int block = Math.min(BLOCK, count - first);
      scratch.grid.locate(scratch.entries, first, block, cells);
      Arrays.fill(straddling, 0);
      sumCorners(cells, block, columnBits, first, lows, highs, entryNumbers, straddling);
      size = listCopies(first, listStraddlers(block), size);
    }
    if (size < 0) {
      return size;
    }
    int moved = Math.min(Simd.MAX_LANES, size - copiesFrom);
    System.arraycopy(lows, size - moved, lows, count, moved);
    System.arraycopy(highs, size - moved, highs, count, moved);
    System.arraycopy(entryNumbers, size - moved, entryNumbers, count, moved);
    return size - Simd.MAX_LANES;
  }

  /** Makes each entry's first item, and marks those whose corners are in different columns. */
  static void sumCorners(
      int[] cells,
      int count,
      int columnBits,
      int first,
      int[] lows,
      int[] highs,
      int[] entryNumbers,
      long[] straddling) {
    for (int i = 0; i < count; i += LANES) {
      int at = i * Entry.FLOATS;
      IntVector bounds0 = fromArray(INTS, cells, at);
      IntVector bounds1 = fromArray(INTS, cells, at + LANES);
      IntVector bounds2 = fromArray(INTS, cells, at + 2 * LANES);
      IntVector bounds3 = fromArray(INTS, cells, at + 3 * LANES);
      IntVector bounds4 = fromArray(INTS, cells, at + 4 * LANES);
      IntVector bounds5 = fromArray(INTS, cells, at + 5 * LANES);
      IntVector bounds6 = fromArray(INTS, cells, at + 6 * LANES);
      IntVector bounds7 = fromArray(INTS, cells, at + 7 * LANES);
      // Each step adds neighbouring lanes.
      IntVector halves0 = EVEN.selectFrom(bounds0, bounds1).add(ODD.selectFrom(bounds0, bounds1));
      IntVector halves1 = EVEN.selectFrom(bounds2, bounds3).add(ODD.selectFrom(bounds2, bounds3));
      IntVector halves2 = EVEN.selectFrom(bounds4, bounds5).add(ODD.selectFrom(bounds4, bounds5));
      IntVector halves3 = EVEN.selectFrom(bounds6, bounds7).add(ODD.selectFrom(bounds6, bounds7));
      IntVector corners0 = EVEN.selectFrom(halves0, halves1).add(ODD.selectFrom(halves0, halves1));
      IntVector corners1 = EVEN.selectFrom(halves2, halves3).add(ODD.selectFrom(halves2, halves3));
      IntVector low = EVEN.selectFrom(corners0, corners1);
      IntVector high = ODD.selectFrom(corners0, corners1);
      low.intoArray(lows, first + i);
      high.intoArray(highs, first + i);
      LANE_NUMBERS.add(first + i).intoArray(entryNumbers, first + i);
      straddling[i >>> 6] |= low.lanewise(XOR, high).and(columnBits).compare(NE, 0).toLong() << i;
    }
  }

  private int listStraddlers(int block) {
    int count = 0;
    for (int word = 0; word < straddling.length; word++) {
      for (long left = straddling[word]; left != 0; left &= left - 1) {
        int place = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        straddlers[count] = place;
        count += (place - block) >>> 31;
      }
    }
    return count;
  }

  /**
   * Adds the other items of a block's entries, and returns the new total, or -1 if there is no
   * room.
   */
  private int listCopies(int firstEntry, int straddlerCount, int listed) {

    int first = scratch.spread.firstAcross();
    int second = scratch.spread.secondAcross();
    int firstStride = scratch.grid.stride(first);
    int secondStride = scratch.grid.stride(second);
    int firstLate = Entry.LATE << first;
    int secondLate = Entry.LATE << second;
    int firstSteps = Footprint.LAST_STEP;
    int secondSteps = Footprint.LAST_STEP << Byte.SIZE;
    int cellBits = -1 << TileGrid.STEP_BYTES_BITS;
    int room = lows.length - firstColumns * secondColumns - 3;
    int size = listed;
    for (int i = 0; i < straddlerCount && size <= room; i++) {
      int entry = firstEntry + straddlers[i];
      int at = straddlers[i] * Entry.FLOATS;
      int firstSpan =
          (cells[at + Entry.MAX + first] & cellBits) - (cells[at + Entry.MIN + first] & cellBits);
      int secondSpan =
          (cells[at + Entry.MAX + second] & cellBits) - (cells[at + Entry.MIN + second] & cellBits);
      int low = lows[entry];
      int high = highs[entry] - firstSpan - secondSpan;
      // An item that goes on into the next column covers its own up to the last step.
      int firstOpen = firstSteps & (-firstSpan >> 31);
      int secondOpen = secondSteps & (-secondSpan >> 31);
      highs[entry] = high | firstOpen | secondOpen;
      if (firstSpan <= firstStride && secondSpan <= secondStride) {
        // The usual case, without jumps: write all three neighbours, and keep those that are
        // touched.
        put(
            size,
            (low & ~firstSteps) + firstSpan,
            (high | secondOpen) + firstSpan,
            entry | firstLate);
        size += firstOpen & 1;
        put(
            size,
            (low & ~secondSteps) + secondSpan,
            (high | firstOpen) + secondSpan,
            entry | secondLate);
        size += -secondSpan >>> 31;
        put(
            size,
            (low & cellBits) + firstSpan + secondSpan,
            high + firstSpan + secondSpan,
            entry | firstLate | secondLate);
        size += firstOpen & (-secondSpan >>> 31);
        continue;
      }
      for (int v = 0; v <= secondSpan; v += secondStride) {
        for (int u = v == 0 ? firstStride : 0; u <= firstSpan; u += firstStride) {
          int begun = (u > 0 ? firstSteps : 0) | (v > 0 ? secondSteps : 0);
          int open = (u < firstSpan ? firstSteps : 0) | (v < secondSpan ? secondSteps : 0);
          put(
              size++,
              (low & ~begun) + u + v,
              (high | open) + u + v,
              entry | (u > 0 ? firstLate : 0) | (v > 0 ? secondLate : 0));
        }
      }
    }
    return size > room ? -1 : size;
  }

  private void put(int item, int low, int high, int entryNumber) {
    lows[item] = low;
    highs[item] = high;
    entryNumbers[item] = entryNumber;
  }

  /** Hands the items to the windows in the order of their first cells, by a counting sort. */
  private void sort(int count, int cellCount) {
    int[] starts = scratch.cellEnds;
    Arrays.fill(starts, 0, cellCount + 1, 0);
    for (int i = 0; i < count; i++) {
      ranks[i] = starts[Footprint.cell(lows[i])]++;
    }
    Counts.toOffsets(starts, cellCount + 1);
    scatter(count, starts);
  }

  private void scatter(int count, int[] starts) {
    int[] footprints = windows.footprints;
    int[] lengths = windows.lengths;
    int[] numbers = windows.entryNumbers;
    for (int i = 0; i < count; i++) {
      int place = starts[Footprint.cell(lows[i])] + ranks[i];
      footprints[place] = Footprint.of(lows[i], highs[i]);
      lengths[place] = starts[Footprint.cell(highs[i]) + 1] - place - 1;
      numbers[place] = entryNumbers[i];
    }
  }
}
