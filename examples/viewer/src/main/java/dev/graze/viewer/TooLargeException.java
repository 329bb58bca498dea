package dev.graze.viewer;

import java.util.Locale;

/** A frame is past one of the limits of a {@link Recording}. The message is one line. */
public final class TooLargeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private TooLargeException(String limit) {
    super(limit);
  }

  static void check(long count, long most, String what) {
    if (count > most) {
      throw new TooLargeException(
          String.format(Locale.ROOT, "a page holds at most %,d %s", most, what));
    }
  }
}
