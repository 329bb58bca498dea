package dev.graze.internal.store;

import static dev.graze.internal.support.Simd.POINT_DOUBLES;
import static dev.graze.internal.support.Simd.POINT_FLOATS;
import static jdk.incubator.vector.VectorOperators.F2D;

import dev.graze.internal.grid.EditLog;
import dev.graze.internal.support.Capacity;
import dev.graze.internal.support.Vec3;
import dev.graze.shape.Shape;
import java.util.Arrays;
import java.util.Objects;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * The poses and shapes of bodies, as one array for each attribute. Stages read the arrays directly,
 * and must fetch them anew after a body is added.
 */
public abstract class BodyTable {
  /** The floats of one body in {@link #centres}. */
  static final int CENTRE = 6;

  /** x, y and z. */
  public double[] positions = new double[0];

  /** x, y, z and w, of any ordinary length. */
  public float[] rotations = new float[0];

  /** See {@link Outline#sizes}. */
  public float[] sizes = new float[0];

  /** The half extents of the axis-aligned bounding box: see {@link Reach}. */
  public float[] reaches = new float[0];

  /** The radius of a sphere about the centre of that box that holds the body, with its padding. */
  public float[] radii = new float[0];

  /** One of the constants in {@link Kind}. */
  public byte[] kinds = new byte[0];

  public long[] userData = new long[0];

  /**
   * For a kind that is not primitive: the centre of its bounds, along the world's axes and then its
   * own. It stays empty in a world that has none.
   */
  float[] centres = new float[0];

  @Nullable Shape[] shapes = new Shape[0];

  public abstract long handle(int index);

  /** Returns a number that sorts as a body's handle does. */
  public abstract int rank(int index);

  /** Returns a number above every rank. */
  public abstract int rankBound();

  /** Returns how many of the edits in the {@link EditLog} of a body's shape are to be seen. */
  public abstract long edits(int index);

  public int capacity() {
    return kinds.length;
  }

  public Shape shape(int index) {
    return Objects.requireNonNull(shapes[index]);
  }

  /** Writes the bounding boxes of the bodies with some ascending indices, one after another. */
  public void bounds(int[] indices, int count, double[] boxes) {
    // The kernel goes one number too far, so it must leave out the last body.
    int done = centres.length == 0 && count > 0 ? count - 1 : 0;
    primitiveBounds(positions, reaches, indices, done, boxes);
    for (int k = done; k < count; k++) {
      bounds(indices[k], boxes, 6 * k);
    }
  }

  /** Writes boxes about their positions. It reads and writes one number past each array's last. */
  public static void primitiveBounds(
      double[] positions, float[] reaches, int[] indices, int count, double[] boxes) {
    for (int k = 0; k < count; k++) {
      // From the top down, so that a spare lane is written before the maximum that replaces it.
      for (int axis = 4 - POINT_DOUBLES.length(); axis >= 0; axis -= POINT_DOUBLES.length()) {
        int at = 3 * indices[k] + axis;
        DoubleVector centre = DoubleVector.fromArray(POINT_DOUBLES, positions, at);
        Vector<Double> reach =
            FloatVector.fromArray(POINT_FLOATS, reaches, at).convertShape(F2D, POINT_DOUBLES, 0);
        centre.sub(reach).intoArray(boxes, 6 * k + axis);
        centre.add(reach).intoArray(boxes, 6 * k + 3 + axis);
      }
    }
  }

  /** Writes a body's bounding box: three minima, then three maxima. */
  public void bounds(int index, double[] box, int at) {
    double x = positions[3 * index];
    double y = positions[3 * index + 1];
    double z = positions[3 * index + 2];
    if (centres.length > 0 && !Kind.isPrimitive(kinds[index])) {
      x += centres[CENTRE * index];
      y += centres[CENTRE * index + 1];
      z += centres[CENTRE * index + 2];
    }
    double reachX = reaches[3 * index];
    double reachY = reaches[3 * index + 1];
    double reachZ = reaches[3 * index + 2];
    box[at] = x - reachX;
    box[at + 1] = y - reachY;
    box[at + 2] = z - reachZ;
    box[at + 3] = x + reachX;
    box[at + 4] = y + reachY;
    box[at + 5] = z + reachZ;
  }

  /**
   * Brings the poses of some bodies into the cache. The loop is so short that the processor waits
   * for many loads at once. The caller must keep the result, or the JIT drops them.
   */
  public int prefetchPoses(int[] indices, int from, int to) {
    int bits = 0;
    for (int k = from; k < to; k++) {
      int index = indices[k];
      bits ^=
          (int)
              (Double.doubleToRawLongBits(positions[3 * index])
                  ^ Double.doubleToRawLongBits(positions[3 * index + 2]));
      bits ^= Float.floatToRawIntBits(rotations[4 * index]);
    }
    return bits;
  }

  /** Does the same for their sizes. */
  public int prefetchSizes(int[] indices, int from, int to) {
    int bits = 0;
    for (int k = from; k < to; k++) {
      bits ^= Float.floatToRawIntBits(sizes[3 * indices[k] + 1]) ^ kinds[indices[k]];
    }
    return bits;
  }

  /** Does the same for the shapes of those that are not primitive. The others read body 0's. */
  public int prefetchShapes(int[] indices, int from, int to) {
    int bits = 0;
    for (int k = from; k < to && centres.length > 0; k++) {
      int index = indices[k] & ((Kind.HULL - 1 - kinds[indices[k]]) >> 31);
      bits ^=
          Float.floatToRawIntBits(centres[CENTRE * index + 4]) ^ (shapes[index] == null ? 0 : 1);
    }
    return bits;
  }

  /** Does the same for their poses and sizes, and perhaps for their handles and user data. */
  public int prefetch(int[] indices, int from, int to, boolean withHandles) {
    int bits = 0;
    for (int k = from; withHandles && k < to; k++) {
      bits ^= (int) (userData[indices[k]] ^ handle(indices[k]));
    }
    return bits ^ prefetchPoses(indices, from, to) ^ prefetchSizes(indices, from, to);
  }

  /** Finds the centre of the local bounds of a body that is not primitive. */
  public void localCentre(int index, Vec3 out) {
    out.load(centres, CENTRE * index + 3);
  }

  /** Returns a coordinate of the centre of a body's bounding box. */
  public double centre(int index, int axis) {
    return positions[3 * index + axis]
        + (Kind.isPrimitive(kinds[index]) ? 0 : centres[CENTRE * index + axis]);
  }

  void setLocalCentre(int index, float x, float y, float z) {
    if (centres.length < CENTRE * capacity()) {
      centres = Arrays.copyOf(centres, CENTRE * capacity());
    }
    centres[CENTRE * index + 3] = x;
    centres[CENTRE * index + 4] = y;
    centres[CENTRE * index + 5] = z;
  }

  protected void resize(int capacity) {
    positions = Arrays.copyOf(positions, 3 * capacity);
    rotations = Arrays.copyOf(rotations, 4 * capacity);
    sizes = Arrays.copyOf(sizes, 3 * capacity);
    reaches = Arrays.copyOf(reaches, 3 * capacity);
    radii = Arrays.copyOf(radii, capacity);
    kinds = Arrays.copyOf(kinds, capacity);
    userData = Arrays.copyOf(userData, capacity);
    shapes = Arrays.copyOf(shapes, capacity);
  }

  /** Copies the first rows of another table, for which there must be room. */
  void copyRows(BodyTable other, int count) {
    System.arraycopy(other.positions, 0, positions, 0, 3 * count);
    System.arraycopy(other.rotations, 0, rotations, 0, 4 * count);
    System.arraycopy(other.sizes, 0, sizes, 0, 3 * count);
    System.arraycopy(other.reaches, 0, reaches, 0, 3 * count);
    System.arraycopy(other.radii, 0, radii, 0, count);
    System.arraycopy(other.kinds, 0, kinds, 0, count);
    System.arraycopy(other.userData, 0, userData, 0, count);
    System.arraycopy(other.shapes, 0, shapes, 0, count);
    Arrays.fill(shapes, count, shapes.length, null);
    centres = Capacity.copy(other.centres, centres);
  }
}
