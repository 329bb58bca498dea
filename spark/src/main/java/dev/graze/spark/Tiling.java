package dev.graze.spark;

import java.io.Serializable;

/**
 * A k-d partition of all frames and all of space. The outer tiles have no end.
 *
 * <p>A pair belongs to the tile that holds the lowest corner of the overlap of its two boxes. Both
 * bodies touch that tile, and it is the only one in which, on every axis, at least one of the two
 * boxes begins. So each copy of a body carries the axes on which it began before its tile.
 */
record Tiling(Node root, int tiles) implements Serializable {
  sealed interface Node extends Serializable {}

  record Tile(int number) implements Node {}

  /** A point on the plane is above it. */
  record Cut(int axis, double plane, Node below, Node above) implements Node {}

  interface Visitor {
    /** Takes a tile, and a bit for each axis on which the box began before it. */
    void touch(int tile, int earlyAxes);
  }

  /** Visits each tile that some {@link Bounds} touch. */
  void visit(double[] bounds, Visitor visitor) {
    visit(root, bounds, 0, visitor);
  }

  private static void visit(Node from, double[] bounds, int earlyAxes, Visitor visitor) {
    Node node = from;
    int early = earlyAxes;
    while (node instanceof Cut(int axis, double plane, Node below, Node above)) {
      if (bounds[axis] >= plane) {
        node = above;
      } else if (bounds[Bounds.AXES + axis] < plane) {
        node = below;
      } else {
        visit(below, bounds, early, visitor);
        node = above;
        early |= 1 << axis;
      }
    }
    visitor.touch(((Tile) node).number, early);
  }

  /** Says whether a tile reports the pair of two bodies that it holds. */
  static boolean owns(int earlyAxesA, int earlyAxesB) {
    return (earlyAxesA & earlyAxesB) == 0;
  }
}
