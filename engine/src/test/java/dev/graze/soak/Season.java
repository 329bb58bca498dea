package dev.graze.soak;

import dev.graze.reference.Vec;
import dev.graze.testing.Draw;
import java.util.List;

/**
 * What the world drifts toward for a while.
 *
 * @param callsPerTick few leave most bodies at rest, and many leave none
 */
record Season(int bodies, Vec site, Vec half, int callsPerTick, boolean hasFastBodies) {
  private static final List<Vec> SITES =
      List.of(Vec.ZERO, new Vec(500, 0, -40), new Vec(3e7, -3e7, 3e7));

  /** The most bodies, the densest crowd and fast bodies, all at once. */
  static Season peak(int bodies) {
    return new Season(bodies, Vec.ZERO, cube(0.8, bodies), 2 * bodies, true);
  }

  static Season any(Draw draw, int mostBodies) {
    int bodies = (int) draw.magnitude(20, draw.oneIn(20) ? mostBodies : 300);
    double wide = 1.2 * Math.sqrt(bodies);
    Vec half = draw.oneIn(4) ? new Vec(wide, 0.5, wide) : cube(draw.between(1, 1.6), bodies);
    int callsPerTick = (int) draw.magnitude(5 + bodies / 10.0, 5.0 * bodies);
    return new Season(bodies, draw.oneOf(SITES), half, callsPerTick, !draw.oneIn(3));
  }

  private static Vec cube(double spacing, int bodies) {
    return new Vec(1, 1, 1).times(spacing * Math.cbrt(bodies));
  }

  Vec spot(Draw draw) {
    return site.plus(draw.inBox(half.x(), half.y(), half.z()));
  }

  boolean holds(Vec point) {
    return point.minus(site).length() < half.length() + 2;
  }
}
