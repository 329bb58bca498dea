package dev.graze.bench.trial;

import java.util.stream.IntStream;

/** Yes or no for each of many pairs of boxes. */
public abstract class BoxTrial implements Trial {
  private final BoxPairs pairs;
  private final boolean[] results;

  /** Tests these pairs in every step. */
  protected BoxTrial(BoxPairs pairs) {
    this.pairs = pairs;
    results = new boolean[pairs.count()];
  }

  /** Writes whether each pair overlaps. */
  protected abstract void test(boolean[] results);

  @Override
  public final double run() {
    test(results);
    return results[0] ? 1 : 0;
  }

  @Override
  public final Answer answer() {
    return Answer.of(IntStream.range(0, results.length).filter(i -> results[i]).asLongStream());
  }

  @Override
  public final int operations() {
    return results.length;
  }

  @Override
  public final double margin(long item) {
    return pairs.margin((int) item);
  }
}
