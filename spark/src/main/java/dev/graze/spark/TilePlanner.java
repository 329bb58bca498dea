package dev.graze.spark;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Cuts a sample of {@link Bounds} into tiles with equal shares of it. */
final class TilePlanner {
  /**
   * A possible cut.
   *
   * @param waste the boxes that it would copy, for each box on its smaller side
   * @param spread the width of the middle half of the boxes, which no outlier changes
   */
  private record Choice(int axis, double plane, double waste, double spread) {}

  private static final Comparator<Choice> BEST_FIRST =
      Comparator.comparingDouble(Choice::waste).thenComparingDouble(choice -> -choice.spread);

  private final int perTile;
  private int tiles;

  private TilePlanner(int perTile) {
    this.perTile = perTile;
  }

  /** Returns about as many tiles as are wanted, or fewer if the boxes cannot be parted. */
  static Tiling plan(List<double[]> sample, int wanted) {
    var planner = new TilePlanner(Math.ceilDiv(sample.size(), wanted));
    Tiling.Node root = planner.split(sample);
    return new Tiling(root, planner.tiles);
  }

  private Tiling.Node split(List<double[]> boxes) {
    Optional<Choice> best = boxes.size() > perTile ? choose(boxes) : Optional.empty();
    if (best.isEmpty()) {
      return new Tiling.Tile(tiles++);
    }
    int axis = best.get().axis;
    double plane = best.get().plane;
    return new Tiling.Cut(
        axis,
        plane,
        split(boxes.stream().filter(box -> box[axis] < plane).toList()),
        split(boxes.stream().filter(box -> box[axis] >= plane).toList()));
  }

  /** A cut between frames copies nothing, so it comes first. */
  private Optional<Choice> choose(List<double[]> boxes) {
    int shares = Math.ceilDiv(boxes.size(), perTile);
    int rank = (int) ((long) boxes.size() * (shares / 2) / shares);
    return cutNear(rank, Bounds.FRAME, boxes)
        .or(
            () ->
                IntStream.range(Bounds.FRAME + 1, Bounds.AXES)
                    .mapToObj(axis -> cutNear(rank, axis, boxes))
                    .flatMap(Optional::stream)
                    .min(BEST_FIRST));
  }

  /** Cuts where a box begins, as near a rank as ties allow, unless no side would get smaller. */
  private static Optional<Choice> cutNear(int rank, int axis, List<double[]> boxes) {
    double[] lows = boxes.stream().mapToDouble(box -> box[axis]).toArray();
    Arrays.sort(lows);
    int count = lows.length;
    int first = rank;
    while (first > 0 && lows[first - 1] == lows[rank]) {
      first--;
    }
    int next = rank;
    while (next < count && lows[next] == lows[rank]) {
      next++;
    }
    int below = next == count || (first > 0 && rank - first <= next - rank) ? first : next;
    double plane = lows[below];
    long copies =
        boxes.stream().filter(box -> box[axis] < plane && box[Bounds.AXES + axis] >= plane).count();
    if (2 * copies >= below) {
      return Optional.empty();
    }
    double waste = (double) copies / Math.min(below, count - below);
    return Optional.of(new Choice(axis, plane, waste, lows[3 * count / 4] - lows[count / 4]));
  }
}
