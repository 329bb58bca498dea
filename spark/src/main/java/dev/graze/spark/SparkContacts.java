package dev.graze.spark;

import dev.graze.files.BadSceneException;
import dev.graze.files.Contact;
import dev.graze.files.FrameContacts;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Finds the contacts of a Dataset of bodies. docs/spark.md describes the columns. */
public final class SparkContacts {
  /** Fits a heap of 200 MB a core, and has a task copy only a few percent of its bodies. */
  public static final int DEFAULT_BODIES_PER_TASK = 100_000;

  private static final String COLUMNS =
      "a string, b string, depth float, nx float, ny float, nz float, px double, py double, pz double";

  private SparkContacts() {}

  /** Calls {@link #detect(Dataset, int)} with {@link #DEFAULT_BODIES_PER_TASK}. */
  public static Dataset<Row> detect(Dataset<?> bodies) throws BadSceneException {
    return detect(bodies, DEFAULT_BODIES_PER_TASK);
  }

  /**
   * Reads and checks the bodies, once and at once, and returns their contacts, which are computed
   * by an action. That action fails, with a {@link BadSceneException} among its causes, if two rows
   * of a frame have one id or a tile is too crowded for the engine.
   *
   * @param bodies rows with a scene file's columns, as numbers or as text
   * @param bodiesPerTask the size to aim for in a tile, which changes no contact
   * @return {@code a, b, depth, nx, ny, nz, px, py, pz}, after {@code frame} if the bodies have one
   * @throws BadSceneException with the id and the cause of the first bad row
   * @throws IllegalArgumentException if {@code bodiesPerTask} is below 1
   */
  public static Dataset<Row> detect(Dataset<?> bodies, int bodiesPerTask) throws BadSceneException {
    if (bodiesPerTask < 1) {
      throw new IllegalArgumentException(
          "bodiesPerTask must be 1 or more, but is " + bodiesPerTask);
    }
    return table(bodies.sparkSession(), TiledJob.of(DatasetSource.read(bodies), bodiesPerTask));
  }

  static Dataset<Row> table(SparkSession spark, TiledJob job) {
    boolean hasFrames = job.hasFrames();
    return spark.createDataFrame(
        job.tiles().flatMap(List::iterator).flatMap(frame -> rows(frame, hasFrames)),
        StructType.fromDDL(hasFrames ? "frame long, " + COLUMNS : COLUMNS));
  }

  private static Iterator<Row> rows(FrameContacts frame, boolean withFrame) {
    return frame.contacts().stream()
        .map(contact -> cells(frame.frame(), contact))
        .map(cells -> Arrays.copyOfRange(cells, withFrame ? 0 : 1, cells.length))
        .map(RowFactory::create)
        .iterator();
  }

  private static Object[] cells(long frame, Contact contact) {
    return new Object[] {
      frame,
      contact.a(),
      contact.b(),
      contact.depth(),
      contact.normal().x(),
      contact.normal().y(),
      contact.normal().z(),
      contact.point().x(),
      contact.point().y(),
      contact.point().z()
    };
  }
}
