package dev.graze.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;

/** Reads a scene from CSV. docs/command-line.md describes the format. */
public final class SceneCsv {
  private SceneCsv() {}

  /**
   * Reads a whole scene, in one pass, so that the stream may be a pipe.
   *
   * @param shapes supplies the hulls, meshes and height fields
   * @throws BadSceneException at the first fault
   */
  public static SceneFile read(InputStream file, ShapeFiles shapes)
      throws IOException, BadSceneException {
    byte[] head = file.readNBytes(Dialect.HEAD_BYTES);
    Dialect dialect = Dialect.of(head);
    var cells = new Cells();
    try (var reader =
        dialect.open(cells, new SequenceInputStream(new ByteArrayInputStream(head), file))) {
      return read(reader.iterator(), dialect, shapes);
    } catch (BadCellException e) {
      throw new BadSceneException(cells.line(), e);
    } catch (CsvParseException _) {
      throw new BadSceneException(
          cells.line(),
          "cell %d must end with a closing quote, within 16 million characters; write a quote inside it as \"\""
              .formatted(cells.count() + 1));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static SceneFile read(Iterator<Cells> records, Dialect dialect, ShapeFiles shapes)
      throws BadSceneException {
    var row = new CsvRow(records.next(), dialect);
    var sorter = new FrameSorter(row.hasColumn(Column.FRAME));
    while (records.hasNext()) {
      Cells cells = records.next();
      if (!cells.isEmptyFrom(0)) {
        row.checkWidth();
        sorter.add(Body.of(row, shapes), cells.line());
      }
    }
    return new SceneFile(sorter.hasFrames(), sorter.frames(), row.ignoredColumns());
  }
}
