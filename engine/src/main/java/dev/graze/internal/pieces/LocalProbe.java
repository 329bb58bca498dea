package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import dev.graze.internal.tree.TreeWalk;
import dev.graze.internal.tree.WideTree;

/** Walks the tree of a posed and scaled shape, by taking a {@link Search} into its coordinates. */
final class LocalProbe {
  static final Vec3 UNSCALED = new Vec3();

  private static final Vec3 ORIGIN = new Vec3();

  static {
    UNSCALED.set(1, 1, 1);
  }

  private final Probe probe = new Probe();
  private final TreeWalk walk = new TreeWalk(probe);

  /** The probe's bound is the search's plus this margin, times this stretch. */
  private double margin;

  private double stretch;

  void begin(WideTree tree, Solid whole, Vec3 scale, Solid other, Search search) {
    other.boundIn(whole, probe.centre, probe.half);
    double slack = 2 * ConvexPair.slack(whole, other) + 1e-14 * probe.centre.taxicabLength();
    if (search.swept) {
      probe.mode = Probe.SWEEP;
      probe.inflate(other.rounding + slack);
      whole.basis.toLocal(search.direction, probe.direction);
      probe.direction.set(
          probe.direction.x / scale.x, probe.direction.y / scale.y, probe.direction.z / scale.z);
      stretch = probe.direction.normalise();
      margin = 0;
    } else {
      probe.mode = Probe.NEAR;
      stretch = 1 / Math.min(Math.abs(scale.x), Math.min(Math.abs(scale.y), Math.abs(scale.z)));
      margin = other.rounding + slack;
    }
    probe.centre.set(probe.centre.x / scale.x, probe.centre.y / scale.y, probe.centre.z / scale.z);
    probe.half.set(
        probe.half.x / Math.abs(scale.x),
        probe.half.y / Math.abs(scale.y),
        probe.half.z / Math.abs(scale.z));
    walk.begin(tree, ORIGIN);
  }

  /** Returns the tree's next slot, or {@link TreeWalk#DONE}. */
  int next(WideTree tree, Search search) {
    probe.bound = (search.bound + margin) * stretch;
    return walk.next(tree);
  }

  /** Says whether a local box is surely outside the search. */
  boolean misses(Vec3 centre, Vec3 half) {
    return probe.misses(centre, half);
  }
}
