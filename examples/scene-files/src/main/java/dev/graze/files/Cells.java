package dev.graze.files;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import java.util.Arrays;

/**
 * The cells of the CSV record that was read last, in one buffer so that a number needs no string.
 */
final class Cells extends AbstractBaseCsvCallbackHandler<Cells> {
  /** As many as a spreadsheet has. */
  static final int MAX_COLUMNS = 16_384;

  private final int[] starts = new int[MAX_COLUMNS + 1];
  private char[] chars = new char[1024];
  private int stored;

  long line() {
    return getStartingLineNumber();
  }

  int count() {
    return getFieldCount();
  }

  char[] chars() {
    return chars;
  }

  int start(int cell) {
    return starts[cell];
  }

  /** Returns 0 for a cell that the record does not have. */
  int length(int cell) {
    return cell >= 0 && cell < stored ? starts[cell + 1] - starts[cell] : 0;
  }

  String text(int cell) {
    return new String(chars, starts[cell], length(cell));
  }

  boolean isEmptyFrom(int cell) {
    return cell >= stored || starts[cell] == starts[stored];
  }

  @Override
  protected void handleBegin(long line) {
    stored = 0;
  }

  @Override
  protected void handleField(int cell, char[] source, int offset, int length, boolean quoted) {
    if (cell >= MAX_COLUMNS) {
      return;
    }
    int from = offset;
    int to = offset + length;
    while (from < to && isSpace(source[from])) {
      from++;
    }
    while (from < to && isSpace(source[to - 1])) {
      to--;
    }
    int end = starts[cell] + to - from;
    if (end > chars.length) {
      chars = Arrays.copyOf(chars, 2 * end);
    }
    System.arraycopy(source, from, chars, starts[cell], to - from);
    starts[++stored] = end;
  }

  /** Drops from a text the spaces that a cell of a file loses. */
  static String trim(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isSpace(text.charAt(from))) {
      from++;
    }
    while (from < to && isSpace(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  private static boolean isSpace(char c) {
    return c <= ' ' ? Character.isWhitespace(c) : c > '~' && Character.isSpaceChar(c);
  }

  @Override
  protected Cells buildRecord() {
    return this;
  }
}
