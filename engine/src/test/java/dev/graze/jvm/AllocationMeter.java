package dev.graze.jvm;

import com.sun.management.ThreadMXBean;
import dev.graze.testing.NewThreads;
import java.lang.management.ManagementFactory;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;

/** Counts the bytes that a workload allocates on the calling thread and on those that it starts. */
final class AllocationMeter {
  record Reading(long bytes, long overlaps) {}

  /** Enough for buffers to reach their size, and far too few to warm a kernel. */
  private static final int SETTLING_STEPS = 30;

  /**
   * When C2 first takes up a method, the thread that made it hot interns the string literals of its
   * class, a library's too. That happens once and is no garbage, so a few such steps do not count.
   * One call of a cold kernel makes several times as many bytes.
   */
  private static final int INTERNING_STEPS = 2;

  private static final int INTERNING_BYTES = 256;

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private AllocationMeter() {}

  static Reading measure(Workload workload) {
    NewThreads started = new NewThreads();
    IntUnaryOperator step = workload.start();
    for (int number = 0; number < SETTLING_STEPS; number++) {
      var _ = step.applyAsInt(number);
    }
    long[] threads =
        LongStream.concat(
                started.alive().stream().mapToLong(Thread::threadId),
                LongStream.of(Thread.currentThread().threadId()))
            .toArray();
    long bytes = 0;
    long overlaps = 0;
    int smallSteps = 0;
    long before = allocatedBy(threads);
    for (int number = 0; number < workload.steps(); number++) {
      overlaps += step.applyAsInt(SETTLING_STEPS + number);
      long made = allocatedBy(threads) - before;
      before += made;
      if (made > INTERNING_BYTES || (made > 0 && ++smallSteps > INTERNING_STEPS)) {
        bytes += made;
      }
    }
    return new Reading(bytes, overlaps);
  }

  private static long allocatedBy(long[] threads) {
    long bytes = 0;
    for (long thread : threads) {
      bytes += THREADS.getThreadAllocatedBytes(thread);
    }
    return bytes;
  }
}
