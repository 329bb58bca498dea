package dev.graze.files;

/** The cells of one row of a scene, from any source. */
public interface Row {
  /** Returns whether the column exists and its cell is not empty. */
  boolean has(Column column);

  /** Returns a cell that the row {@linkplain #has has}, as text. */
  String text(Column column);

  /**
   * Returns a cell that the row {@linkplain #has has}, as a number.
   *
   * @throws BadCellException if it is not one
   */
  double number(Column column);
}
