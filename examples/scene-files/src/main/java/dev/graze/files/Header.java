package dev.graze.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Which cell of a row holds which column. */
public final class Header {
  private static final int ABSENT = -1;
  private static final List<Column> REQUIRED =
      List.of(Column.ID, Column.SHAPE, Column.X, Column.Y, Column.Z);

  private final int[] cellOf = new int[Column.values().length];
  private final List<String> ignoredColumns = new ArrayList<>();

  /**
   * Reads the names of a table's columns.
   *
   * @throws BadCellException if one appears twice, or one that every body needs is missing
   */
  public Header(List<String> names) {
    Arrays.fill(cellOf, ABSENT);
    for (int cell = 0; cell < names.size(); cell++) {
      String name = Cells.trim(names.get(cell));
      Optional<Column> column = Column.named(name);
      if (column.isPresent()) {
        place(column.get(), cell);
      } else if (!name.isEmpty()) {
        ignoredColumns.add(BadCellException.quote(name));
      }
    }
    for (Column column : REQUIRED) {
      if (!has(column)) {
        throw new BadCellException(column, "missing from the header, which needs " + REQUIRED);
      }
    }
  }

  @SuppressWarnings("EnumOrdinal")
  private void place(Column column, int cell) {
    if (has(column)) {
      throw new BadCellException(column, "appears twice in the header");
    }
    cellOf[column.ordinal()] = cell;
  }

  /** Returns whether the table has a column. */
  public boolean has(Column column) {
    return cell(column) != ABSENT;
  }

  /** Returns a column's place in a row, or -1. */
  @SuppressWarnings("EnumOrdinal")
  public int cell(Column column) {
    return cellOf[column.ordinal()];
  }

  /** Returns the names that have no meaning, each in quotes. */
  public List<String> ignoredColumns() {
    return List.copyOf(ignoredColumns);
  }
}
