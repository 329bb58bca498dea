package dev.graze.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;

/** Where a file's header is, and what separates its cells. */
record Dialect(int titleLines, char separator) {
  /** The header is within this many bytes of the start. */
  static final int HEAD_BYTES = 1 << 16;

  private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

  /** A line with this many column names is the header. A title may well mention two. */
  private static final int NAMES_IN_HEADER = 3;

  /** Finds the header in the first bytes of a file. */
  static Dialect of(byte[] head) throws IOException, BadSceneException {
    Dialect first = null;
    for (char separator : SEPARATORS) {
      try (var reader = builder(separator).build(new Cells(), new ByteArrayInputStream(head))) {
        int titleLines = reader.skipLines(line -> isHeader(line, separator), HEAD_BYTES);
        if (first == null || titleLines < first.titleLines) {
          first = new Dialect(titleLines, separator);
        }
      } catch (CsvParseException _) {
        // No line is a header with this separator.
      }
    }
    if (first == null) {
      throw new BadSceneException(
          1,
          head.length == 0
              ? "the file is empty"
              : "found no header; a scene is CSV text with a line such as id,shape,x,y,z,radius,"
                  + " separated by commas, semicolons or tabs");
    }
    return first;
  }

  private static boolean isHeader(String line, char separator) {
    return Arrays.stream(line.split(String.valueOf(separator)))
            .flatMap(name -> Column.named(name.replaceAll("[\"\\s\\p{Z}]", "")).stream())
            .count()
        >= NAMES_IN_HEADER;
  }

  /** Returns a reader that fills the cells with each record in turn, starting with the header. */
  CsvReader<Cells> open(Cells cells, InputStream file) {
    CsvReader<Cells> reader = builder(separator).build(cells, file);
    reader.skipLines(titleLines);
    return reader;
  }

  /** Returns a reader of the records in a part of a UTF-8 file that comes after the header. */
  CsvReader<Cells> resume(Cells cells, InputStream part) {
    return builder(separator).detectBomHeader(false).build(cells, part);
  }

  private static CsvReader.CsvReaderBuilder builder(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
  }
}
