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

  /** Added to the bits of the time at which a sweep leaves a box, this covers their rounding. */
  private static final int LATER = 8;

  /** A sweep that starts this many times a tree's extent away is first brought up to it. */
  private static final double FAR_OFF = 4;

  /** Stands for the reciprocal of zero. Even the least padding then takes for ever to cross. */
  private static final double STEEPEST = 1e31;

  private static final int MISSED = Integer.MAX_VALUE;
  private static final int[] SLOTS = IntStream.range(0, WIDTH).toArray();

  private final Probe probe;

  // The ends of the probe's box. A sweep has its leading end in the highs. These are fields, and
  // not arrays, to spare each test a dozen range checks.
  private float lowX;
  private float lowY;
  private float lowZ;
  private float highX;
  private float highY;
  private float highZ;

  // For a sweep: the rows by which it enters and leaves, and the time that a unit takes.
  private int entryX;
  private int entryY;
  private int entryZ;
  private int exitX;
  private int exitY;
  private int exitZ;
  private float paceX;
  private float paceY;
  private float paceZ;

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
    if (probe.mode == Probe.PLANES) {
      preparePlanes(origin, tree.extent());
      return;
    }
    double x = probe.centre.x - origin.x;
    double y = probe.centre.y - origin.y;
    double z = probe.centre.z - origin.z;
    Vec3 half = probe.half;
    double reach = half.taxicabLength();
    if (probe.mode == Probe.NEAR) {
      double padding = padding(x, y, z, reach);
      setBox(x, y, z, half.x + padding, half.y + padding, half.z + padding);
      return;
    }
    Vec3 speed = probe.direction;
    double lead = -(x * speed.x + y * speed.y + z * speed.z) - tree.extent() - reach;
    skipped = 0;
    if (lead > FAR_OFF * tree.extent()) {
      skipped = lead;
      x += speed.x * lead;
      y += speed.y * lead;
      z += speed.z * lead;
      reach += lead * 1e-8;
    }
    double padding = padding(x, y, z, reach);
    setBox(
        x,
        y,
        z,
        Math.copySign(half.x + padding, speed.x),
        Math.copySign(half.y + padding, speed.y),
        Math.copySign(half.z + padding, speed.z));
    entryX = row(0, speed.x);
    exitX = row(0, -speed.x);
    entryY = row(1, speed.y);
    exitY = row(1, -speed.y);
    entryZ = row(2, speed.z);
    exitZ = row(2, -speed.z);
    paceX = pace(speed.x);
    paceY = pace(speed.y);
    paceZ = pace(speed.z);
  }

  boolean isSweep() {
    return probe.mode == Probe.SWEEP;
  }

  /** Returns the largest key that is within the probe's bound. It is negative if none is. */
  int keyBound() {
    double bound = probe.bound * MORE;
    return key(probe.mode == Probe.SWEEP ? bound - skipped : bound * bound);
  }

  /**
   * Returns the largest key that a search is likely to reach once it has found something. A sweep
   * meets few entries however far it goes, but a ball must be kept to their spacing.
   */
  int likelyKeyBound(WideTree tree) {
    return key(probe.mode == Probe.SWEEP ? Float.MAX_VALUE : tree.spacing() * tree.spacing());
  }

  private static int key(double value) {
    return Math.max(-1, Float.floatToRawIntBits((float) value) | (WIDTH - 1));
  }

  /**
   * Writes the keys of a node's slots, and returns a bit for each whose key is within a bound. One
   * that the probe misses gets a key past any bound.
   */
  int test(float[] nodes, int node, int keyBound, int[] keys, int first) {
    return switch (probe.mode) {
      case Probe.NEAR -> near(nodes, node, keyBound, keys, first);
      case Probe.SWEEP -> sweep(nodes, node, keyBound, keys, first);
      default -> {
        inFront(nodes, node, keys, first);
        yield within(keys, first, keyBound);
      }
    };
  }

  private static double padding(double x, double y, double z, double reach) {
    return ((Math.abs(x) + Math.abs(y)) + (Math.abs(z) + reach)) * RELATIVE_PADDING + LEAST_PADDING;
  }

  private void setBox(double x, double y, double z, double halfX, double halfY, double halfZ) {
    lowX = (float) (x - halfX);
    lowY = (float) (y - halfY);
    lowZ = (float) (z - halfZ);
    highX = (float) (x + halfX);
    highY = (float) (y + halfY);
    highZ = (float) (z + halfZ);
  }

  private static int row(int axis, double speed) {
    return axis * WIDTH + (int) (Double.doubleToRawLongBits(speed) >>> 63) * MAXIMA;
  }

  private static float pace(double speed) {
    return (float) (LESS / (speed + Math.copySign(1 / STEEPEST, speed)));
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
  int near(float[] nodes, int node, int keyBound, int[] keys, int first) {
    long hits = 0;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      int min = node + lane;
      int max = min + MAXIMA;
      FloatVector x =
          fromArray(FLOATS, nodes, min)
              .sub(highX)
              .reinterpretAsInts()
              .max(broadcast(FLOATS, lowX).sub(fromArray(FLOATS, nodes, max)).reinterpretAsInts())
              .max(0)
              .reinterpretAsFloats();
      FloatVector y =
          fromArray(FLOATS, nodes, min + WIDTH)
              .sub(highY)
              .reinterpretAsInts()
              .max(
                  broadcast(FLOATS, lowY)
                      .sub(fromArray(FLOATS, nodes, max + WIDTH))
                      .reinterpretAsInts())
              .max(0)
              .reinterpretAsFloats();
      FloatVector z =
          fromArray(FLOATS, nodes, min + 2 * WIDTH)
              .sub(highZ)
              .reinterpretAsInts()
              .max(
                  broadcast(FLOATS, lowZ)
                      .sub(fromArray(FLOATS, nodes, max + 2 * WIDTH))
                      .reinterpretAsInts())
              .max(0)
              .reinterpretAsFloats();
      IntVector squared = x.mul(x).add(y.mul(y)).add(z.mul(z)).reinterpretAsInts();
      squared.and(-WIDTH).or(IntVector.fromArray(INTS, SLOTS, lane)).intoArray(keys, first + lane);
      hits |= squared.compare(LE, keyBound).toLong() << lane;
    }
    return (int) hits;
  }

  /** The key is how far the probe moves before it enters the slot's box. */
  int sweep(float[] nodes, int node, int keyBound, int[] keys, int first) {
    long hits = 0;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      int at = node + lane;
      IntVector entry =
          fromArray(FLOATS, nodes, at + entryX)
              .sub(highX)
              .mul(paceX)
              .reinterpretAsInts()
              .max(fromArray(FLOATS, nodes, at + entryY).sub(highY).mul(paceY).reinterpretAsInts())
              .max(
                  fromArray(FLOATS, nodes, at + entryZ)
                      .sub(highZ)
                      .mul(paceZ)
                      .reinterpretAsInts()
                      .max(0));
      IntVector exit =
          fromArray(FLOATS, nodes, at + exitX)
              .sub(lowX)
              .mul(paceX)
              .reinterpretAsInts()
              .min(fromArray(FLOATS, nodes, at + exitY).sub(lowY).mul(paceY).reinterpretAsInts())
              .min(fromArray(FLOATS, nodes, at + exitZ).sub(lowZ).mul(paceZ).reinterpretAsInts());
      IntVector key =
          entry
              .and(-WIDTH)
              .or(IntVector.fromArray(INTS, SLOTS, lane))
              .blend(MISSED, entry.compare(GT, exit.add(LATER)));
      key.intoArray(keys, first + lane);
      hits |= key.compare(LE, keyBound).toLong() << lane;
    }
    return (int) hits;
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
