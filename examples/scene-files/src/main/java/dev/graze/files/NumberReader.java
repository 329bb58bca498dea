package dev.graze.files;

import static dev.graze.files.BadCellException.quote;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;

/** Reads the numbers of one file, which keeps to one decimal mark. */
final class NumberReader {
  private static final char MINUS_SIGN = '\u2212';

  private final boolean allowsDecimalComma;
  private char[] plain = new char[0];
  private char decimalMark;
  private long decimalMarkLine;

  NumberReader(boolean allowsDecimalComma) {
    this.allowsDecimalComma = allowsDecimalComma;
  }

  char decimalMark() {
    return decimalMark;
  }

  double read(char[] chars, int start, int length, long line, Column column) {
    if (length > plain.length) {
      plain = new char[2 * length];
    }
    char mark = 0;
    for (int i = 0; i < length; i++) {
      char c = chars[start + i];
      if (c == '.' || c == ',') {
        mark = c;
        c = '.';
      }
      plain[i] = c == MINUS_SIGN ? '-' : c;
    }
    // Java's grammar also has NaN, Infinity and suffixes such as 1f, which all end in a letter.
    if (Character.isLetter(plain[length - 1])) {
      throw notANumber(new String(chars, start, length), column);
    }
    double value;
    try {
      value = JavaDoubleParser.parseDouble(plain, 0, length);
    } catch (NumberFormatException _) {
      throw notANumber(new String(chars, start, length), column);
    }
    if (mark != 0 && mark != decimalMark) {
      adopt(mark, line, new String(chars, start, length), column);
    }
    return value;
  }

  /** Beside 0,5 the point in 1.234 may well group thousands, so a second mark is refused. */
  private void adopt(char mark, long line, String text, Column column) {
    if (mark == ',' && !allowsDecimalComma) {
      throw new BadCellException(
          column,
          quote(text) + " has a comma; use a decimal point, or semicolons between the columns");
    }
    if (decimalMark != 0) {
      throw new BadCellException(
          column,
          "%s has '%c' where line %d has '%c'; use one decimal mark, and no thousands separator"
              .formatted(quote(text), mark, decimalMarkLine, decimalMark));
    }
    decimalMark = mark;
    decimalMarkLine = line;
  }

  private static BadCellException notANumber(String text, Column column) {
    return new BadCellException(column, quote(text) + " is not a plain number such as -1234.5");
  }
}
