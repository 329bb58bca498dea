package dev.graze.internal.pieces;

import static dev.graze.internal.support.Simd.DOUBLES;
import static jdk.incubator.vector.DoubleVector.fromArray;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Simd;
import dev.graze.internal.support.Vec3;
import jdk.incubator.vector.DoubleVector;

/**
 * A batch of a shape's triangles, one a lane, from which those that a sphere or a capsule cannot
 * reach are sifted out before they are placed. The core is at least as far from a triangle as its
 * height over the plane and its distance beyond an edge make together.
 */
public final class TriangleSieve {
  static final int CAPACITY = Long.SIZE;

  /** A thinner triangle has no plane to speak of, and is kept. */
  private static final double MIN_SQUARED_SINE = 1e-12;

  /**
   * The kernels mark a triangle by the sign of a double, read as two ints, and these are the bits
   * that count. A mask of just two doubles would allocate.
   */
  private static final long SIGNS = 0xAAAA;

  private static final int X = 0;
  private static final int Y = CAPACITY + Simd.MAX_LANES / 2;
  private static final int Z = 2 * Y;

  /** The rows of the three corners, along the shape's axes. */
  private static final int A = 0;

  private static final int B = A + 3 * Y;
  private static final int C = B + 3 * Y;
  private static final int NORMAL = C + 3 * Y;

  /** The square of the reach that is left in the plane, times that of the normal. */
  private static final int ROOM = NORMAL + 3 * Y;

  /** How far beyond an edge {@link FaceTest} might still find the core, scaled likewise. */
  private static final int SEAM = ROOM + Y;

  /** Whether the search is one that sifting helps. If not, every triangle is kept. */
  boolean applies;

  private final double[] rows = new double[SEAM + Y];
  private final int[] parts = new int[CAPACITY];
  private int size;

  /** A bit for each triangle that was kept and is yet to be taken. */
  private long left;

  /** A bit for each triangle that has the whole core beyond one edge. */
  private long beside;

  /** The core's middle, and the way from there to an end. */
  final Vec3 middle = new Vec3();

  final Vec3 arm = new Vec3();
  double reach;

  /** Runs the kernels for the warm-up. They do not branch, so any numbers will do. */
  public void drill() {
    for (int i = 0; i < CAPACITY; i += DOUBLES.length()) {
      left = findRoom(i) | testEdge(A, B, i);
    }
  }

  /** Empties the batch, and takes a search about a solid. */
  void begin(Solid whole, Solid other, Search search) {
    size = 0;
    left = 0;
    applies = Kind.isRounded(other.kind) && !search.swept && search.bound == 0;
    if (applies) {
      middle.setDifference(other.position, whole.position);
      whole.basis.toLocal(middle, middle);
      other.basis.yAxis(other.half.y, arm);
      whole.basis.toLocal(arm, arm);
      reach = other.rounding + 2 * ConvexPair.slack(whole, other) + 1e-14 * middle.taxicabLength();
    }
  }

  boolean isFull() {
    return size == CAPACITY;
  }

  /** Sets corner 0, 1 or 2 of the triangle that is added next. */
  void setCorner(int corner, double x, double y, double z) {
    int at = corner * B + size;
    rows[at + X] = x;
    rows[at + Y] = y;
    rows[at + Z] = z;
  }

  void add(int part) {
    parts[size++] = part;
  }

  /** Ends the batch. What it keeps must be taken before the next is begun. */
  void sift() {
    beside = 0;
    left = size == 0 ? 0 : -1L >>> -size;
    for (int i = 0; applies && i < size; i += DOUBLES.length()) {
      long flat = findRoom(i);
      long beyond = testEdge(A, B, i) | testEdge(B, C, i) | testEdge(C, A, i);
      left &= ~(Long.compress(beyond & flat, SIGNS) << i);
      beside |= Long.compress(beyond >>> Integer.SIZE, SIGNS) << i;
    }
    size = 0;
  }

  boolean hasNext() {
    return left != 0;
  }

  /** Makes a solid the next triangle, where the shape's pose puts it. */
  void take(Solid whole, Solid out) {
    int i = Long.numberOfTrailingZeros(left);
    left &= left - 1;
    whole.place(rows[A + X + i], rows[A + Y + i], rows[A + Z + i], out.a);
    whole.place(rows[B + X + i], rows[B + Y + i], rows[B + Z + i], out.b);
    whole.place(rows[C + X + i], rows[C + Y + i], rows[C + Z + i], out.c);
    out.setTriangle(parts[i]);
    out.isBeside = (beside >>> i & 1) != 0;
  }

  /** Marks the triangles that have a plane. */
  private long findRoom(int i) {
    DoubleVector x = fromArray(DOUBLES, rows, A + X + i);
    DoubleVector y = fromArray(DOUBLES, rows, A + Y + i);
    DoubleVector z = fromArray(DOUBLES, rows, A + Z + i);
    DoubleVector ux = fromArray(DOUBLES, rows, B + X + i).sub(x);
    DoubleVector uy = fromArray(DOUBLES, rows, B + Y + i).sub(y);
    DoubleVector uz = fromArray(DOUBLES, rows, B + Z + i).sub(z);
    DoubleVector vx = fromArray(DOUBLES, rows, C + X + i).sub(x);
    DoubleVector vy = fromArray(DOUBLES, rows, C + Y + i).sub(y);
    DoubleVector vz = fromArray(DOUBLES, rows, C + Z + i).sub(z);
    DoubleVector nx = uy.mul(vz).sub(uz.mul(vy));
    DoubleVector ny = uz.mul(vx).sub(ux.mul(vz));
    DoubleVector nz = ux.mul(vy).sub(uy.mul(vx));
    DoubleVector squared = nx.mul(nx).add(ny.mul(ny)).add(nz.mul(nz));
    DoubleVector dot = ux.mul(vx).add(uy.mul(vy)).add(uz.mul(vz));
    DoubleVector height =
        nx.mul(x.sub(middle.x))
            .add(ny.mul(y.sub(middle.y)))
            .add(nz.mul(z.sub(middle.z)))
            .abs()
            .sub(nx.mul(arm.x).add(ny.mul(arm.y)).add(nz.mul(arm.z)).abs());
    nx.intoArray(rows, NORMAL + X + i);
    ny.intoArray(rows, NORMAL + Y + i);
    nz.intoArray(rows, NORMAL + Z + i);
    squared.mul(2 * FaceTest.SEAM).intoArray(rows, SEAM + i);
    squared
        .mul(reach * reach)
        .sub(height.add(height.abs()).mul(height.mul(0.5)))
        .intoArray(rows, ROOM + i);
    return dot.mul(dot).mul(MIN_SQUARED_SINE).sub(squared).reinterpretAsInts().lt(0).toLong();
  }

  /**
   * Marks the triangles with an edge that the core is too far beyond, and in the upper half, any
   * way beyond.
   */
  private long testEdge(int from, int to, int i) {
    DoubleVector x = fromArray(DOUBLES, rows, from + X + i);
    DoubleVector y = fromArray(DOUBLES, rows, from + Y + i);
    DoubleVector z = fromArray(DOUBLES, rows, from + Z + i);
    DoubleVector ex = fromArray(DOUBLES, rows, to + X + i).sub(x);
    DoubleVector ey = fromArray(DOUBLES, rows, to + Y + i).sub(y);
    DoubleVector ez = fromArray(DOUBLES, rows, to + Z + i).sub(z);
    DoubleVector nx = fromArray(DOUBLES, rows, NORMAL + X + i);
    DoubleVector ny = fromArray(DOUBLES, rows, NORMAL + Y + i);
    DoubleVector nz = fromArray(DOUBLES, rows, NORMAL + Z + i);
    DoubleVector inX = ny.mul(ez).sub(nz.mul(ey));
    DoubleVector inY = nz.mul(ex).sub(nx.mul(ez));
    DoubleVector inZ = nx.mul(ey).sub(ny.mul(ex));
    DoubleVector past =
        inX.mul(x.sub(middle.x))
            .add(inY.mul(y.sub(middle.y)))
            .add(inZ.mul(z.sub(middle.z)))
            .sub(inX.mul(arm.x).add(inY.mul(arm.y)).add(inZ.mul(arm.z)).abs());
    DoubleVector room =
        fromArray(DOUBLES, rows, ROOM + i).mul(ex.mul(ex).add(ey.mul(ey)).add(ez.mul(ez)));
    long apart =
        room.sub(past.add(past.abs()).mul(past.mul(0.5))).reinterpretAsInts().lt(0).toLong();
    long outside = fromArray(DOUBLES, rows, SEAM + i).sub(past).reinterpretAsInts().lt(0).toLong();
    return apart | (outside << Integer.SIZE);
  }
}
