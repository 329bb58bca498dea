package dev.graze.internal.fast;

import dev.graze.internal.broadphase.PairList;
import dev.graze.internal.index.BodyIndex;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Workers;
import java.util.Arrays;

/**
 * The broadphase of the fast bodies, which the ordinary one leaves out. A box about a long diagonal
 * path would meet far too much, so each is cast through an index of everybody's paths.
 */
public final class FastPairs {
  private static final int BODIES_PER_SLICE = 256;

  private final Bodies bodies;
  private final SweptBounds bounds;
  private final BodyIndex index;
  private final Workers workers;
  private final PathSearch[] searches;
  private final Workers.Job searchJob = (slice, _) -> search(slice);
  private int slices;

  public FastPairs(Bodies bodies, PairList pairs, Workers workers) {
    this.bodies = bodies;
    this.workers = workers;
    bounds = new SweptBounds(bodies);
    index = new BodyIndex(bounds, workers);
    searches = new PathSearch[workers.count()];
    Arrays.setAll(searches, _ -> new PathSearch(bodies, index, pairs));
  }

  /** Adds the pairs to the list. It must see every tick in which something changed. */
  public void find() {
    if (bodies.motion.fastCount() == 0) {
      bounds.log().overflow();
      return;
    }
    bounds.catchUp();
    index.refresh();
    slices = workers.slices(bodies.motion.fastCount(), BODIES_PER_SLICE);
    workers.run(searchJob, slices);
  }

  private void search(int slice) {
    Bits fast = bodies.motion.fast;
    PathSearch search = searches[slice];
    search.clear();
    int turn = 0;
    for (int body = fast.next(0); body >= 0; body = fast.next(body + 1)) {
      if (turn++ / BODIES_PER_SLICE % slices == slice && !bodies.filters.isInert(body)) {
        search.follow(body);
      }
    }
    search.flush();
  }
}
