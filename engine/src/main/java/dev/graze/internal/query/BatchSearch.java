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
  /** Overlaps go in groups of at most about this size, whose bodies are fetched all at once. */
  private static final int GROUP_QUERIES = 16;

  private static final int GROUP_BODIES = 128;

  /** The bodies that each overlap found, one list after another. */
  public long[] bodies = new long[0];

  public long[] userData = new long[0];

  /** Where each list starts, and then where the last ends. */
  public int[] starts = new int[1];

  private final Searcher searcher;
  private final BatchOrder order = new BatchOrder();

  /** Where the candidates of each query of a group end, after a zero. */
  private final int[] ends = new int[GROUP_QUERIES + 1];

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

    boolean isPresent = searcher.walk.past == null;
    order.arrange(origins, count);
    found = Capacity.atLeast(found, count);

    for (int turn = 0; turn < count; turn++) {
      int ray = order.get(turn);
      searcher.origin.load(origins, 3 * ray);
      searcher.direction.load(directions, 3 * ray);
      Checks.direction(Argument.DIRECTIONS, 3 * ray, searcher.direction);
      searcher.findFirst(ranges[ray], 1, false);
      boolean hit = hits.size > 0;
      // The bodies of a past moment do not outlast the next query.
      found[ray] = !hit ? -1 : isPresent ? hits.index(0) : searcher.bodies.handle(hits.index(0));
      distances[ray] = hit ? hits.distance(0) : Double.POSITIVE_INFINITY;
      for (int axis = 0; axis < 3; axis++) {
        normals[3 * ray + axis] =
            hit ? (float) hits.values[hits.row(0) + HitList.NORMAL + axis] + 0f : 0;
      }
    }
    hits.clear(false, 0);
    // Looking the handles up together lets their cache misses overlap.
    for (int ray = 0; ray < count; ray++) {
      hitBodies[ray] =
          found[ray] < 0
              ? Selection.NOBODY
              : isPresent ? searcher.bodies.handle((int) found[ray]) : found[ray];
    }
  }

  /** Overlaps the subject at each position, with each rotation unless there are none. */
  public void overlaps(double[] positions, float @Nullable [] rotations, int count) {
    HitList hits = searcher.hits;

    order.arrange(positions, count);
    starts = Capacity.atLeast(starts, count + 1);
    int total = 0;
    // The candidates of a past moment do not outlast the next query.
    int mostQueries = searcher.walk.past == null ? GROUP_QUERIES : 1;
    for (int first = 0, size; first < count; first += size) {
      for (size = 0;
          size < Math.min(mostQueries, count - first) && ends[size] < GROUP_BODIES;
          size++) {
        pose(order.get(first + size), positions, rotations);
        ends[size + 1] = searcher.gatherNear(ends[size]);
      }
      searcher.prefetch(0, ends[size]);
      for (int i = 0; i < size; i++) {
        int query = order.get(first + i);
        pose(query, positions, rotations);
        hits.clear(false, 0);
        searcher.addTouching(ends[i], ends[i + 1]);
        hits.sortByBody();
        hits.finish();
        starts[query] = hits.size;
        total = append(hits, total);
      }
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

  private void pose(int query, double[] positions, float @Nullable [] rotations) {
    searcher.origin.load(positions, 3 * query);
    if (rotations != null) {
      searcher.subject.basis.load(rotations, 4 * query);
    }
  }

  private int append(HitList hits, int total) {
    if (hits.size > Limits.MAX_BATCH_HITS - total) {
      throw Refusals.tooManyHits();
    }
    if (total + hits.size > found.length) {
      found = Arrays.copyOf(found, Capacity.withHeadroom(total + hits.size));
    }
    if (foundData.length < found.length) {
      foundData = Arrays.copyOf(foundData, found.length);
    }
    for (int i = 0; i < hits.size; i++) {
      found[total + i] = hits.handles[i];
      foundData[total + i] = hits.userData[i];
    }
    return total + hits.size;
  }
}
