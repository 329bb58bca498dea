package dev.graze.internal.tree;

import static dev.graze.internal.tree.WideTree.WIDTH;

import dev.graze.internal.support.FloatOrder;
import dev.graze.internal.support.Preload;

/**
 * For each branch of a tree over triangles: two parallel planes with all of its triangles between
 * them. A patch of a surface is thin, where its box is not.
 */
final class Slabs {
  /** A slab's floats: a normal, then the sum and the difference of the planes' heights along it. */
  static final int SLAB = 5;

  static final int SUM = 3;
  static final int THICKNESS = 4;

  /** A larger branch is seldom flat. */
  private static final int TOP_LEVEL = 3;

  private static final int TRIANGLE = 9;

  /** A branch's normal is the mean of at most about this many of its triangles' normals. */
  private static final int SAMPLES = 64;

  private final float[] corners;
  private final float[][] levels = new float[TOP_LEVEL][];

  /** Keeps an array with the nine coordinates of the triangle in each slot. */
  Slabs(float[] corners) {
    this.corners = corners;
    int triangles = corners.length / TRIANGLE;
    for (int level = 1, span = WIDTH; level <= TOP_LEVEL; level++, span *= WIDTH) {
      float[] slabs = new float[SLAB * Math.ceilDiv(triangles, span)];
      for (int first = 0, at = 0; first < triangles; first += span, at += SLAB) {
        fit(first, Math.min(triangles, first + span), slabs, at);
      }
      levels[level - 1] = slabs;
    }
  }

  /** Brings a leaf's triangles into the cache. The caller must keep the result. */
  int prefetchLeaf(int leaf) {
    int first = leaf * WIDTH * TRIANGLE;
    return Preload.range(corners, first, Math.min(corners.length, first + (WIDTH + 1) * TRIANGLE));
  }

  /** Copies out a slot's slab, and says whether it has one. */
  boolean get(int level, int slot, float[] slab) {
    if (level == 0) {
      fit(slot, slot + 1, slab, 0);
    } else if (level <= TOP_LEVEL) {
      System.arraycopy(levels[level - 1], SLAB * slot, slab, 0, SLAB);
    }
    return level <= TOP_LEVEL;
  }

  /** Any normal gives a true slab, so it does not matter if triangles face both ways. */
  private void fit(int from, int to, float[] slabs, int slab) {
    float[] p = corners;
    float x = 0;
    float y = 0;
    float z = 0;
    int step = TRIANGLE * ((to - from) / SAMPLES | 3);
    for (int at = TRIANGLE * from; at < TRIANGLE * to; at += step) {
      float ux = p[at + 3] - p[at];
      float uy = p[at + 4] - p[at + 1];
      float uz = p[at + 5] - p[at + 2];
      float vx = p[at + 6] - p[at];
      float vy = p[at + 7] - p[at + 1];
      float vz = p[at + 8] - p[at + 2];
      x += uy * vz - uz * vy;
      y += uz * vx - ux * vz;
      z += ux * vy - uy * vx;
    }
    float scale = 1 / (Math.abs(x) + Math.abs(y) + Math.abs(z) + Float.MIN_NORMAL);
    x *= scale;
    y *= scale;
    z *= scale;
    int low = Integer.MAX_VALUE;
    int high = Integer.MIN_VALUE;
    for (int at = TRIANGLE * from; at < TRIANGLE * to; at += 3) {
      int height = FloatOrder.toInt(x * p[at] + y * p[at + 1] + z * p[at + 2]);
      low = Math.min(low, height);
      high = Math.max(high, height);
    }
    float bottom = FloatOrder.toFloat(low);
    float top = FloatOrder.toFloat(high);
    slabs[slab] = x;
    slabs[slab + 1] = y;
    slabs[slab + 2] = z;
    slabs[slab + SUM] = top + bottom;
    slabs[slab + THICKNESS] = top - bottom;
  }
}
