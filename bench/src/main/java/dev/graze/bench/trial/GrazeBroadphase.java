package dev.graze.bench.trial;

import dev.graze.Broadphase;
import java.util.stream.IntStream;

/** Graze's broadphase alone: axis-aligned boxes in, overlapping pairs out. */
public final class GrazeBroadphase implements Trial {
  private final Broadphase broadphase = new Broadphase();
  private final MovingBounds bounds;
  private double[] corners;
  private int pairs;

  /** Follows these boxes. */
  public GrazeBroadphase(MovingBounds bounds) {
    this.bounds = bounds;
    corners = bounds.corners();
  }

  @Override
  public void prepare() {
    bounds.advance();
    corners = bounds.corners();
  }

  @Override
  public double run() {
    pairs = broadphase.findPairs(corners, bounds.count());
    return pairs;
  }

  @Override
  public Answer answer() {
    return Answer.of(
        IntStream.range(0, pairs).mapToLong(i -> Answer.pair(broadphase.a(i), broadphase.b(i))));
  }
}
