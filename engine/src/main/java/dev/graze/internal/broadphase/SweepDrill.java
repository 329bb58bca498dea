package dev.graze.internal.broadphase;

import dev.graze.internal.space.Entry;
import dev.graze.internal.space.TileBins;
import dev.graze.internal.store.BodyTable;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Simd;
import dev.graze.internal.support.Workers;
import dev.graze.internal.tree.WideTree;

/** Runs the broadphase's kernels for the warm-up, so that each is hot before its callers are. */
public final class SweepDrill {
  private static final int COUNT = 32 * Simd.LANES;

  /** This kernel has hardly a loop, so only many calls make it hot. */
  private static final int WINDOW_TESTS = 8;

  /** Enough boxes to fill a page. */
  private static final int BINNED = 320;

  private final int[] footprints = new int[2 * COUNT];
  private final int[] hits = new int[COUNT];
  private final int[] cells = new int[COUNT * Entry.FLOATS];
  private final long[] marks = new long[COUNT / Long.SIZE];

  private final float[] floats = new float[WideTree.NODE];
  private final long[] visits = new long[32];
  private final long[] pairs = new long[visits.length + 1];
  private final double[] positions = new double[3 * BINNED + 1];
  private final float[] reaches = new float[positions.length];
  private final Bits members = new Bits();
  private final TileBins bins = new TileBins(this::read, members, BINNED, true, new Workers(1));

  public SweepDrill() {
    members.reserve(BINNED);
    members.setFirst(BINNED);
    bins.replan(BINNED);
  }

  /** Runs each kernel. Kernels do not branch, so any numbers will do. */
  public void run() {
    var _ = bins.fill(BINNED);
    Windows.compare(footprints, 0, COUNT, 0, hits);
    Windows.cut(footprints, 0, COUNT, hits, marks, marks);
    var _ = PairCheck.checkBoxes(floats, visits, visits.length, pairs, 0);
    ColumnSweep.sumCorners(cells, COUNT, 0, 0, hits, hits, hits, marks);
    TreeProbe.overlap(floats, 0, floats, visits, hits, visits.length);
    for (int i = 0; i < WINDOW_TESTS; i++) {
      hits[i] = Windows.overlaps(footprints, i, 0);
    }
  }

  private int read(int[] tags, int count, double[] boxes) {
    BodyTable.primitiveBounds(positions, reaches, tags, count, boxes);
    return count;
  }
}
