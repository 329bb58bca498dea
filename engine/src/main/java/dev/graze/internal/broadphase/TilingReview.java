package dev.graze.internal.broadphase;

/** Decides when the boxes have strayed so far from their tiling that a new one pays for itself. */
final class TilingReview {
  private static final int OVERLOADED_TILE = 3 * PairFinder.TILE_BOXES;

  /** About what planning and binning afresh cost a box, in the units of {@link PairCheck#work}. */
  private static final int PLAN_WORK = 4;

  /** The same if boxes rest, since they all wake and must settle again. */
  private static final int PLAN_WORK_IF_RESTING = 30;

  /** The work a box may take, beyond half as much again as under a fresh tiling, without debt. */
  private static final double FREE_WORK = 0.5;

  private int plannedCount = -1;
  private int plannedLargestTile;
  private boolean fresh;
  private double usualWork;

  /** The work that a fresh tiling would probably have saved. */
  private double debt;

  boolean isOutdated(int liveCount, int awakeCount) {
    int planWork = awakeCount < liveCount ? PLAN_WORK_IF_RESTING : PLAN_WORK;
    return liveCount / 2 > plannedCount
        || liveCount < plannedCount / 4
        || debt > (double) planWork * liveCount;
  }

  boolean isOverloaded(int largestTile) {
    return largestTile > Math.max(OVERLOADED_TILE, 3L * plannedLargestTile);
  }

  void planned(int liveCount, int largestTile) {
    plannedCount = liveCount;
    plannedLargestTile = largestTile;
    fresh = true;
    debt = 0;
  }

  void swept(int awakeCount, long work) {
    if (fresh) {
      usualWork = 1.5 * work / Math.max(1, awakeCount) + FREE_WORK;
      fresh = false;
    }
    debt = Math.max(0, debt + work - usualWork * awakeCount);
  }
}
