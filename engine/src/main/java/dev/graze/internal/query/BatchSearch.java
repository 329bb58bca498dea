package dev.graze.internal.query;

import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Counts;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Refusals;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Answers many checked queries of one kind. */
public final class BatchSearch {
  /** The bodies that each overlap found, one list after another. */
  public long[] bodies = new long[0];

  public long[] userData = new long[0];

  /** Where each list starts, and then where the last ends. */
  public int[] starts = new int[1];

  private final Searcher searcher;
  private final BatchOrder order = new BatchOrder();

  /** The same lists in the order in which they were answered. */
  private long[] found = new long[0];

  private long[] foundData = new long[0];

  public BatchSearch(Searcher searcher) {
    this.searcher = searcher;
  }

  /** Casts the subject, a point, from each origin. */
  public void rays(
      double[] origins,
      double[] directions,
      double[] ranges,
      int count,
      long[] hitBodies,
      double[] distances,
      float[] normals) {
    HitList hits = searcher.hits;

    order.arrange(origins, count);

    for (int turn = 0; turn < count; turn++) {
      int ray = order.get(turn);
      searcher.origin.load(origins, 3 * ray);
      searcher.direction.load(directions, 3 * ray);
      Checks.direction(Argument.DIRECTIONS, 3 * ray, searcher.direction);
      searcher.cast(ranges[ray], 1);
      boolean hit = hits.size > 0;
      hitBodies[ray] = hit ? hits.handles[0] : Selection.NOBODY;
      distances[ray] = hit ? hits.distance(0) : Double.POSITIVE_INFINITY;
      for (int axis = 0; axis < 3; axis++) {
        normals[3 * ray + axis] =
            hit ? (float) hits.values[hits.row(0) + HitList.NORMAL + axis] + 0f : 0;
      }
    }
    hits.clear(false, 0);
  }

  /** Overlaps the subject at each position, with each rotation unless there are none. */
  public void overlaps(double[] positions, float @Nullable [] rotations, int count) {
    HitList hits = searcher.hits;

    order.arrange(positions, count);
    starts = Capacity.atLeast(starts, count + 1);
    int total = 0;
    for (int turn = 0; turn < count; turn++) {
      int query = order.get(turn);
      searcher.origin.load(positions, 3 * query);
      if (rotations != null) {
        searcher.subject.basis.load(rotations, 4 * query);
      }
      searcher.overlap();
      if (hits.size > Limits.MAX_BATCH_HITS - total) {
        throw Refusals.tooManyHits();
      }
      if (total + hits.size > found.length) {
        found = Arrays.copyOf(found, Capacity.withHeadroom(total + hits.size));
      }
      if (foundData.length < found.length) {
        foundData = Arrays.copyOf(foundData, found.length);
      }
      System.arraycopy(hits.handles, 0, found, total, hits.size);
      System.arraycopy(hits.userData, 0, foundData, total, hits.size);
      starts[query] = hits.size;
      total += hits.size;
    }
    hits.clear(false, 0);
    starts[count] = Counts.toOffsets(starts, count);
    if (total > bodies.length) {
      bodies = new long[Capacity.withHeadroom(total)];
      userData = new long[bodies.length];
      found = Arrays.copyOf(found, bodies.length);
      foundData = Arrays.copyOf(foundData, bodies.length);
    }
    for (int turn = 0, from = 0; turn < count; turn++) {
      int query = order.get(turn);
      int size = starts[query + 1] - starts[query];
      System.arraycopy(found, from, bodies, starts[query], size);
      System.arraycopy(foundData, from, userData, starts[query], size);
      from += size;
    }
  }
}
