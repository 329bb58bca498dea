package dev.graze.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.testing.AnyWidth;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** {@code -Dgraze.soak=10000000} makes the run long, and {@code -Dgraze.seed} makes it another. */
@AnyWidth
class SoakTest {
  private static final long CALLS = Long.getLong("graze.soak", 100_000);
  private static final long SEED = Long.getLong("graze.seed", 1);

  /** A long run has enough bodies for several tiles, and for both threads. */
  private static final int MOST_BODIES = Math.clamp(CALLS / 400, 400, 16_000);

  /** For the JVM's own tables, and for a buffer that takes one more step of growth. */
  private static final long SPARE_BYTES = 1_000_000;

  /**
   * Buffers grow whenever a new scene sets a record, so the last laps repeat one seed. Whatever
   * they still add to the heap is a leak.
   */
  @Test
  void contactsStayRightEventsPairUpAndTheHeapStopsGrowing() throws IOException {
    try (Soak soak = new Soak()) {
      soak.lap(SEED, CALLS * 6 / 10, MOST_BODIES);
      long[] heap = new long[4];
      for (int lap = 0; lap < heap.length; lap++) {
        soak.lap(SEED + 1, CALLS / 10, MOST_BODIES);
        heap[lap] = heapInUse();
      }
      System.out.println("soak: " + soak.counts + ", heap " + Arrays.toString(heap));
      assertThat(heap[3] - heap[1]).as("growth of the heap").isLessThan(SPARE_BYTES);
      for (Soak.Count count : Soak.Count.values()) {
        assertThat(soak.counts.get(count)).as(count.name()).isPositive();
      }
    }
  }

  private static long heapInUse() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}
