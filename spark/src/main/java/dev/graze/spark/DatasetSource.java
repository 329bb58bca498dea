package dev.graze.spark;

import dev.graze.files.BadCellException;
import dev.graze.files.BadSceneException;
import dev.graze.files.Body;
import dev.graze.files.Column;
import dev.graze.files.Header;
import dev.graze.files.ValueRow;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.jspecify.annotations.Nullable;

/** The bodies in one partition of a Dataset. */
final class DatasetSource implements BodySource {
  /** These are read as text whatever their type, so an id may be a number. */
  private static final Set<Column> WORDS =
      EnumSet.of(Column.ID, Column.SHAPE, Column.FILE, Column.STATIC);

  private final Iterator<Row> rows;
  private final ValueRow row;

  private DatasetSource(Iterator<Row> rows, List<String> names) {
    this.rows = rows;
    row = new ValueRow(new Header(names), names.size());
  }

  static PackedScene read(Dataset<?> bodies) throws BadSceneException {
    Header header;
    try {
      header = new Header(List.of(bodies.columns()));
    } catch (BadCellException e) {
      throw new BadSceneException(String.valueOf(e.getMessage()));
    }
    Dataset<Row> known = knownColumns(bodies, header);
    List<String> names = List.of(known.columns());
    return new PackedScene(
            known.javaRDD().mapPartitions(rows -> new Packer(new DatasetSource(rows, names))),
            Remarks.of(header, '\0', false))
        .checked();
  }

  /** Selects by place, since other columns may have any names, even the same ones. */
  private static Dataset<Row> knownColumns(Dataset<?> bodies, Header header) {
    String[] places =
        IntStream.range(0, bodies.columns().length).mapToObj(i -> "c" + i).toArray(String[]::new);
    Dataset<Row> table = bodies.toDF(places);
    List<org.apache.spark.sql.Column> selected = new ArrayList<>();
    for (Column column : Column.values()) {
      if (header.has(column)) {
        String place = places[header.cell(column)];
        boolean isNumber =
            !WORDS.contains(column)
                && table.schema().apply(place).dataType() instanceof NumericType;
        selected.add(
            table
                .col(place)
                .cast(isNumber ? DataTypes.DoubleType : DataTypes.StringType)
                .as(column.toString()));
      }
    }
    return table.select(selected.toArray(org.apache.spark.sql.Column[]::new));
  }

  @Override
  public @Nullable Body next() throws BadSceneException {
    while (rows.hasNext()) {
      Row values = rows.next();
      for (int cell = 0; cell < values.length(); cell++) {
        row.set(cell, values.get(cell));
      }
      if (row.has(Column.ID) || !row.isEmpty()) {
        try {
          return Body.of(row, NO_FILES);
        } catch (BadCellException e) {
          throw new BadSceneException(BodySource.withId(e.getMessage(), row));
        }
      }
    }
    return null;
  }

  @Override
  public Remarks remarks() {
    return Remarks.NONE;
  }
}
