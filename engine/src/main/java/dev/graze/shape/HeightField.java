package dev.graze.shape;

import dev.graze.internal.grid.HeightGrid;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import java.util.BitSet;
import java.util.Objects;
import org.joml.Vector3d;

/**
 * Terrain: a two-sided surface through a grid of heights along local Y. The first sample is at the
 * origin, columns go along +X and rows along +Z.
 *
 * <p>A cell is named by its lowest sample, and is two triangles that meet on the diagonal from that
 * sample. A cell's number is {@code row * (columns - 1) + column}. Hits and contacts give twice
 * that as their part, plus 1 for the triangle on the +Z side.
 *
 * <p>To edit a field, call {@link dev.graze.World#setHeight} or {@link dev.graze.World#setHole}.
 * The body gets a copy of its own at the first edit, so no other body or world is affected.
 */
public final class HeightField implements Shape {
  /** The most samples that a field has: enough for 8,193 by 8,193. */
  public static final int MAX_SAMPLES = 70_000_000;

  private final HeightGrid grid;

  /**
   * Creates a field with no holes.
   *
   * @param heights a row at a time, for at least two rows; the array is not kept
   * @param columns the samples in a row, at least two
   * @param cellWidth the distance between columns, above zero
   * @param cellDepth the distance between rows, above zero
   * @throws IllegalArgumentException if the heights are not whole rows, or a number is NaN or takes
   *     the field past {@link Shape#MAX_SIZE}
   */
  public HeightField(float[] heights, int columns, float cellWidth, float cellDepth) {
    Checks.present(Argument.HEIGHTS, heights);
    if (columns < 2
        || heights.length / columns < 2
        || heights.length % columns != 0
        || heights.length > MAX_SAMPLES) {
      throw new IllegalArgumentException(
          "heights must be at least 2 whole rows of at least 2 columns, and at most "
              + MAX_SAMPLES
              + " samples, but is "
              + heights.length
              + " samples in "
              + columns
              + " columns");
    }
    checkCell("cellWidth", cellWidth, columns);
    checkCell("cellDepth", cellDepth, heights.length / columns);
    grid = new HeightGrid(Sizes.copyCoordinates("heights", heights), columns, cellWidth, cellDepth);
  }

  private HeightField(HeightGrid grid) {
    this.grid = grid;
  }

  private static void checkCell(String name, float size, int samples) {
    if (!(size >= 1e-9f && size * (samples - 1) <= MAX_SIZE)) {
      throw new IllegalArgumentException(
          name + " must be from 1.0E-9 to " + MAX_SIZE / (samples - 1) + ", but is " + size);
    }
  }

  /**
   * Returns a copy of this field in which exactly the cells with the given numbers are holes.
   *
   * @throws IllegalArgumentException if a number names no cell
   */
  public HeightField withHoles(BitSet cells) {
    int count = (columns() - 1) * (rows() - 1);
    if (Checks.present(Argument.CELLS, cells).length() > count) {
      throw new IllegalArgumentException(
          "cells must be below " + count + ", but holds " + (cells.length() - 1));
    }
    return new HeightField(grid.copy(cells));
  }

  /** Returns the number of samples along X. */
  public int columns() {
    return grid.columns;
  }

  /** Returns the number of samples along Z. */
  public int rows() {
    return grid.rows;
  }

  /** Returns the distance between columns. */
  public float cellWidth() {
    return grid.cellWidth;
  }

  /** Returns the distance between rows. */
  public float cellDepth() {
    return grid.cellDepth;
  }

  /** Returns the height of a sample. */
  public float height(int column, int row) {
    return grid.height(Objects.checkIndex(column, columns()), Objects.checkIndex(row, rows()));
  }

  /** Says whether a cell is a hole. */
  public boolean isHole(int column, int row) {
    return grid.isHole(
        Objects.checkIndex(column, columns() - 1), Objects.checkIndex(row, rows() - 1));
  }

  /** Returns the numbers of the cells that are holes. */
  public BitSet holes() {
    return grid.holes();
  }

  @Override
  public double boundingRadius() {
    return Sizes.farthestCorner(this);
  }

  /** The box holds every height that there has been: an edit never shrinks it. */
  @Override
  public void localBounds(Vector3d min, Vector3d max) {
    min.set(0, grid.tree.min(1), 0);
    max.set(
        (double) cellWidth() * (columns() - 1),
        grid.tree.max(1),
        (double) cellDepth() * (rows() - 1));
  }

  /**
   * Returns the engine's own view.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public HeightGrid grid() {
    return grid;
  }

  @Override
  public String toString() {
    return "HeightField[" + columns() + " by " + rows() + "]";
  }
}
