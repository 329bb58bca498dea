package dev.graze.internal.broadphase;

import dev.graze.internal.space.TileBins;
import dev.graze.internal.space.TileScratch;
import dev.graze.internal.space.Tiling;
import dev.graze.internal.support.Bits;
import dev.graze.internal.tree.WideTree;

/** One thread's search of tiles: the awake boxes against each other, then against the resting. */
final class TileSearch {
  private final TileScratch scratch = new TileScratch();
  private final PairBlock out;
  private final PairCheck check;
  private final ColumnSweep sweep;
  private final TreeProbe probe;

  TileSearch(PairList pairs, Bits resting, boolean bySpheres) {
    out = new PairBlock(pairs);
    check = new PairCheck(scratch, out, bySpheres);
    sweep = new ColumnSweep(scratch, check);
    probe = new TreeProbe(resting, out);
  }

  TileScratch scratch() {
    return scratch;
  }

  /** Makes room for the largest tile, since any thread may come to search it. */
  void begin(int largestTile) {
    scratch.reserve(largestTile);
    sweep.reserve();
    out.size = 0;
    check.work = 0;
  }

  void search(TileBins bins, int tile, WideTree resting) {
    int count = bins.copy(tile, scratch.entries);
    if (count > 1) {
      check.begin(bins.tiling().regions(), tile * Tiling.REGION + Tiling.ORIGIN);
      sweep.sweep(count);
      check.flush();
    }
    if (resting.size() > 0) {
      probe.probe(resting, scratch.entries, count);
    }
  }

  /** Hands over the last pairs, and returns the work done since {@link #begin}. */
  long finish() {
    out.flush();
    return check.work;
  }
}
