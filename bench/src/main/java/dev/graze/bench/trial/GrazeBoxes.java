package dev.graze.bench.trial;

import dev.graze.BoxArrays;
import dev.graze.OverlapTester;

/** Graze's box against box, from positions and quaternions. */
public final class GrazeBoxes extends BoxTrial {
  private final OverlapTester tester = new OverlapTester();
  private final BoxArrays first;
  private final BoxArrays second;

  /** Packs the boxes. */
  public GrazeBoxes(BoxPairs pairs) {
    super(pairs);
    first = pairs.first();
    second = pairs.second();
  }

  @Override
  protected void test(boolean[] results) {
    tester.test(first, second, results.length, results);
  }
}
