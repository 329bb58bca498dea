package dev.graze.files;

/** A scene cannot be used. The message is one line that gives the place and the cause. */
public final class BadSceneException extends Exception {
  private static final long serialVersionUID = 1;

  /** Creates an exception with a message of one line. */
  public BadSceneException(String cause) {
    super(cause);
  }

  BadSceneException(long line, String cause) {
    super("line " + line + ": " + cause);
  }

  BadSceneException(long line, BadCellException cause) {
    super("line " + line + ", " + cause.getMessage(), cause);
  }
}
