package dev.graze.internal.space;

import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.INTS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.support.Simd.MAX_LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * A grid over one tile: columns across two axes, each cut into thin buckets along the third. Cells
 * are numbered bucket by bucket and column by column, so sorting by cell lays out the columns. The
 * outermost cells go on for ever.
 */
public final class TileGrid {
  /** Keeps the rounding of a bound far below the width of a bucket. */
  private static final int MAX_BUCKETS = 4096;

  /** Adding this to a small float leaves the nearest integer in the low bits of the sum. */
  private static final float ROUNDER = 0x1.8p23f;

  private static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);

  private final int[] cellCounts = new int[3];
  private final int[] cellStrides = new int[3];

  /** Each holds a value for every float of two entries, so that it lines up with any vector. */
  private final float[] firstCentres = new float[MAX_LANES];

  private final float[] scales = new float[MAX_LANES];
  private final int[] lastCells = new int[MAX_LANES];
  private final int[] strides = new int[MAX_LANES];
  private int along;

  /**
   * Lays the grid over a spread, with columns along its longest axis.
   *
   * @param cells about how many cells there should be in all
   */
  public void layOut(Spread spread, int firstColumns, int secondColumns, int cells) {
    along = spread.along();
    int buckets = Math.clamp(cells / (firstColumns * secondColumns), 1, MAX_BUCKETS);
    layOutAxis(spread, along, buckets, 1);
    layOutAxis(spread, spread.firstAcross(), firstColumns, buckets);
    layOutAxis(spread, spread.secondAcross(), secondColumns, buckets * firstColumns);
  }

  private void layOutAxis(Spread spread, int axis, int count, int stride) {
    cellCounts[axis] = count;
    cellStrides[axis] = stride;
    float width = spread.extent(axis) / count;
    for (int lane = axis; lane < MAX_LANES; lane += Entry.MAX) {
      firstCentres[lane] = spread.start(axis) + width / 2;
      scales[lane] = 1 / width;
      lastCells[lane] = count - 1;
      strides[lane] = stride;
    }
  }

  public int cellCount() {
    return cellCounts[0] * cellCounts[1] * cellCounts[2];
  }

  public int buckets() {
    return cellCounts[along];
  }

  /** Returns how much a cell's number grows with one step along an axis. */
  public int stride(int axis) {
    return cellStrides[axis];
  }

  /**
   * Returns a length such that two bounds further apart are in different buckets, if inner ones.
   */
  public float bucketWidth() {
    return 1.01f / scales[along];
  }

  /** Returns a coordinate in the first bucket. */
  public float firstBucket() {
    return firstCentres[along];
  }

  /** Returns a coordinate below everything in the last bucket. */
  public float beforeLastBucket() {
    return buckets() == 1
        ? Float.NEGATIVE_INFINITY
        : Math.nextDown(firstBucket() + (buckets() - 2) / scales[along]);
  }

  /**
   * Finds the cell of every bound of some entries, and writes it, times its axis's stride, at the
   * bound's own offset. The sum for a corner's three bounds is the number of the corner's cell.
   */
  public void locate(float[] entries, int count, int[] cells) {
    for (int i = 0; i < count * Entry.FLOATS; i += LANES) {
      int lane = i & (MAX_LANES - LANES);
      FloatVector.fromArray(FLOATS, entries, i)
          .sub(FloatVector.fromArray(FLOATS, firstCentres, lane))
          .mul(FloatVector.fromArray(FLOATS, scales, lane))
          .add(ROUNDER)
          .reinterpretAsInts()
          .max(ROUNDER_BITS)
          .sub(ROUNDER_BITS)
          .min(IntVector.fromArray(INTS, lastCells, lane))
          .mul(IntVector.fromArray(INTS, strides, lane))
          .intoArray(cells, i);
    }
  }
}
