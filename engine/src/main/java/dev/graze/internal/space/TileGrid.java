package dev.graze.internal.space;

import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.INTS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.support.Simd.MAX_LANES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/**
 * A grid over one tile: columns across two axes, each cut into thin buckets along the third. Cells
 * are numbered bucket by bucket and column by column, so sorting by cell lays out the columns. The
 * outermost cells go on for ever.
 */
public final class TileGrid {
  /** How many steps a cell has along each axis. */
  public static final int STEPS = 128;

  /** How many low bits of a corner hold its steps, after {@link #layOutInSteps}. */
  public static final int STEP_BYTES_BITS = 16;

  /** The most cells whose numbers fit above those bits. */
  public static final int MAX_STEPPED_CELLS = (1 << 15) - 1;

  private static final int STEP_BITS = 7;

  /** Keeps the number of every step exact in a float. */
  private static final int MAX_BUCKETS = 4096;

  /** Adding this to a small float leaves the nearest integer in the low bits of the sum. */
  private static final float ROUNDER = 0x1.8p23f;

  private static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);

  private final int[] cellCounts = new int[3];
  private final int[] cellStrides = new int[3];

  /** Each holds a value for every float of two entries, so that it lines up with any vector. */
  private final float[] origins = new float[MAX_LANES];

  private final float[] scales = new float[MAX_LANES];
  private final int[] lastSteps = new int[MAX_LANES];
  private final int[] strides = new int[MAX_LANES];
  private final int[] stepWeights = new int[MAX_LANES];
  private int along;

  public TileGrid() {
    // Subtracting this keeps a tag from being a subnormal factor, on which some processors stall.
    Arrays.fill(origins, 1);
  }

  /**
   * Lays the grid over a spread, with columns along its longest axis.
   *
   * @param cells about how many cells there should be in all
   */
  public void layOut(Spread spread, int firstColumns, int secondColumns, int cells) {
    layOut(spread, firstColumns, secondColumns, cells, 1, 0);
  }

  /**
   * Does the same, but puts a cell's number above two bytes: a corner's step within its cell across
   * the first axis, and then across the second. The number of buckets is a power of two.
   */
  public void layOutInSteps(Spread spread, int firstColumns, int secondColumns, int cells) {
    int columns = firstColumns * secondColumns;
    int buckets = Integer.highestOneBit(Math.max(1, Math.min(cells, MAX_STEPPED_CELLS) / columns));
    layOut(spread, firstColumns, secondColumns, columns * buckets, 1 << STEP_BYTES_BITS, 1);
  }

  private void layOut(
      Spread spread, int firstColumns, int secondColumns, int cells, int unit, int stepWeight) {
    along = spread.along();
    int buckets = Math.clamp(cells / (firstColumns * secondColumns), 1, MAX_BUCKETS);
    layOutAxis(spread, along, buckets, unit, 0);
    layOutAxis(spread, spread.firstAcross(), firstColumns, unit * buckets, stepWeight);

    layOutAxis(
        spread,
        spread.secondAcross(),
        secondColumns,
        unit * buckets * firstColumns,
        stepWeight << Byte.SIZE);
  }

  private void layOutAxis(Spread spread, int axis, int count, int stride, int stepWeight) {
    cellCounts[axis] = count;
    cellStrides[axis] = stride;
    for (int lane = axis; lane < MAX_LANES; lane += Entry.MAX) {
      origins[lane] = spread.start(axis);
      scales[lane] = count * STEPS / spread.extent(axis);
      lastSteps[lane] = count * STEPS - 1;
      strides[lane] = stride;
      stepWeights[lane] = stepWeight;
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
   * Finds the cell of every bound of some entries, and writes it, times its axis's stride, at the
   * bound's own offset. The sum for a corner's three bounds is the number of the corner's cell.
   */
  public void locate(float[] entries, int count, int[] cells) {
    locate(entries, 0, count, cells);
  }

  /** Does the same for the entries from one on, writing as if that were the first. */
  public void locate(float[] entries, int first, int count, int[] cells) {
    for (int i = 0; i < count * Entry.FLOATS; i += LANES) {
      int lane = i & (MAX_LANES - LANES);
      IntVector step =
          FloatVector.fromArray(FLOATS, entries, first * Entry.FLOATS + i)
              .sub(FloatVector.fromArray(FLOATS, origins, lane))
              .mul(FloatVector.fromArray(FLOATS, scales, lane))
              .add(ROUNDER)
              .reinterpretAsInts()
              .max(ROUNDER_BITS)
              .sub(ROUNDER_BITS)
              .min(IntVector.fromArray(INTS, lastSteps, lane));
      step.lanewise(VectorOperators.LSHR, STEP_BITS)
          .mul(IntVector.fromArray(INTS, strides, lane))
          .add(step.and(STEPS - 1).mul(IntVector.fromArray(INTS, stepWeights, lane)))
          .intoArray(cells, i);
    }
  }
}
