package dev.graze.files;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The current record of a CSV file, seen through the file's header. */
final class CsvRow implements Row {
  private static final int ABSENT = -1;
  private static final List<Column> REQUIRED =
      List.of(Column.ID, Column.SHAPE, Column.X, Column.Y, Column.Z);

  private final Cells cells;
  private final NumberReader numbers;
  private final boolean commaSeparates;
  private final int width;
  private final Map<Column, Integer> cellOf = new EnumMap<>(Column.class);
  private final List<String> ignoredColumns = new ArrayList<>();

  /** Takes the header from the record that the cells now hold. */
  CsvRow(Cells cells, Dialect dialect) throws BadSceneException {
    this.cells = cells;
    numbers = new NumberReader(dialect);
    commaSeparates = dialect.separator() == ',';
    width = cells.count();
    if (width > Cells.MAX_COLUMNS) {
      throw new BadSceneException(cells.line(), "more than " + Cells.MAX_COLUMNS + " columns");
    }
    for (int cell = 0; cell < width; cell++) {
      String name = cells.text(cell);
      Optional<Column> column = Column.named(name);
      if (column.isPresent()) {
        place(column.get(), cell);
      } else if (!name.isEmpty()) {
        ignoredColumns.add(BadCellException.quote(name));
      }
    }
    for (Column column : REQUIRED) {
      if (!hasColumn(column)) {
        throw new BadCellException(column, "missing from the header, which needs " + REQUIRED);
      }
    }
  }

  private void place(Column column, int cell) {
    if (cellOf.putIfAbsent(column, cell) != null) {
      throw new BadCellException(column, "appears twice in the header");
    }
  }

  boolean hasColumn(Column column) {
    return cellOf.containsKey(column);
  }

  private int cell(Column column) {
    return cellOf.getOrDefault(column, ABSENT);
  }

  List<String> ignoredColumns() {
    return List.copyOf(ignoredColumns);
  }

  /** Between commas even a spare empty cell is refused: a decimal comma may have pushed it out. */
  void checkWidth() throws BadSceneException {
    if (cells.count() > width && (commaSeparates || !cells.isEmptyFrom(width))) {
      throw new BadSceneException(
          cells.line(),
          "%d cells, but the header has %d; %sput quotes around text that holds the separator"
              .formatted(cells.count(), width, commaSeparates ? "use decimal points, and " : ""));
    }
  }

  @Override
  public boolean has(Column column) {
    return cells.length(cell(column)) > 0;
  }

  @Override
  public String text(Column column) {
    return cells.text(cell(column));
  }

  @Override
  public double number(Column column) {
    return numbers.read(cells, cell(column), column);
  }
}
