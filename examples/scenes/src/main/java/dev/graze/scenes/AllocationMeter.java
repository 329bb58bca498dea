package dev.graze.scenes;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Counts the bytes that the calling thread and a world's threads allocate, and allocates none. */
public final class AllocationMeter {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final long[] workers;

  /** Watches the threads that have started since {@link #liveThreads()} gave {@code others}. */
  public AllocationMeter(long[] others) {
    workers =
        Arrays.stream(liveThreads())
            .filter(id -> Arrays.stream(others).noneMatch(other -> other == id))
            .toArray();
  }

  /** Returns the ids of the threads that are alive now. */
  public static long[] liveThreads() {
    return THREADS.getAllThreadIds();
  }

  /** Returns a running total, of which only differences have a meaning. */
  public long bytes() {
    long bytes = THREADS.getCurrentThreadAllocatedBytes();
    for (long worker : workers) {
      bytes += THREADS.getThreadAllocatedBytes(worker);
    }
    return bytes;
  }
}
