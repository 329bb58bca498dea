package dev.graze.testing;

import java.util.List;
import java.util.Set;

/** Watches for threads that were started after it was made. */
public final class NewThreads {
  private final Set<Thread> before = Thread.getAllStackTraces().keySet();

  public List<Thread> alive() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> !before.contains(thread))
        .toList();
  }
}
