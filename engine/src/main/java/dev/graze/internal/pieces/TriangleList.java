package dev.graze.internal.pieces;

import dev.graze.internal.convex.Solid;
import java.util.Arrays;

/** Placed triangles that are set aside until a walk has ended. */
final class TriangleList {
  /** A triangle's doubles: its corners, then its part. */
  private static final int STRIDE = 10;

  private double[] values = new double[256 * STRIDE];
  private int size;

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  void add(Solid triangle) {
    int at = STRIDE * size++;
    if (at == values.length) {
      values = Arrays.copyOf(values, 2 * at);
    }
    triangle.a.store(values, at);
    triangle.b.store(values, at + 3);
    triangle.c.store(values, at + 6);
    values[at + 9] = triangle.part;
  }

  void get(int i, Solid out) {
    int at = STRIDE * i;
    out.a.load(values, at);
    out.b.load(values, at + 3);
    out.c.load(values, at + 6);
    out.setTriangle((int) values[at + 9]);
  }
}
