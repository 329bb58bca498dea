package dev.graze.internal.broadphase;

import dev.graze.internal.support.Simd;
import dev.graze.internal.tree.WideTree;

/** Runs the sweep's kernels for the warm-up, so that each is hot before its callers are. */
public final class SweepDrill {
  private static final int COUNT = 32 * Simd.LANES;

  /** This kernel has hardly a loop, so only many calls make it hot. */
  private static final int WINDOW_TESTS = 8;

  private final int[] footprints = new int[2 * COUNT];
  private final int[] hits = new int[COUNT];
private final long[] marks = new long[COUNT / Long.SIZE];

  private final float[] floats = new float[WideTree.NODE];
  private final long[] visits = new long[32];

  /** Runs each kernel. Kernels do not branch, so any numbers will do. */
  public void run() {
    Windows.compare(footprints, 0, COUNT, 0, hits);
Windows.cut(footprints, 0, COUNT, hits, marks, marks);
    TreeProbe.overlap(floats, 0, floats, visits, hits, visits.length);
    for (int i = 0; i < WINDOW_TESTS; i++) {
      hits[i] = Windows.overlaps(footprints, i, 0);
    }
  }
}
