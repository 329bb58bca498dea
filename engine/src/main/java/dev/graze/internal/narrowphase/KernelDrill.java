package dev.graze.internal.narrowphase;

import static dev.graze.internal.support.Simd.LANES;

import dev.graze.internal.support.ArrayChecks;
import java.util.Arrays;

/**
 * Runs every narrowphase kernel for the warm-up, so that each is hot before its callers are. A
 * kernel that C2 compiled only as part of a caller allocates again once that caller deoptimizes.
 */
public final class KernelDrill {
  /** With this many turns of its loop, a kernel is hot after the fewest calls that C2 accepts. */
  static final int LANE_COUNT = 32 * LANES;

  private final float[] rows = new float[Rows.LENGTH];
  private final double[] doubles = new double[LANE_COUNT];
  private final BoxClipper clipper = new BoxClipper();

  /** Runs each kernel once. Kernels do not branch, so any numbers will do. */
  public void run() {
    Arrays.fill(rows, Rows.OFFSET, Rows.SLACK, 0.5f);
    var _ = ArrayChecks.drill(doubles, rows);
    Slack.compute(rows, false, false, 0, LANE_COUNT);
    SphereSphere.measure(rows, 0, LANE_COUNT);
    BoxSphere.measure(rows, 0, LANE_COUNT);
    BoxSphere.locate(rows, 0, LANE_COUNT);
    BoxCapsule.measure(rows, 0, LANE_COUNT);
    var _ = BoxCapsule.locate(rows, 0, LANE_COUNT);
    BoxBox.measure(rows, 0, LANE_COUNT);
    BoxBox.locate(rows, clipper, 0, LANE_COUNT);
    clipper.drill();
  }
}
