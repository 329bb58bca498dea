package dev.graze.internal.snapshot;

/** Says what is wrong with a snapshot's bytes. */
public final class FormatException extends RuntimeException {
  private static final long serialVersionUID = 1;

  FormatException(String message) {
    super(message);
  }

  static FormatException corrupt(String cause) {
    return new FormatException("the snapshot is corrupt: " + cause);
  }
}
