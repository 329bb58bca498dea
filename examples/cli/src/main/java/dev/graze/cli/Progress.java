package dev.graze.cli;

import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on stderr, if the launcher saw that stderr is a terminal. The JVM cannot tell. */
final class Progress implements AutoCloseable {
  private static final int WIDTH = 78;
  private static final int REDRAW_MILLIS = 250;

  private final @Nullable ProgressBar bar;

  Progress(String task, long steps) {
    bar = Boolean.getBoolean("graze.progress") ? show(task, steps) : null;
  }

  private static ProgressBar show(String task, long steps) {
    var line =
        new ConsoleProgressBarConsumer(System.err, WIDTH) {
          @Override
          public void close() {
            System.err.print("\r" + " ".repeat(WIDTH) + "\r");
            System.err.flush();
          }
        };
    return ProgressBar.builder()
        .setTaskName(task)
        .setInitialMax(steps)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(REDRAW_MILLIS)
        .setConsumer(line)
        .build();
  }

  void step() {
    if (bar != null) {
      bar.step();
    }
  }

  /** Moves the bar to a step, and puts a count beside it unless that is 0. */
  void stepTo(long step, long count, String counted) {
    if (bar != null) {
      bar.stepTo(step).setExtraMessage(count == 0 ? "" : count + " " + counted);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
