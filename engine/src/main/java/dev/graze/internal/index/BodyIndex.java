package dev.graze.internal.index;

import dev.graze.internal.space.BoxSource;
import dev.graze.internal.space.Entry;
import dev.graze.internal.space.TileBins;
import dev.graze.internal.space.TileScratch;
import dev.graze.internal.space.Tiling;
import dev.graze.internal.store.BoxSet;
import dev.graze.internal.store.ChangeLog;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.support.Workers;
import dev.graze.internal.tree.WideTree;
import java.util.Arrays;

/**
 * The trees that queries walk: one for each tile of space, which holds each body once, under one
 * over the tiles. The first query after a change brings them up to date.
 *
 * <p>After a few changes it mends the trees: a body that stays near its leaf enlarges it, and any
 * other takes a spare slot in its new tile. A tile is rebuilt when that has worn it out. After many
 * changes, the trees are {@linkplain Refit refitted}, or else everything is rebuilt.
 */
public final class BodyIndex {
  /** Most tiles of this size fit in three levels of a tree. */
  private static final int TILE_BODIES = 3000;

  /** Mending a body costs about this many times as much as rebuilding it. */
  private static final int MEND_COST = 3;

  /**
   * Tiles are planned anew after this many changes a body, since the bodies may have wandered off.
   */
  private static final int CHANGES_PER_PLAN = 256;

  /** A tile is rebuilt when its leaves have grown by this share on average. */
  private static final float WORN_OUT = 0.4f;

  private final BoxSet bodies;
  private final Workers workers;
  private final TileBins bins;
  private final TileScratch[] scratches;
  private final Workers.Job buildJob = this::buildTile;
  private final TileRoof roof = new TileRoof();
  private final Refit refit;
  private final double[] box = new double[BoxSource.BOX];
  private final float[] entry = new float[Entry.FLOATS];
  private WideTree[] trees = new WideTree[0];
  private float[] wear = new float[0];

  /** For each body: its tile and slot, which are valid only if that slot has its tag. */
  private long[] places = new long[0];

  private int plannedBodies = -1;
  private int overload;
  private long changesSincePlan;

  public BodyIndex(BoxSet bodies, Workers workers) {
    this.bodies = bodies;
    this.workers = workers;
    bins = new TileBins(this::read, bodies.members(), TILE_BODIES, false, workers);
    scratches = new TileScratch[workers.count()];
    Arrays.setAll(scratches, _ -> new TileScratch());
    refit = new Refit(this, workers);
  }

  /** Takes in every change so far. Any number of readers may call it at once. */
  public void refresh() {
    if (bodies.log().isPending()) {
      catchUp();
    }
  }

  BoxSet boxes() {
    return bodies;
  }

  TileRoof roof() {
    return roof;
  }

  WideTree tree(int tile) {
    return trees[tile];
  }

  void origin(int tile, Vec3 out) {
    out.load(bins.tiling().regions(), tile * Tiling.REGION + Tiling.ORIGIN);
  }

  Tiling tiling() {
    return bins.tiling();
  }

  private synchronized void catchUp() {
    ChangeLog log = bodies.log();
    if (!log.isPending()) {
      return;
    }
    int count = bodies.size();
    if (places.length < bodies.members().capacity()) {
      places = Arrays.copyOf(places, bodies.members().capacity());
    }
    changesSincePlan += log.isOverflowed() ? count : log.size();
    boolean outdated =
        count / 2 > plannedBodies
            || count < plannedBodies / 4
            || changesSincePlan > (long) CHANGES_PER_PLAN * count;
    if (outdated || !(log.isOverflowed() ? refitAll() : mendAll(log))) {
      rebuild(count, outdated);
    }
    log.restart(count / MEND_COST);
  }

  private int read(int[] tags, int count, double[] boxes) {
    bodies.bounds(tags, count, boxes);
    return count;
  }

  private void rebuild(int count, boolean outdated) {
    if (outdated || !bins.fill(count) || largestTile() > overload) {
      bins.replan(count);
      plannedBodies = count;
      changesSincePlan = 0;
      overload = 3 * Math.max(TILE_BODIES, largestTile());
    }
    int tiles = bins.tiling().tileCount();
    if (trees.length < tiles) {
      int made = trees.length;
      trees = Arrays.copyOf(trees, tiles + tiles / 8 + 2);
      Arrays.setAll(trees, tile -> tile < made ? trees[tile] : new WideTree());
      wear = new float[trees.length];
    }
    // Tiles trade bodies whenever they are planned, so each gets room for the most that is likely.
    int likely = Math.min(2 * TILE_BODIES, 2 * count);
    for (WideTree tree : trees) {
      tree.reserveAbout(likely);
    }
    for (TileScratch scratch : scratches) {
      scratch.reserve(Math.max(likely, largestTile()));
    }
    workers.run(buildJob, tiles);
    refit.restart();
    roof.build(this, tiles);
  }

  private int largestTile() {
    int largest = 0;
    for (int tile = 0; tile < bins.tiling().tileCount(); tile++) {
      largest = Math.max(largest, bins.size(tile));
    }
    return largest;
  }

  private void buildTile(int tile, int worker) {
    plant(tile, scratches[worker], bins.copy(tile, scratches[worker].entries));
  }

  private void plant(int tile, TileScratch scratch, int count) {
    trees[tile].build(scratch, count, count / 16 + Math.min(count + 1, WideTree.WIDTH));
    wear[tile] = 0;
    int[] tags = trees[tile].tags();
    for (int slot = 0; slot < count; slot++) {
      places[Entry.index(tags[slot])] = Pair.of(tile, slot);
    }
  }

  /** Says whether the trees are still fit for use. So does {@link #mendAll}. */
  private boolean refitAll() {
    if (!refit.run()) {
      return false;
    }
    roof.build(this, bins.tiling().tileCount());
    int missing = bodies.size() - refit.kept();
    if (missing > bodies.size() / MEND_COST) {
      return false;
    }
    for (int index = 0; missing > 0; index++) {
      if (bodies.members().contains(index) && !isPlaced(index)) {
        missing--;
        if (isOverloaded(mend(index))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean mendAll(ChangeLog log) {
    for (int i = 0; i < log.size(); i++) {
      if (isOverloaded(mend(log.index(i)))) {
        return false;
      }
    }
    return true;
  }

  private boolean isOverloaded(int tileSize) {
    return tileSize > Math.max(overload, bodies.size() / 16);
  }

  private boolean isPlaced(int index) {
    int tile = Pair.first(places[index]);
    int slot = Pair.second(places[index]);
    return tile < bins.tiling().tileCount()
        && slot < trees[tile].size()
        && trees[tile].tags()[slot] != WideTree.ERASED
        && Entry.index(trees[tile].tags()[slot]) == index;
  }

  /** Returns the size of the tile that the body has moved to, or 0 if it has not. */
  private int mend(int index) {
    int tile = Pair.first(places[index]);
    int slot = Pair.second(places[index]);
    WideTree tree = trees[tile];
    boolean live = bodies.members().contains(index);
    if (live) {
      bodies.bounds(index, box, 0);
    }
    if (isPlaced(index)) {
      float growth = live ? tree.growth(slot, entryIn(tile, index)) : Float.POSITIVE_INFINITY;
      if (growth < WORN_OUT) {
        put(tile, slot);
        wear[tile] += growth;
        if (wear[tile] > WORN_OUT * tree.size() / WideTree.WIDTH) {
          replant(tile);
        }
        return 0;
      }
      tree.erase(slot);
    }
    return live ? insert(index) : 0;
  }

  private int insert(int index) {
    int tile = bins.tiling().locate(box, 0);
    if (trees[tile].isFull()) {
      replant(tile);
    }
    int slot = trees[tile].claimSlot();
    var _ = entryIn(tile, index);
    put(tile, slot);
    places[index] = Pair.of(tile, slot);
    return slot;
  }

  private float[] entryIn(int tile, int index) {
    Entry.set(
        entry, 0, box, 0, bins.tiling().regions(), tile * Tiling.REGION + Tiling.ORIGIN, index);
    return entry;
  }

  private void put(int tile, int slot) {
    if (trees[tile].replace(slot, entry)) {
      roof.update(this, tile);
    }
  }

  private void replant(int tile) {
    WideTree tree = trees[tile];
    TileScratch scratch = scratches[0];
    scratch.reserve(tree.size());
    int count = 0;
    for (int slot = 0; slot < tree.size(); slot++) {
      tree.copyEntry(slot, scratch.entries, count * Entry.FLOATS);
      count += tree.tags()[slot] == WideTree.ERASED ? 0 : 1;
    }
    plant(tile, scratch, count);
    roof.update(this, tile);
  }
}
