package dev.graze;

import dev.graze.internal.snapshot.FormatException;
import java.io.IOException;

/**
 * Says that a stream holds no snapshot that can be read: it is cut short, corrupt, from a newer
 * Graze or something else altogether, or it needs a block storage that was not given.
 */
public final class BadSnapshotException extends IOException {
  private static final long serialVersionUID = 1;

  BadSnapshotException(FormatException cause) {
    super(cause.getMessage(), cause);
  }
}
