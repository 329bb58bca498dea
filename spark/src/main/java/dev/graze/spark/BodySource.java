package dev.graze.spark;

import dev.graze.files.BadCellException;
import dev.graze.files.BadSceneException;
import dev.graze.files.Body;
import dev.graze.files.Column;
import dev.graze.files.Header;
import dev.graze.files.Row;
import dev.graze.files.ShapeFiles;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies of one partition of the input. */
interface BodySource {
  ShapeFiles NO_FILES =
      (_, _, _) -> {
        throw new IOException("on Spark a shape is a sphere, box, capsule, cylinder or cone");
      };

  /**
   * What a source has seen besides bodies.
   *
   * @param decimalMark 0 if there was none
   * @param isCutShort whether the source ends inside a cell that goes on in the next one
   */
  record Remarks(
      boolean hasFrameColumn, List<String> ignoredColumns, char decimalMark, boolean isCutShort)
      implements Serializable {
    static final Remarks NONE = new Remarks(false, List.of(), '\0', false);

    static Remarks of(Header header, char decimalMark, boolean isCutShort) {
      return new Remarks(
          header.has(Column.FRAME), header.ignoredColumns(), decimalMark, isCutShort);
    }
  }

  /** Returns the next body, or null after the last. */
  @Nullable Body next() throws IOException, BadSceneException;

  Remarks remarks();

  /** Adds a row's id, if it has one, to a fault's cause. */
  static String withId(@Nullable String cause, Row row) {
    return row.has(Column.ID) ? withId(cause, row.text(Column.ID)) : String.valueOf(cause);
  }

  static String withId(@Nullable String cause, String id) {
    return cause + " (id " + BadCellException.quote(id) + ")";
  }
}
