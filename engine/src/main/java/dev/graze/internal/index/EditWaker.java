package dev.graze.internal.index;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.EditedRegions;
import dev.graze.internal.tree.Probe;

/** Marks the bodies near the latest edits of height fields and voxels as changed. */
public final class EditWaker {
  /** Once one body in this many has changed, a search would cost more than it saves. */
  private static final int FEW_CHANGES = 4;

  private final Bodies bodies;
  private final BodyIndex index;
  private final IndexWalk walk = new IndexWalk();

  public EditWaker(Bodies bodies, BodyIndex index) {
    this.bodies = bodies;
    this.index = index;
  }

  public void wake() {
    EditedRegions regions = bodies.editor.regions;
    boolean few = (long) FEW_CHANGES * (bodies.changedCount() + regions.size()) <= bodies.size();
    Probe probe = walk.probe;
    probe.mode = Probe.NEAR;
    for (int i = 0; i < regions.size(); i++) {
      int ground = regions.get(i, probe.centre, probe.half);
      if (!few) {
        bodies.markUnsettled(ground);
      } else if (!bodies.changed.contains(ground)) {
        probe.inflate(1e-15 * probe.centre.taxicabLength());
        for (int left = walk.gather(index, 0); left > 0; left--) {
          if (walk.found[left - 1] != ground) {
            bodies.markUnsettled(walk.found[left - 1]);
          }
        }
      }
    }
    regions.clear();
  }
}
