package dev.graze.bench.trial;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** What a step found: a set of items, such as the pairs that touch, and each probe's distance. */
public final class Answer {
  private final long[] items;
  private final double[] distances;
  private final double tolerance;
  private final Measure measure;

  /** What a probe finds. */
  public enum Measure {
    /** A probe that grazes a body may pass it in one engine, and hit something far behind. */
    DISTANCES(1, 100),

    /** Each controller has its own rules for corners and ledges, and one choice parts two walks. */
    WALKS(3, 5);

    final int numbers;
    final int probesForAStray;

    Measure(int numbers, int probesForAStray) {
      this.numbers = numbers;
      this.probesForAStray = probesForAStray;
    }
  }

  private Answer(LongStream items, DoubleStream distances, double tolerance, Measure measure) {
    this.tolerance = tolerance;
    this.measure = measure;
    this.items = items.sorted().distinct().toArray();
    this.distances = distances.toArray();
  }

  /** Collects items in any order, and counts a repeated one once. */
  public static Answer of(LongStream items) {
    return new Answer(items, DoubleStream.empty(), 0, Measure.DISTANCES);
  }

  /**
   * Copies the distance that each probe found, which is infinite if it found nothing.
   *
   * @param tolerance how far another engine's distance may be from one of these
   */
  public static Answer ofDistances(double tolerance, double[] distances) {
    return new Answer(LongStream.empty(), Arrays.stream(distances), tolerance, Measure.DISTANCES);
  }

  /**
   * Copies the x, y and z at which each walk ended, which may differ by a tolerance on each axis.
   */
  static Answer ofWalks(double tolerance, double[] ends) {
    return new Answer(LongStream.empty(), Arrays.stream(ends), tolerance, Measure.WALKS);
  }

  /** Returns the items and the probes of both. */
  Answer plus(Answer other) {
    return new Answer(
        LongStream.concat(Arrays.stream(items), Arrays.stream(other.items)),
        DoubleStream.concat(Arrays.stream(distances), Arrays.stream(other.distances)),
        Math.max(tolerance, other.tolerance),
        measure);
  }

  /** Returns the item for two bodies, in either order. */
  public static long pair(int a, int b) {
    return (long) Math.min(a, b) << Integer.SIZE | Math.max(a, b);
  }

  /** Returns the lower body of a {@link #pair}. */
  public static int first(long pair) {
    return (int) (pair >>> Integer.SIZE);
  }

  /** Returns the higher body of a {@link #pair}. */
  public static int second(long pair) {
    return (int) pair;
  }

  /** Returns the number of items, and of probes that found something. */
  public int size() {
    return items.length
        + (int) Arrays.stream(distances).filter(Double::isFinite).count() / measure.numbers;
  }

  /** Returns the number of probes. */
  int probes() {
    return distances.length / measure.numbers;
  }

  Measure measure() {
    return measure;
  }

  /** Counts the probes whose distances are not within the tolerance of another answer's. */
  int strays(Answer other) {
    return (int)
        IntStream.range(0, distances.length)
            .filter(i -> !isNear(distances[i], other.distances[i]))
            .map(i -> i / measure.numbers)
            .distinct()
            .count();
  }

  private boolean isNear(double own, double theirs) {
    return own == theirs || Math.abs(own - theirs) <= tolerance;
  }

  /** Returns the items that {@code other} lacks. */
  public long[] without(Answer other) {
    return Arrays.stream(items)
        .filter(item -> Arrays.binarySearch(other.items, item) < 0)
        .toArray();
  }

  /** Returns a hash that is the same in every JVM. */
  public int fingerprint() {
    return 31 * Arrays.hashCode(items) + Arrays.hashCode(distances);
  }
}
