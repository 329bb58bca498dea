package dev.graze.bench.peer;

import dev.graze.bench.trial.UnavailableException;
import org.jspecify.annotations.Nullable;

/** A peer's library, loaded at most once. */
final class Library {
  private final Runnable loader;
  private boolean tried;
  private @Nullable Throwable failure;

  Library(Runnable loader) {
    this.loader = loader;
  }

  synchronized void require() {
    if (!tried) {
      tried = true;
      try {
        loader.run();
      } catch (LinkageError | RuntimeException e) {
        failure = e;
      }
    }
    if (failure != null) {
      Throwable root = failure;
      while (root.getCause() != null) {
        root = root.getCause();
      }
      throw new UnavailableException("its native library cannot load (" + root + ")");
    }
  }
}
