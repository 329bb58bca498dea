package dev.graze.files;

import java.util.stream.IntStream;

/** The current record of a CSV file, seen through the file's header. */
final class CsvRow implements Row {
  private final Cells cells;
  private final NumberReader numbers;
  private final boolean commaSeparates;
  private final int width;
  private final Header header;

  /** Takes the header from the record that the cells now hold. */
  CsvRow(Cells cells, Dialect dialect) {
    this.cells = cells;
    numbers = new NumberReader(dialect.separator() == ';');
    commaSeparates = dialect.separator() == ',';
    width = cells.count();
    header = new Header(IntStream.range(0, width).mapToObj(cells::text).toList());
  }

  Header header() {
    return header;
  }

  char decimalMark() {
    return numbers.decimalMark();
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
    return cells.length(header.cell(column)) > 0;
  }

  @Override
  public String text(Column column) {
    return cells.text(header.cell(column));
  }

  @Override
  public double number(Column column) {
    int cell = header.cell(column);
    return numbers.read(cells.chars(), cells.start(cell), cells.length(cell), cells.line(), column);
  }
}
