package dev.graze.internal.tree;

import static dev.graze.internal.support.Simd.FLOATS;
import static dev.graze.internal.support.Simd.INTS;
import static dev.graze.internal.support.Simd.LANES;
import static dev.graze.internal.tree.WideTree.MAXIMA;
import static dev.graze.internal.tree.WideTree.WIDTH;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.MIN;

import dev.graze.internal.support.Vec3;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * Tests a {@link Probe} against the 16 slots of a node, in floats, erring toward a hit. Each slot
 * also gets a key, the bits of a float that grows with its distance along or from the probe, with
 * the slot's number in the lowest four.
 *
 * <p>The kernels take maxima and minima of floats' bits, which is several times cheaper, and right
 * as long as it does not matter which of two negative numbers wins.
 */
final class NodeTest {
  /**
   * Covers the rounding of the probe and of the boxes, relative to their distance from the origin.
   */
  private static final double RELATIVE_PADDING = 3e-7;

  private static final double LEAST_PADDING = 1e-17;
  private static final double MORE = 1 + 2e-6;
  private static final double LESS = 1 - 2e-6;

  /** Stands for the reciprocal of zero. Even the least padding then takes for ever to cross. */
  private static final double STEEPEST = 1e31;

  private static final int MISSED = Integer.MAX_VALUE;
  private static final int[] SLOTS = IntStream.range(0, WIDTH).toArray();

  private final int[] ownKeys = new int[WIDTH];

  private final Probe probe;
  private final Vec3 centre = new Vec3();

  /** For each axis: the ends of the probe's box. A sweep has its leading end in {@link #highs}. */
  private final float[] lows = new float[3];

  private final float[] highs = new float[3];

  /**
   * For each axis of a sweep: the rows by which it enters and leaves, and the time a unit takes.
   */
  private final int[] entryRows = new int[3];

  private final int[] exitRows = new int[3];
  private final float[] entryPaces = new float[3];
  private final float[] exitPaces = new float[3];

  private final float[] planes = new float[4 * Probe.PLANE_COUNT];

  /** For each part of a plane's normal: the row of the corner that is furthest in front. */
  private final int[] planeRows = new int[4 * Probe.PLANE_COUNT];

  /** How far the sweep was advanced before it was rounded to floats. */
  private double skipped;

  NodeTest(Probe probe) {
    this.probe = probe;
  }

  /** Prepares for a tree whose coordinates are relative to an origin. */
  void prepare(WideTree tree, Vec3 origin) {
    centre.setDifference(probe.centre, origin);
    if (probe.mode == Probe.NEAR) {
      double padding = padding();
      prepareNear(0, centre.x, probe.half.x + padding);
      prepareNear(1, centre.y, probe.half.y + padding);
      prepareNear(2, centre.z, probe.half.z + padding);
    } else if (probe.mode == Probe.SWEEP) {
      skipped =
          Math.max(0, -centre.dot(probe.direction) - tree.extent() - probe.half.taxicabLength());
      centre.addScaled(probe.direction, skipped);
      double padding = padding() + skipped * 1e-15;
      prepareSweep(0, centre.x, probe.half.x + padding, probe.direction.x);
      prepareSweep(1, centre.y, probe.half.y + padding, probe.direction.y);
      prepareSweep(2, centre.z, probe.half.z + padding, probe.direction.z);
    } else {
      preparePlanes(origin, tree.extent());
    }
  }

  /** Returns the largest key that is within the probe's bound. It is negative if none is. */
  int keyBound() {
    double bound = probe.bound * MORE;
    float key = (float) (probe.mode == Probe.SWEEP ? bound - skipped : bound * bound);
    return Math.max(-1, Float.floatToRawIntBits(key) | (WIDTH - 1));
  }

  /** Writes the keys of a node's slots. One that the probe misses gets a key past any bound. */
  void findKeys(float[] nodes, int node, int[] keys, int first) {
    switch (probe.mode) {
      case Probe.NEAR -> near(nodes, node, keys, first);
      case Probe.SWEEP -> sweep(nodes, node, keys, first);
      default -> inFront(nodes, node, keys, first);
    }
  }

  /** Returns a bit for each slot that the probe may touch. */
  int test(float[] nodes, int node, int keyBound) {
    findKeys(nodes, node, ownKeys, 0);
    return within(ownKeys, 0, keyBound);
  }

  private double padding() {
    return (centre.taxicabLength() + probe.half.taxicabLength()) * RELATIVE_PADDING + LEAST_PADDING;
  }

  private void prepareNear(int axis, double middle, double half) {
    lows[axis] = (float) (middle - half);
    highs[axis] = (float) (middle + half);
  }

  private void prepareSweep(int axis, double middle, double half, double speed) {
    int backward = (int) (Double.doubleToRawLongBits(speed) >>> 63);
    double pace = 1 / (speed + Math.copySign(1 / STEEPEST, speed));
    prepareNear(axis, middle, Math.copySign(half, speed));
    entryRows[axis] = axis * WIDTH + backward * MAXIMA;
    exitRows[axis] = axis * WIDTH + (1 - backward) * MAXIMA;
    entryPaces[axis] = (float) (pace * LESS);
    exitPaces[axis] = (float) (pace * MORE);
  }

  private void preparePlanes(Vec3 origin, double extent) {
    for (int at = 0; at < planes.length; at += 4) {
      for (int axis = 0; axis < 3; axis++) {
        planes[at + axis] = (float) probe.planes[at + axis];
        planeRows[at + axis] = axis * WIDTH + (planes[at + axis] < 0 ? 0 : MAXIMA);
      }
      double offset = Math.min(Probe.FAR, probe.planes[at + 3] + origin.dot(probe.planes, at));
      planes[at + 3] =
          (float) -(offset + (Math.abs(offset) + extent) * RELATIVE_PADDING + LEAST_PADDING);
    }
  }

  /** The key is the squared distance between the boxes. */
  void near(float[] nodes, int node, int[] keys, int first) {
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      int min = node + lane;
      int max = min + MAXIMA;
      FloatVector x =
          fromArray(FLOATS, nodes, min)
              .sub(highs[0])
              .reinterpretAsInts()
              .max(
                  broadcast(FLOATS, lows[0]).sub(fromArray(FLOATS, nodes, max)).reinterpretAsInts())
              .max(0)
              .reinterpretAsFloats();
      FloatVector y =
          fromArray(FLOATS, nodes, min + WIDTH)
              .sub(highs[1])
              .reinterpretAsInts()
              .max(
                  broadcast(FLOATS, lows[1])
                      .sub(fromArray(FLOATS, nodes, max + WIDTH))
                      .reinterpretAsInts())
              .max(0)
              .reinterpretAsFloats();
      FloatVector z =
          fromArray(FLOATS, nodes, min + 2 * WIDTH)
              .sub(highs[2])
              .reinterpretAsInts()
              .max(
                  broadcast(FLOATS, lows[2])
                      .sub(fromArray(FLOATS, nodes, max + 2 * WIDTH))
                      .reinterpretAsInts())
              .max(0)
              .reinterpretAsFloats();
      x.mul(x)
          .add(y.mul(y))
          .add(z.mul(z))
          .reinterpretAsInts()
          .and(-WIDTH)
          .or(IntVector.fromArray(INTS, SLOTS, lane))
          .intoArray(keys, first + lane);
    }
  }

  /** The key is how far the probe moves before it enters the slot's box. */
  void sweep(float[] nodes, int node, int[] keys, int first) {
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      int at = node + lane;
      IntVector entry =
          fromArray(FLOATS, nodes, at + entryRows[0])
              .sub(highs[0])
              .mul(entryPaces[0])
              .reinterpretAsInts()
              .max(
                  fromArray(FLOATS, nodes, at + entryRows[1])
                      .sub(highs[1])
                      .mul(entryPaces[1])
                      .reinterpretAsInts())
              .max(
                  fromArray(FLOATS, nodes, at + entryRows[2])
                      .sub(highs[2])
                      .mul(entryPaces[2])
                      .reinterpretAsInts()
                      .max(0));
      IntVector exit =
          fromArray(FLOATS, nodes, at + exitRows[0])
              .sub(lows[0])
              .mul(exitPaces[0])
              .reinterpretAsInts()
              .min(
                  fromArray(FLOATS, nodes, at + exitRows[1])
                      .sub(lows[1])
                      .mul(exitPaces[1])
                      .reinterpretAsInts())
              .min(
                  fromArray(FLOATS, nodes, at + exitRows[2])
                      .sub(lows[2])
                      .mul(exitPaces[2])
                      .reinterpretAsInts());
      entry
          .and(-WIDTH)
          .or(IntVector.fromArray(INTS, SLOTS, lane))
          .blend(MISSED, entry.compare(GT, exit))
          .intoArray(keys, first + lane);
    }
  }

  /** The key is just the slot's number. */
  void inFront(float[] nodes, int node, int[] keys, int first) {
    System.arraycopy(SLOTS, 0, keys, first, WIDTH);
    for (int step = 0; step < Probe.PLANE_COUNT * WIDTH; step += LANES) {
      int plane = step / WIDTH * 4;
      int lane = step % WIDTH;
      int at = node + lane;
      FloatVector height =
          fromArray(FLOATS, nodes, at + planeRows[plane])
              .mul(planes[plane])
              .add(fromArray(FLOATS, nodes, at + planeRows[plane + 1]).mul(planes[plane + 1]))
              .add(fromArray(FLOATS, nodes, at + planeRows[plane + 2]).mul(planes[plane + 2]));
      broadcast(FLOATS, Float.MAX_VALUE)
          .blend(0f, height.compare(GE, planes[plane + 3]))
          .reinterpretAsInts()
          .or(IntVector.fromArray(INTS, keys, first + lane))
          .intoArray(keys, first + lane);
    }
  }

  /** Returns by how much the least of a node's keys from a floor on exceeds that floor. */
  static int leastRise(int[] keys, int first, int floor) {
    // A key below the floor wraps round to a huge rise.
    IntVector least = IntVector.fromArray(INTS, keys, first).sub(floor).and(Integer.MAX_VALUE);
    for (int lane = LANES; lane < WIDTH; lane += LANES) {
      least =
          least.min(
              IntVector.fromArray(INTS, keys, first + lane).sub(floor).and(Integer.MAX_VALUE));
    }
    return least.reduceLanes(MIN);
  }

  static int within(int[] keys, int first, int keyBound) {
    long hits = 0;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      hits |= IntVector.fromArray(INTS, keys, first + lane).compare(LE, keyBound).toLong() << lane;
    }
    return (int) hits;
  }
}
