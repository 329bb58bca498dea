package dev.graze.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the bodies of a CSV file one at a time. The caller closes the streams. */
public final class CsvBodies {
  private final Cells cells = new Cells();
  private final ShapeFiles shapes;
  private final Dialect dialect;
  private final CsvRow row;
  private Iterator<Cells> records;
  private boolean endedInsideQuotes;

  /** Reads up to the end of the header. It never seeks, so the stream may be a pipe. */
  public CsvBodies(InputStream file, ShapeFiles shapes) throws IOException, BadSceneException {
    this.shapes = shapes;
    byte[] head = file.readNBytes(Dialect.HEAD_BYTES);
    dialect = Dialect.of(head);
    records =
        dialect
            .open(cells, new SequenceInputStream(new ByteArrayInputStream(head), file))
            .iterator();
    if (placingFaults(records::next).count() > Cells.MAX_COLUMNS) {
      throw new BadSceneException(cells.line(), "more than " + Cells.MAX_COLUMNS + " columns");
    }
    row = placingFaults(() -> new CsvRow(cells, dialect));
  }

  /** Goes on with a later part of a UTF-8 file. It starts at a row, which counts as line 1. */
  public void skipTo(InputStream part) {
    records = dialect.resume(cells, part).iterator();
  }

  /** Returns the next body, or null after the last. */
  public @Nullable Body next() throws IOException, BadSceneException {
    while (placingFaults(records::hasNext)) {
      if (!records.next().isEmptyFrom(0)) {
        row.checkWidth();
        return placingFaults(() -> Body.of(row, shapes));
      }
    }
    return null;
  }

  private <T> T placingFaults(Supplier<T> step) throws IOException, BadSceneException {
    try {
      return step.get();
    } catch (BadCellException e) {
      throw new BadSceneException(cells.line(), e);
    } catch (CsvParseException _) {
      endedInsideQuotes = true;
      throw new BadSceneException(
          cells.line(),
          "cell %d must end with a closing quote, within 16 million characters; write a quote inside it as \"\""
              .formatted(cells.count() + 1));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Returns the file's header. */
  public Header header() {
    return row.header();
  }

  /** Returns the row that was read last, whether or not it passed. */
  public Row row() {
    return row;
  }

  /** Returns the line on which that row starts. */
  public long line() {
    return cells.line();
  }

  /** Returns the decimal mark of the numbers so far, or 0 if none had one. */
  public char decimalMark() {
    return row.decimalMark();
  }

  /** Returns whether reading stopped at a cell whose closing quote is missing. */
  public boolean endedInsideQuotes() {
    return endedInsideQuotes;
  }
}
