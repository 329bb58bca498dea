package dev.graze.arena.load;

import java.util.List;
import java.util.stream.IntStream;

/** How the ticks and the heap went over a trial, in a fixed number of spans however long it is. */
public final class Timeline {
  private static final int MOST_SPANS = 150;

  /**
   * A run of ticks.
   *
   * @param seconds when the last of them ended, from the start of the trial
   * @param meanMs their mean time, from when each was due
   * @param worstMs the longest of those times
   * @param heapBytes the heap in use after them, garbage included
   */
  public record Span(double seconds, double meanMs, double worstMs, long heapBytes) {}

  private final long ticksInSpan;
  private final long[] counts = new long[MOST_SPANS];
  private final long[] ends = new long[MOST_SPANS];
  private final double[] sums = new double[MOST_SPANS];
  private final long[] worst = new long[MOST_SPANS];
  private final long[] heap = new long[MOST_SPANS];

  Timeline(long ticks) {
    ticksInSpan = Math.ceilDiv(ticks, MOST_SPANS);
  }

  void record(long tick, long elapsedNanos, long tickNanos) {
    int span = (int) (tick / ticksInSpan);
    counts[span]++;
    ends[span] = elapsedNanos;
    sums[span] += (double) tickNanos;
    worst[span] = Math.max(worst[span], tickNanos);
    heap[span] = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  List<Span> spans() {
    return IntStream.range(0, MOST_SPANS)
        .filter(i -> counts[i] > 0)
        .mapToObj(i -> new Span(ends[i] / 1e9, sums[i] / counts[i] / 1e6, worst[i] / 1e6, heap[i]))
        .toList();
  }
}
