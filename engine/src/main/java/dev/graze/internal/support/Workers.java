package dev.graze.internal.support;

import java.lang.ref.Cleaner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.agrona.LangUtil;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered tasks between the calling thread and a few helper threads, without allocating.
 * The caller takes tasks too, so a helper that is slow to wake delays nothing.
 */
public final class Workers {
  /** Work that is split into numbered tasks. */
  @FunctionalInterface
  public interface Job {
    /** Runs one task. No two tasks run at once with the same worker number. */
    void run(int task, int worker);
  }

  /** Long enough to bridge the gaps within a tick, and short beside the gap between ticks. */
  private static final long SPIN_NANOS = 200_000;

  private final Thread[] helpers;
  private final AtomicInteger unclaimed = new AtomicInteger();
  private final AtomicInteger unfinished = new AtomicInteger();
  private @Nullable Job job;
  private int taskCount;
  private volatile @Nullable Throwable failure;
  private volatile boolean stopped;

  /** Starts one thread fewer than the count, since the caller is a worker too. */
  public Workers(int count) {
    helpers = new Thread[count - 1];
    // Made even for no helpers, or C2 would allocate the name later, in the middle of a tick.
    Thread.Builder builder = Thread.ofPlatform().daemon().name("graze-worker-", 1);
    for (int i = 0; i < helpers.length; i++) {
      int worker = i + 1;
      helpers[i] = builder.unstarted(() -> serve(worker));
    }
    for (Thread helper : helpers) {
      helper.start();
    }
  }

  public int count() {
    return helpers.length + 1;
  }

  /** Returns how many workers have at least {@code minimum} items each, and at least one. */
  public int slices(int items, int minimum) {
    return Math.max(1, Math.min(count(), items / minimum));
  }

  /** Returns where a slice begins when the items are cut into equal slices. */
  public static int sliceStart(int slice, int slices, int items) {
    return (int) ((long) items * slice / slices);
  }

  /** Runs every task and waits for them. If one throws, the rest are skipped and this throws. */
  public void run(Job job, int tasks) {
    if (tasks <= 1 || helpers.length == 0) {
      for (int task = 0; task < tasks; task++) {
        job.run(task, 0);
      }
      return;
    }
    this.job = job;
    taskCount = tasks;
    unfinished.set(tasks);
    unclaimed.set(tasks);
    for (int i = 0; i < Math.min(helpers.length, tasks - 1); i++) {
      LockSupport.unpark(helpers[i]);
    }
    drain(0);
    for (long start = System.nanoTime(); unfinished.get() > 0; ) {
      if (System.nanoTime() - start < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.parkNanos(SPIN_NANOS / 10);
      }
    }
    // A helper must not keep its world reachable.
    this.job = null;
    Throwable thrown = failure;
    if (thrown != null) {
      failure = null;
      LangUtil.rethrowUnchecked(thrown);
    }
  }

  /** Ends the helper threads once their owner is garbage, in case nobody closes it. */
  public void stopAfter(Object owner) {
    if (helpers.length > 0) {
      Reaper.CLEANER.register(owner, this::stop);
    }
  }

  /** Starts its thread only when there are helpers to end. */
  private static final class Reaper {
    static final Cleaner CLEANER = Cleaner.create();
  }

  /** Ends the helper threads and waits for them. Later jobs run on the caller alone. */
  public void stop() {
    stopped = true;
    boolean interrupted = false;
    for (Thread helper : helpers) {
      LockSupport.unpark(helper);
      while (helper.isAlive()) {
        try {
          helper.join();
        } catch (InterruptedException _) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void serve(int worker) {
    long idleSince = System.nanoTime();
    while (!stopped) {
      if (unclaimed.get() > 0) {
        drain(worker);
        idleSince = System.nanoTime();
      } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        // An interrupt that stayed set would make every park return at once.
        var _ = Thread.interrupted();
        LockSupport.park();
      }
    }
  }

  private void drain(int worker) {
    for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
      if (unclaimed.compareAndSet(left, left - 1)) {
        runClaimed(taskCount - left, worker);
      }
    }
  }

  private void runClaimed(int task, int worker) {
    try {
      if (job != null && failure == null) {
        job.run(task, worker);
      }
    } catch (Throwable thrown) {
      failure = thrown;
    } finally {
      unfinished.decrementAndGet();
    }
  }
}
