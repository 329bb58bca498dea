package dev.graze.meshfiles;

import java.io.IOException;
import java.nio.file.Path;

/** A file cannot be used. The message is one line that names the file and the cause. */
public final class BadFileException extends IOException {
  private static final long serialVersionUID = 1;

  /** A library's message may quote any amount of the file. */
  private static final int LONGEST_CAUSE = 300;

  BadFileException(Path file, String cause) {
    super((file + ": " + shorten(cause)).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?"));
  }

  private static String shorten(String cause) {
    return cause.length() > LONGEST_CAUSE ? cause.substring(0, LONGEST_CAUSE) + "..." : cause;
  }
}
