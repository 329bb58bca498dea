package dev.graze.cli;

import dev.graze.arena.load.Watcher;
import org.jspecify.annotations.Nullable;

/** Shows a bar for each warm-up and each timed run of a load test. */
final class LoadTestProgress implements Watcher, AutoCloseable {
  private @Nullable Progress progress;

  @Override
  public void begin(String task, long steps) {
    close();
    progress = new Progress(task, steps);
  }

  @Override
  public void advance(long steps, long missedDeadlines) {
    if (progress != null) {
      progress.stepTo(steps, missedDeadlines, "missed");
    }
  }

  @Override
  public void close() {
    if (progress != null) {
      progress.close();
    }
  }
}
