package dev.graze.bench;

import dev.graze.bench.trial.Trial;
import dev.graze.bench.trial.UnavailableException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.condition.OS;

/** Opens and steps trials in tests. */
public final class Trials {
  private Trials() {}

  /** Every peer ships a library for Linux on x86-64, so only elsewhere may one be missing. */
  public static <T extends Trial> T openOrSkip(Supplier<T> trial) {
    try {
      return trial.get();
    } catch (UnavailableException e) {
      if (OS.LINUX.isCurrentOs() && System.getProperty("os.arch").equals("amd64")) {
        throw e;
      }
      return Assumptions.abort("skipped: " + e.getMessage());
    }
  }

  public static void step(int steps, Trial... trials) {
    for (int i = 0; i < steps; i++) {
      for (Trial trial : trials) {
        trial.prepare();
        trial.run();
      }
    }
  }
}
