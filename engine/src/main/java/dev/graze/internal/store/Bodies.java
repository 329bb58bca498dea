package dev.graze.internal.store;

import dev.graze.internal.support.Bits;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Quaternions;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.surface.HeightGrid;
import dev.graze.shape.HeightField;
import dev.graze.shape.Shape;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The bodies of a world, as one array for each attribute. Stages read the arrays directly, and must
 * fetch them anew after a body is added. Callers have checked every argument.
 */
public final class Bodies {
  /** The floats of one body in {@link #centres}. */
  static final int CENTRE = 6;

  public final Handles handles = new Handles();
  public final Filters filters = new Filters(handles);

  /** The bodies that were added, removed or altered since the last tick. */
  public final Bits changed = new Bits();

  /** The same since the last query. */
  public final ChangeLog log = new ChangeLog();

  public final Bits statics = new Bits();
  public final Bits sensors = new Bits();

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

  private final Outline outline = new Outline();

  /** Marks the shapes that this world has copied for editing. */
  private final Object editor = new Object();

  private @Nullable Shape[] shapes = new Shape[0];
  private int capacity;
  private boolean touched;
  private boolean hasHadSensors;

  /** Adds a body with the default filter, and returns its index. Its pose must be set next. */
  public int add(Shape shape) {
    int index = handles.nextIndex();
    if (index == capacity) {
      grow();
    }
    handles.issue(index);
    statics.remove(index);
    sensors.remove(index);
    userData[index] = 0;
    storeShape(index, shape);
    storeOutline(index);
    markChanged(index);
    return index;
  }

  public void remove(int index) {
    handles.retire(index);
    filters.forget(index);
    shapes[index] = null;
    markChanged(index);
  }

  public Shape shape(int index) {
    return Objects.requireNonNull(shapes[index]);
  }

  /** Writes the bounding boxes of the bodies with some ascending indices, one after another. */
  public void bounds(int[] indices, int count, double[] boxes) {
    if (count > 0 && indices[count - 1] - indices[0] == count - 1) {
      // Counting the indices lets the JIT drop its range checks.
      for (int k = 0, first = indices[0]; k < count; k++) {
        bounds(first + k, boxes, 6 * k);
      }
    } else {
      for (int k = 0; k < count; k++) {
        bounds(indices[k], boxes, 6 * k);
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

  /** Finds the centre of the local bounds of a body that is not primitive. */
  public void localCentre(int index, Vec3 out) {
    out.load(centres, CENTRE * index + 3);
  }

  /** Returns a coordinate of the centre of a body's bounding box. */
  public double centre(int index, int axis) {
    return positions[3 * index + axis]
        + (Kind.isPrimitive(kinds[index]) ? 0 : centres[CENTRE * index + axis]);
  }

  /** Returns the grid of a body's height field, as its own copy. {@link #edited} must follow. */
  public HeightGrid editableGrid(int index) {
    var field = (HeightField) shape(index);
    if (!field.grid().isOwnedBy(editor)) {
      field = field.withHoles(field.holes());
      field.grid().own(editor);
      shapes[index] = field;
    }
    return field.grid();
  }

  /** Notes that a body's shape has changed in place. */
  public void edited(int index) {
    storeOutline(index);
    Reach.update(this, index);
    markChanged(index);
  }

  public void setShape(int index, Shape shape) {
    storeShape(index, shape);
    edited(index);
  }

  public void setPosition(int index, double x, double y, double z) {
    int at = 3 * index;
    if (positions[at] != x || positions[at + 1] != y || positions[at + 2] != z) {
      markChanged(index);
    }
    positions[at] = x;
    positions[at + 1] = y;
    positions[at + 2] = z;
  }

  public void setRotation(int index, float x, float y, float z, float w) {
    int at = 4 * index;
    if (rotations[at] != x
        || rotations[at + 1] != y
        || rotations[at + 2] != z
        || rotations[at + 3] != w) {
      markChanged(index);
    }
    rotations[at] = x;
    rotations[at + 1] = y;
    rotations[at + 2] = z;
    rotations[at + 3] = w;
    Quaternions.rescale(rotations, at, 1);
    Reach.update(this, index);
  }

  public void setStatic(int index, boolean isStatic) {
    setMember(statics, index, isStatic);
  }

  public void setSensor(int index, boolean isSensor) {
    setMember(sensors, index, isSensor);
    hasHadSensors |= isSensor;
  }

  public boolean hasHadSensors() {
    return hasHadSensors;
  }

  private void setMember(Bits set, int index, boolean member) {
    if (set.contains(index) != member) {
      set.remove(index);
      set.addIf(index, member ? 1 : 0);
      markChanged(index);
    }
  }

  public void markChanged(int index) {
    changed.add(index);
    log.add(index);
    touched = true;
  }

  /** Notes that {@link #changed} may have been written directly. */
  void markTouched() {
    touched = true;
  }

  /** Returns how many bodies changed since the last tick. */
  public int changedCount() {
    return touched ? changed.size() : 0;
  }

  public void tickFinished() {
    if (touched) {
      changed.clear();
      touched = false;
    }
    handles.tickFinished();
  }

  private void storeShape(int index, Shape shape) {
    shapes[index] = shape;
    if (shape instanceof HeightField field) {
      field.grid().disown();
    }
  }

  private void storeOutline(int index) {
    outline.set(shape(index));
    kinds[index] = outline.kind;
    outline.sizes.store(sizes, 3 * index);
    radii[index] = Reach.radius(outline);
    if (!Kind.isPrimitive(outline.kind)) {
      if (centres.length < CENTRE * capacity) {
        centres = Arrays.copyOf(centres, CENTRE * capacity);
      }
      outline.centre.store(centres, CENTRE * index + 3);
    }
  }

  private void grow() {
    int grown = Math.min(1 << Limits.INDEX_BITS, (capacity + capacity / 3 + 127) & -64);
    positions = Arrays.copyOf(positions, 3 * grown);
    rotations = Arrays.copyOf(rotations, 4 * grown);
    sizes = Arrays.copyOf(sizes, 3 * grown);
    reaches = Arrays.copyOf(reaches, 3 * grown);
    radii = Arrays.copyOf(radii, grown);
    kinds = Arrays.copyOf(kinds, grown);
    userData = Arrays.copyOf(userData, grown);
    shapes = Arrays.copyOf(shapes, grown);
    changed.reserve(grown);
    statics.reserve(grown);
    sensors.reserve(grown);
    filters.reserve(grown);
    handles.reserve(grown);
    capacity = grown;
  }
}
