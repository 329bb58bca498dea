package dev.graze.internal.space;

import static dev.graze.internal.space.BoxSource.BOX;
import static dev.graze.internal.support.Simd.POINT_DOUBLES;
import static dev.graze.internal.support.Simd.POINT_FLOATS;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.FloatVector.SPECIES_128;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;

import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Capacity;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;

/**
 * One thread's share of {@link TileBins}. Each tile's entries are a chain of pages in a single
 * array, so the memory needed depends only on their total.
 */
final class Shelf {
  private static final int BLOCK = 256;
  private static final int PAGE_ENTRIES = 256;
  private static final int PAGE = PAGE_ENTRIES * Entry.FLOATS;

  private static final float[] NO_RADIUS = {0};

  private final Tiling tiling;
  private final boolean copies;
  private final StrayWalk strayWalk;
  private final int[] tags = new int[BLOCK + 64];
  private final int[] strays = new int[BLOCK + 64];
  private final double[] boxes = new double[BOX * (BLOCK + 64) + 1];

  /** Joins the halves of a corner, where a vector holds only two doubles. */
  private final float[] rounded = new float[Entry.FLOATS];

  private float[] pages = new float[0];
  private int[] nextPage = new int[0];
  private int pageCount;

  /** For each tile: where its next entry goes. Its chain starts at the page with its own number. */
  private int[] cursors = new int[0];

  private int[] fullPages = new int[0];

  Shelf(Tiling tiling, boolean copies) {
    this.tiling = tiling;
    this.copies = copies;
    strayWalk = new StrayWalk(tiling, strays.length);
  }

  /**
   * Bins the members in a range of a set's words. Gives up, and returns false, once it has made
   * more than {@code maxEntries}.
   *
   * @param homes for each index, a tile that it touched when it was last binned
   */
  boolean fill(
      BoxSource source, Bits members, int fromWord, int toWord, int[] homes, long maxEntries) {
    int tiles = tiling.tileCount();
    int count = 0;
    for (int word = fromWord; word < toWord; word++) {
      count = members.appendWord(word, tags, count);
      if (count >= BLOCK || word == toWord - 1) {
        binBlock(source.read(tags, count, boxes), source.radii(), homes);
        count = 0;
        if ((long) (pageCount - tiles) * PAGE_ENTRIES > maxEntries) {
          return false;
        }
      }
    }
    return true;
  }

  /** Empties the shelf, and makes room for about this many boxes. */
  void clear(int expected) {
    int tiles = tiling.tileCount();
    cursors = Capacity.atLeast(cursors, tiles);
    fullPages = Capacity.atLeast(fullPages, tiles);

    reservePages(tiles + expected / PAGE_ENTRIES + 1);
    for (int tile = 0; tile < tiles; tile++) {
      cursors[tile] = tile * PAGE;
      fullPages[tile] = 0;
    }
    pageCount = tiles;
  }

  int size(int tile) {
    return fullPages[tile] * PAGE_ENTRIES + cursors[tile] % PAGE / Entry.FLOATS;
  }

  /** Copies a tile's entries to the end of a list, and returns the list's new size. */
  int appendTo(int tile, float[] entries, int size) {
    int page = tile;
    for (int i = 0; i < fullPages[tile]; i++, page = nextPage[page], size += PAGE_ENTRIES) {
      System.arraycopy(pages, page * PAGE, entries, size * Entry.FLOATS, PAGE);
    }
    int rest = cursors[tile] % PAGE;
    System.arraycopy(pages, page * PAGE, entries, size * Entry.FLOATS, rest);
    return size + rest / Entry.FLOATS;
  }

  /** Most boxes lie wholly within the tile that they were in before, and need no search. */
  private void binBlock(int count, float @Nullable [] radii, int[] homes) {
    double[] regions = tiling.regions();
    // At worst, every tile's page is nearly full.
    reservePages(pageCount + Math.min(count, tiling.tileCount()) + 1);
    int strayCount =
        radii == null
            ? binHomeBoxes(count, regions, NO_RADIUS, 0, homes)
            : binHomeBoxes(count, regions, radii, -1, homes);
    strayWalk.begin(strays, strayCount);
    while (!strayWalk.isDone()) {
      binArrivals(strayWalk.advance(boxes, copies), regions, radii, homes);
    }
  }

  /**
   * Bins the boxes that are wholly at home, lists the others, and returns how many those are. It
   * writes every box as {@link Entry#set} would, and then decides whether to keep it.
   *
   * @param radiusMask turns an index into a place in {@code radii}
   */
  private int binHomeBoxes(
      int count, double[] regions, float[] radii, int radiusMask, int[] homes) {
    float[] walls = tiling.walls();
    int strayCount = 0;
    for (int k = 0; k < count; k++) {
      int tag = tags[k];
      int tile = homes[Entry.index(tag)];
      int to = cursors[tile];
      for (int axis = 0; axis < 3; axis += POINT_DOUBLES.length()) {
        DoubleVector origin =
            fromArray(POINT_DOUBLES, regions, tile * Tiling.REGION + Tiling.ORIGIN + axis);
        ((FloatVector)
                fromArray(POINT_DOUBLES, boxes, k * BOX + axis)
                    .sub(origin)
                    .convertShape(D2F, POINT_FLOATS, 0))
            .intoArray(rounded, Entry.MIN + axis);
        ((FloatVector)
                fromArray(POINT_DOUBLES, boxes, k * BOX + 3 + axis)
                    .sub(origin)
                    .convertShape(D2F, POINT_FLOATS, 0))
            .intoArray(rounded, Entry.MAX + axis);
      }
      FloatVector min = FloatVector.fromArray(SPECIES_128, rounded, Entry.MIN);
      FloatVector max = FloatVector.fromArray(SPECIES_128, rounded, Entry.MAX);
      // Rounding keeps order, so what is strictly inside as floats is inside.
      int wall = tile * Entry.FLOATS;
      long outside =
          min.compare(LE, FloatVector.fromArray(SPECIES_128, walls, wall + Entry.MIN))
              .or(max.compare(GE, FloatVector.fromArray(SPECIES_128, walls, wall + Entry.MAX)))
              .toLong();
      min.intoArray(pages, to + Entry.MIN);
      max.intoArray(pages, to + Entry.MAX);

      Entry.setTag(pages, to, tag);
      pages[to + Entry.RADIUS] = radii[Entry.index(tag) & radiusMask];
      int stray = Branchless.isNonZero((int) outside & Entry.AXIS_LANES);
      strays[strayCount] = k;
      strayCount += stray;
      advance(tile, to, (stray - 1) & Entry.FLOATS);
    }
    return strayCount;
  }

  private void binArrivals(int count, double[] regions, float @Nullable [] radii, int[] homes) {
    for (int i = 0; i < count; i++) {
      int k = strayWalk.box(i);
      int tile = strayWalk.tile(i);
      int lower = tile * Tiling.REGION + Tiling.LOWER;
      int late = 0;
      for (int axis = 0; axis < 3; axis++) {
        late |=
            Branchless.isBelow(boxes[k * BOX + axis], regions[lower + axis]) * (Entry.LATE << axis);
      }
      homes[Entry.index(tags[k])] = tile;
      append(tile, regions, k * BOX, tags[k] | late, radii);
    }
  }

  private void append(int tile, double[] regions, int at, int tag, float @Nullable [] radii) {
    reservePages(pageCount + 1);
    int to = cursors[tile];
    pages[to + Entry.RADIUS] = radii == null ? 0 : radii[Entry.index(tag)];
    Entry.set(pages, to, boxes, at, regions, tile * Tiling.REGION + Tiling.ORIGIN, tag);
    advance(tile, to, Entry.FLOATS);
  }

  /** Moves a tile's cursor on, and to a new page at the end of one. There must be a spare page. */
  private void advance(int tile, int cursor, int floats) {
    cursors[tile] = cursor + floats;
    if ((((cursor + floats) ^ cursor) & -PAGE) != 0) {
      nextPage[cursor / PAGE] = pageCount;
      cursors[tile] = pageCount++ * PAGE;
      fullPages[tile]++;
    }
  }

  private void reservePages(int needed) {
    if (needed > nextPage.length) {
      int capacity = needed + needed / 3 + 4;
      pages = Arrays.copyOf(pages, Math.multiplyExact(capacity, PAGE));
      nextPage = Arrays.copyOf(nextPage, capacity);
    }
  }
}
