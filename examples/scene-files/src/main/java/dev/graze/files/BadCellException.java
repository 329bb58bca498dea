package dev.graze.files;

/** A cell breaks the rules for a row. Whoever knows where the row came from adds that. */
public final class BadCellException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 40;

  /** Creates an exception whose message names the column and the cause. */
  public BadCellException(Column column, String cause) {
    super("column " + column + ": " + cause);
  }

  /** Returns a cell's text in a form that is fit for a message of one short line. */
  public static String quote(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
  }
}
