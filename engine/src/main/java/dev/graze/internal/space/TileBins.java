package dev.graze.internal.space;

import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Workers;
import java.util.Arrays;

/** Boxes sorted into the tiles that they touch, each as an {@link Entry}. */
public final class TileBins {
  private static final int BOXES_PER_SHELF = 4096;

  /** A tiling that copies boxes more often than this no longer suits them. */
  private static final int MAX_COPIES = 3;

  private static final int MAX_COPIES_PER_TILE = 256;

  private final Tiling tiling = new Tiling();
  private final TilePlanner planner;
  private final BoxSource source;
  private final Bits members;
  private final Workers workers;
  private final Shelf[] shelves;
  private final Workers.Job fillJob = (shelf, _) -> fillShelf(shelf);

  /** The first word of the members that each shelf takes. */
  private final int[] shelfStarts;

  private int shelvesInUse;
  private int[] homes = new int[0];
  private int count;
  private long maxEntries;
  private volatile boolean gaveUp;

  /**
   * Creates bins for whichever boxes of a source are in a set when {@link #fill} is called.
   *
   * @param tileBoxes about how many boxes a tile should have
   * @param copies whether a box goes to every tile that it touches, or only to its lowest corner's
   */
  public TileBins(BoxSource source, Bits members, int tileBoxes, boolean copies, Workers workers) {
    planner = new TilePlanner(tileBoxes);
    this.source = source;
    this.members = members;
    this.workers = workers;
    shelves = new Shelf[workers.count()];
    Arrays.setAll(shelves, _ -> new Shelf(tiling, copies));
    shelfStarts = new int[workers.count() + 1];
  }

  public Tiling tiling() {
    return tiling;
  }

  /** Plans new tiles for the members, of which there are {@code count}, and bins them. */
  public void replan(int count) {
    planner.plan(tiling, source, members, count);
    Arrays.fill(homes, 0);
    fill(count, Long.MAX_VALUE);
  }

  /** Bins the members into the present tiles, or returns false if those do not suit them at all. */
  public boolean fill(int count) {
    return tiling.tileCount() > 0
        && fill(count, (long) MAX_COPIES * count + (long) MAX_COPIES_PER_TILE * tiling.tileCount());
  }

  private boolean fill(int count, long maxEntries) {
    if (homes.length < members.capacity()) {
      homes = Arrays.copyOf(homes, members.capacity());
    }
    this.count = count;
    this.maxEntries = maxEntries;
    shelvesInUse = workers.slices(count, BOXES_PER_SHELF);
    shareMembers();
    gaveUp = false;
    workers.run(fillJob, shelvesInUse);
    return !gaveUp;
  }

  public int size(int tile) {
    int size = 0;
    for (int shelf = 0; shelf < shelvesInUse; shelf++) {
      size += shelves[shelf].size(tile);
    }
    return size;
  }

  /** Copies a tile's entries to an array that has room for them, and returns how many there are. */
  public int copy(int tile, float[] entries) {
    int size = 0;
    for (int shelf = 0; shelf < shelvesInUse; shelf++) {
      size = shelves[shelf].appendTo(tile, entries, size);
    }
    return size;
  }

  private void shareMembers() {
    long[] words = members.words();
    int word = 0;
    int passed = 0;
    for (int shelf = 1; shelf < shelvesInUse; shelf++) {
      for (int share = Workers.sliceStart(shelf, shelvesInUse, count); passed < share; word++) {
        passed += Long.bitCount(words[word]);
      }
      shelfStarts[shelf] = word;
    }
    shelfStarts[shelvesInUse] = words.length;
  }

  private void fillShelf(int shelf) {
    shelves[shelf].clear(count / shelvesInUse);
    if (!shelves[shelf].fill(
        source, members, shelfStarts[shelf], shelfStarts[shelf + 1], homes, maxEntries)) {
      gaveUp = true;
    }
  }
}
