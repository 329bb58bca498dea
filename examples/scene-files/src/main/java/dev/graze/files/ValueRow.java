package dev.graze.files;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row of a table whose cells have types. Text is read as in a file with commas. */
public final class ValueRow implements Row {
  private final Header header;
  private final NumberReader numbers = new NumberReader(false);
  private final @Nullable Object[] values;

  /** Creates an empty row of this many cells. */
  public ValueRow(Header header, int width) {
    this.header = header;
    values = new Object[width];
  }

  /** Fills a cell with a {@link Number}, a {@link String} or null. */
  public void set(int cell, @Nullable Object value) {
    Object trimmed = value instanceof String text ? Cells.trim(text) : value;
    values[cell] = "".equals(trimmed) ? null : trimmed;
  }

  /** Returns whether every cell is empty. Such a row is no body, and no fault either. */
  public boolean isEmpty() {
    return Arrays.stream(values).allMatch(Objects::isNull);
  }

  @Override
  public boolean has(Column column) {
    return header.has(column) && values[header.cell(column)] != null;
  }

  @Override
  public String text(Column column) {
    return String.valueOf(values[header.cell(column)]);
  }

  @Override
  public double number(Column column) {
    if (values[header.cell(column)] instanceof Number number) {
      return number.doubleValue();
    }
    char[] text = text(column).toCharArray();
    return numbers.read(text, 0, text.length, 0, column);
  }
}
