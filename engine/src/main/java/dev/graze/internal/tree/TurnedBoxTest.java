package dev.graze.internal.tree;

import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.tree.WideTree.MAXIMA;
import static dev.graze.internal.tree.WideTree.WIDTH;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LE;

import dev.graze.internal.support.Vec3;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * Tests a box of one tree, the partner, against the 16 slots of a node of another, erring toward a
 * hit. It looks along the axes of both, across the partner's {@linkplain Slabs slab}, and across
 * the path of a sweep.
 *
 * <p>All lengths here are doubled, so that a centre is a plain sum and a half extent a difference.
 */
final class TurnedBoxTest {
  /** Covers the rounding of every step, relative to the size of both trees. */
  private static final double RELATIVE_PADDING = 1e-6;

  private static final double LEAST_PADDING = 1e-17;

  /**
   * The floats of an axis to look along: its direction, and on it the partner's reach and middle.
   */
  private static final int AXIS = 5;

  private static final int REACH = 3;
  private static final int MIDDLE = 4;

  private static final int SLAB_AXIS = 3 * AXIS;

  /** For each slot: the squared distance from its centre to the partner's. */
  final float[] distances = new float[WIDTH];

  private final Mapping into;
  private final Mapping back;

  /** For each of the tree's axes: what the partner's three coordinates add, and then the origin. */
  private final float[] rows = new float[3 * AXIS];

  /** The partner's axes and its slab's normal; and the axes across its path, with one to spare. */
  private final float[] partnerAxes = new float[4 * AXIS];

  private final float[] pathAxes = new float[4 * AXIS];

  private final float[] slab = new float[Slabs.SLAB];

  /** What is added to the partner's reach along the tree's axes, and then along its own. */
  private final float[] margins = new float[6];

  /** For each slot: the offset of its centre from the partner's, and its half extents. */
  private final float[] offsets = new float[WideTree.NODE];

  private final Vec3 path = new Vec3();
  private float squaredBound;
  private boolean swept;

  // The box about the partner and its path, in the tree's coordinates.
  private float centreX;
  private float centreY;
  private float centreZ;
  private float halfX;
  private float halfY;
  private float halfZ;

  TurnedBoxTest(Mapping into, Mapping back) {
    this.into = into;
    this.back = back;
  }

  /** Must be called again whenever the mappings or their bounds change. */
  void prepare(WideTree tree, WideTree partners) {
    Probe probe = into.probe;
    double reach = tree.extent() + into.reach(partners) + probe.half.taxicabLength();
    swept = probe.mode == Probe.SWEEP;
    double middle = 0;
    double length = 0;
    if (swept) {
      // Only the part of the path on which the trees can meet counts, however long it is.
      double nearest = -into.origin.dot(probe.direction);
      double start = Math.max(0, nearest - reach);
      length = Math.max(0, Math.min(probe.bound, nearest + reach) - start);
      middle = start + length / 2;
    }
    path.setAlong(into.origin, probe.direction, middle);
    double padding =
        2 * RELATIVE_PADDING * (reach + path.taxicabLength()) + 1e-14 * middle + LEAST_PADDING;
    setRow(rows, 0, into.stepX.x, into.stepY.x, into.stepZ.x, 2 * path.x);
    setRow(rows, 1, into.stepX.y, into.stepY.y, into.stepZ.y, 2 * path.y);
    setRow(rows, 2, into.stepX.z, into.stepY.z, into.stepZ.z, 2 * path.z);
    path.setScaled(probe.direction, length);
    double bound = swept ? 0 : 2 * probe.bound * (1 + RELATIVE_PADDING);
    squaredBound = (float) (bound * bound);
    for (int axis = 0; axis < 3; axis++) {
      double x = back.stepX.get(axis);
      double y = back.stepY.get(axis);
      double z = back.stepZ.get(axis);
      setRow(partnerAxes, axis, x, y, z, 0);
      margins[axis] = (float) (padding + 2 * probe.half.get(axis));
      margins[3 + axis] =
          (float)
              (padding * (Math.abs(x) + Math.abs(y) + Math.abs(z))
                  + Math.abs(x * path.x + y * path.y + z * path.z)
                  + 2 * (back.probe.half.get(axis) + (swept ? 0 : back.probe.bound)));
    }
    Vec3 way = probe.direction;
    setRow(pathAxes, 0, 0, -way.z, way.y, 0);
    setRow(pathAxes, 1, way.z, 0, -way.x, 0);
    setRow(pathAxes, 2, -way.y, way.x, 0, 0);
  }

  private static void setRow(float[] rows, int row, double x, double y, double z, double last) {
    rows[AXIS * row] = (float) x;
    rows[AXIS * row + 1] = (float) y;
    rows[AXIS * row + 2] = (float) z;
    rows[AXIS * row + REACH] = (float) last;
  }

  /** Returns a bit for each slot of a node that the partner may touch. */
  int test(float[] nodes, int node, WideTree partners, int level, int slot) {
    Slabs slabs = partners.slabs();
    if (slabs == null || !slabs.get(level, slot, slab)) {
      Arrays.fill(slab, 0);
    }
    aim(partners.nodes(), partners.box(level, slot));
    int hits = near(nodes, node) & overlapAlong(partnerAxes);
    return swept ? hits & overlapAlong(pathAxes) : hits;
  }

  private void aim(float[] boxes, int at) {
    float x = boxes[at + MAXIMA] + boxes[at];
    float y = boxes[at + MAXIMA + WIDTH] + boxes[at + WIDTH];
    float z = boxes[at + MAXIMA + 2 * WIDTH] + boxes[at + 2 * WIDTH];
    centreX = along(rows, 0, x, y, z) + rows[REACH];
    centreY = along(rows, AXIS, x, y, z) + rows[AXIS + REACH];
    centreZ = along(rows, 2 * AXIS, x, y, z) + rows[2 * AXIS + REACH];
    aimSlab(slab[Slabs.SUM] - along(slab, 0, x, y, z));

    x = boxes[at + MAXIMA] - boxes[at];
    y = boxes[at + MAXIMA + WIDTH] - boxes[at + WIDTH];
    z = boxes[at + MAXIMA + 2 * WIDTH] - boxes[at + 2 * WIDTH];
    partnerAxes[REACH] = x + margins[3];
    partnerAxes[AXIS + REACH] = y + margins[4];
    partnerAxes[2 * AXIS + REACH] = z + margins[5];
    halfX = reach(rows, 0, x, y, z) + margins[0];
    halfY = reach(rows, AXIS, x, y, z) + margins[1];
    halfZ = reach(rows, 2 * AXIS, x, y, z) + margins[2];
    if (swept) {
      for (int axis = 0; axis < pathAxes.length; axis += AXIS) {
        pathAxes[axis + REACH] = reach(pathAxes, axis, halfX, halfY, halfZ);
      }
      halfX += (float) Math.abs(path.x);
      halfY += (float) Math.abs(path.y);
      halfZ += (float) Math.abs(path.z);
    }
  }

  private void aimSlab(float middle) {
    float[] axes = partnerAxes;
    for (int i = 0; i < 3; i++) {
      axes[SLAB_AXIS + i] = along(slab, 0, axes[i], axes[AXIS + i], axes[2 * AXIS + i]);
    }
    axes[SLAB_AXIS + REACH] =
        slab[Slabs.THICKNESS] + reach(slab, 0, margins[3], margins[4], margins[5]);
    axes[SLAB_AXIS + MIDDLE] = middle;
  }

  private static float along(float[] axes, int at, float x, float y, float z) {
    return axes[at] * x + axes[at + 1] * y + axes[at + 2] * z;
  }

  private static float reach(float[] axes, int at, float x, float y, float z) {
    return Math.abs(axes[at]) * x + Math.abs(axes[at + 1]) * y + Math.abs(axes[at + 2]) * z;
  }

  /**
   * Finds the slots' offsets and distances, and which are within the bound of the partner's box.
   */
  int near(float[] nodes, int node) {
    long hits = 0;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      int at = node + lane;
      FloatVector minX = fromArray(FLOATS, nodes, at);
      FloatVector minY = fromArray(FLOATS, nodes, at + WIDTH);
      FloatVector minZ = fromArray(FLOATS, nodes, at + 2 * WIDTH);
      FloatVector maxX = fromArray(FLOATS, nodes, at + MAXIMA);
      FloatVector maxY = fromArray(FLOATS, nodes, at + MAXIMA + WIDTH);
      FloatVector maxZ = fromArray(FLOATS, nodes, at + MAXIMA + 2 * WIDTH);
      FloatVector x = maxX.add(minX).sub(centreX);
      FloatVector y = maxY.add(minY).sub(centreY);
      FloatVector z = maxZ.add(minZ).sub(centreZ);
      FloatVector sideX = maxX.sub(minX);
      FloatVector sideY = maxY.sub(minY);
      FloatVector sideZ = maxZ.sub(minZ);
      x.intoArray(offsets, lane);
      y.intoArray(offsets, lane + WIDTH);
      z.intoArray(offsets, lane + 2 * WIDTH);
      sideX.intoArray(offsets, lane + MAXIMA);
      sideY.intoArray(offsets, lane + MAXIMA + WIDTH);
      sideZ.intoArray(offsets, lane + MAXIMA + 2 * WIDTH);
      x.mul(x).add(y.mul(y)).add(z.mul(z)).intoArray(distances, lane);
      x = x.abs().sub(sideX.add(halfX)).reinterpretAsInts().max(0).reinterpretAsFloats();
      y = y.abs().sub(sideY.add(halfY)).reinterpretAsInts().max(0).reinterpretAsFloats();
      z = z.abs().sub(sideZ.add(halfZ)).reinterpretAsInts().max(0).reinterpretAsFloats();
      hits |= x.mul(x).add(y.mul(y)).add(z.mul(z)).compare(LE, squaredBound).toLong() << lane;
    }
    return (int) hits;
  }

  /** Finds which slots meet the partner along all of four axes. An empty one's offset is NaN. */
  int overlapAlong(float[] axes) {

    long hits = 0;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      FloatVector x = fromArray(FLOATS, offsets, lane);
      FloatVector y = fromArray(FLOATS, offsets, lane + WIDTH);
      FloatVector z = fromArray(FLOATS, offsets, lane + 2 * WIDTH);
      FloatVector sideX = fromArray(FLOATS, offsets, lane + MAXIMA);
      FloatVector sideY = fromArray(FLOATS, offsets, lane + MAXIMA + WIDTH);
      FloatVector sideZ = fromArray(FLOATS, offsets, lane + MAXIMA + 2 * WIDTH);
      long all = -1;
      for (int axis = 0; axis < 4 * AXIS; axis += AXIS) {
        FloatVector offset =
            x.mul(axes[axis])
                .add(y.mul(axes[axis + 1]))
                .add(z.mul(axes[axis + 2]).sub(axes[axis + MIDDLE]));
        FloatVector reach =
            sideX
                .mul(Math.abs(axes[axis]))
                .add(sideY.mul(Math.abs(axes[axis + 1])))
                .add(sideZ.mul(Math.abs(axes[axis + 2])).add(axes[axis + REACH]));
        all &= offset.abs().compare(LE, reach).toLong();
      }
      hits |= all << lane;
    }
    return (int) hits;
  }
}
