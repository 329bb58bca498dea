package dev.graze.bench.suite;

import com.sun.management.OperatingSystemMXBean;
import dev.graze.bench.trial.Trial;
import java.lang.management.ManagementFactory;

/** Steps a trial until the JIT has gone quiet, which takes longer on a busy machine. */
final class WarmUp {
  private static final long WINDOW_NANOS = 200_000_000;

  /** A trial with threads of its own never looks quiet. */
  private static final long LIMIT_NANOS = 4_000_000_000L;

  private WarmUp() {}

  static void settle(Trial trial) {
    var watch = new Stopwatch();
    long start = System.nanoTime();
    boolean quiet = false;
    while (!quiet && System.nanoTime() - start < LIMIT_NANOS) {
      long window = System.nanoTime();
      long before = otherThreadsNanos();
      while (System.nanoTime() - window < WINDOW_NANOS) {
        watch.step(trial);
      }
      quiet = otherThreadsNanos() - before < (System.nanoTime() - window) / 10;
    }
  }

  /** The JIT's own counter would miss a long compilation until it ends. */
  private static long otherThreadsNanos() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime()
        - ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
