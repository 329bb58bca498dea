package dev.graze.internal.broadphase;

import dev.graze.internal.space.TileBins;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.Workers;
import java.util.Arrays;

/**
 * Finds every pair of overlapping boxes of which at least one has changed. A search is {@link
 * #bin}, {@link #sweep} and, if there will be another, {@link #settle}.
 */
public final class PairFinder {
  /** A tile of this many boxes is sorted and swept within a 1 MB cache. */
  static final int TILE_BOXES = 7000;

  /** Once one box in this many changes, sweeping them all costs less than probing the trees. */
  private static final int FEW_CHANGES = 4;

  private final Bits live;
  private final Bits changed;
  private final Bits awake = new Bits();
  private final Workers workers;
  private final TileBins bins;
  private final RestingBoxes resting;
  private final TilingReview review = new TilingReview();
  private final PairList pairs;
  private final TileSearch[] searches;
  private final Workers.Job searchJob = this::searchTile;
  private int liveCount;
  private int changedCount;
  private int awakeCount;

  /**
   * Creates a finder that reads two sets of equal capacity in each search.
   *
   * @param live the boxes that exist
   * @param changed those that came, went or moved since the last search that succeeded
   */
  public PairFinder(PairSource source, Bits live, Bits changed, Workers workers) {
    this.live = live;
    this.changed = changed;
    this.workers = workers;
    bins = new TileBins(source, awake, TILE_BOXES, true, workers);
    resting = new RestingBoxes(bins);
    pairs = new PairList(source, workers);
    searches = new TileSearch[workers.count()];
    Arrays.setAll(searches, _ -> new TileSearch(pairs, resting.members(), source.radii() != null));
  }

  public PairList pairs() {
    return pairs;
  }

  /** Returns how many boxes the last search binned. */
  public int awakeCount() {
    return awakeCount;
  }

  /** Sorts the boxes that are not at rest into tiles. */
  public void bin(int liveCount, int changedCount) {
    this.liveCount = liveCount;
    this.changedCount = changedCount;
    awake.reserve(live.capacity());
    resting.reserve(live.capacity());
    if (fewChanged()) {
      resting.wake(changed);
    } else {
      resting.wakeAll();
    }
    listAwake();
    if (review.isOutdated(liveCount, awakeCount)
        || !bins.fill(awakeCount)
        || review.isOverloaded(largestTile())) {
      // The trees belong to the old tiles.
      resting.wakeAll();
      listAwake();
      try {
        bins.replan(awakeCount);
      } finally {
        // A source may refuse a box after the tiles have changed.
        resting.followTiling();
      }
      review.planned(liveCount, largestTile());
    }
  }

  /**
   * Fills {@link #pairs}, in no particular order.
   *
   * @throws PairLimitException if there are too many
   */
  public void sweep() {
    int largest = largestTile();
    for (TileSearch search : searches) {
      search.begin(largest);
    }
    pairs.clear(liveCount);
    long work = 0;
    try {
      workers.run(searchJob, bins.tiling().tileCount());
      for (TileSearch search : searches) {
        work += search.finish();
      }
    } catch (PairLimitException tooMany) {
      pairs.discard();
      throw tooMany;
    }
    pairs.finish();
    review.swept(awakeCount, work);
  }

  /** Does a share of the work of putting boxes that no longer change to rest. */
  public void settle() {
    if (fewChanged()) {
      resting.settle(awake, changed, awakeCount - changedCount, searches[0].scratch());
    }
  }

  private boolean fewChanged() {
    return (long) changedCount * FEW_CHANGES <= liveCount;
  }

  private void listAwake() {
    awake.setDifference(live, resting.members());
    awakeCount = fewChanged() ? awake.size() : liveCount;
  }

  private int largestTile() {
    int largest = 0;
    for (int tile = 0; tile < bins.tiling().tileCount(); tile++) {
      largest = Math.max(largest, resting.population(tile));
    }
    return largest;
  }

  private void searchTile(int tile, int worker) {
    searches[worker].search(bins, tile, resting.tree(tile));
  }
}
