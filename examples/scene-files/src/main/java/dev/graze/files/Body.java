package dev.graze.files;

import dev.graze.shape.Shape;
import java.util.OptionalLong;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;

/**
 * What one row of a scene means.
 *
 * @param frame empty unless the scene is a recorded run
 * @param rotation not zero, but of any length: the engine normalises it
 */
public record Body(
    String id,
    OptionalLong frame,
    Shape shape,
    Vector3dc position,
    Quaternionfc rotation,
    boolean isStatic) {
  /** Reads a row as {@link #of(Row, ShapeFiles)} does, but refuses a shape that needs a file. */
  public static Body of(Row row) {
    return of(row, ShapeFiles.NONE);
  }

  /**
   * Reads a row. The engine accepts every body that this returns.
   *
   * @throws BadCellException if a cell that the body needs is missing or out of range
   */
  public static Body of(Row row, ShapeFiles files) {
    var rules = new RowRules(row);
    return new Body(
        rules.id(),
        rules.frame(),
        rules.shape(files),
        rules.position(),
        rules.rotation(),
        rules.isStatic());
  }
}
