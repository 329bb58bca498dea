package dev.graze.internal.hull;

import java.util.Arrays;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.IntArrayQueue;

/**
 * The hull of a cloud that is not flat, as triangles, after Barber, Dobkin and Huhdanpaa. Every
 * side test is exact, so the surface is always closed and convex.
 *
 * <p>Triangle t owns the edges 3t to 3t + 2, counter-clockwise from outside.
 */
final class Quickhull {
  private static final int NONE = -1;

  /** The point at which each edge starts. */
  int[] corners = new int[0];

  /** For each edge, the one that runs the other way. */
  int[] twins = new int[0];

  /** Three parts a triangle, as long as twice its area. */
  double[] normals = new double[0];

  /** The number of triangles. */
  int size;

  private final Cloud cloud;

  /** Each triangle heads a list of points above it, the farthest first. */
  private int[] firstOutside = new int[0];

  private double[] farthestHeight = new double[0];
  private final int[] nextOutside;

  /** The last apex that saw each triangle. */
  private int[] seenFrom = new int[0];

  /** For each point of the horizon, the new triangle whose base starts there. */
  private final int[] coneAt;

  private final IntArrayQueue pending = new IntArrayQueue(64, NONE);
  private final IntArrayList visible = new IntArrayList();
  private final IntArrayList horizon = new IntArrayList();
  private final IntArrayList cone = new IntArrayList();
  private final IntArrayList free = new IntArrayList();

  Quickhull(Cloud cloud, Simplex simplex) {
    this.cloud = cloud;
    nextOutside = new int[cloud.size];
    coneAt = new int[cloud.size];
    start(simplex);
    // First in, first out refines the hull evenly. Finishing one part first would join its many
    // points to a few coarse ones, and on a cylinder those fans make the work quadratic.
    while (!pending.isEmpty()) {
      int triangle = pending.pollInt();
      if (firstOutside[triangle] != NONE) {
        addFarthestPoint(triangle);
      }
    }
    closeGaps();
  }

  static int next(int edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
  }

  /** Returns the corner of an edge's triangle that is not on the edge. */
  int opposite(int edge) {
    return corners[next(next(edge))];
  }

  /** Says whether the two triangles at an edge lie exactly in one plane. */
  boolean isFlat(int edge) {
    return height(edge / 3, opposite(twins[edge])) == 0;
  }

  private double height(int triangle, int point) {
    return cloud.height(corners, normals, 3 * triangle, point);
  }

  private void start(Simplex simplex) {
    int[] given = simplex.corners;
    int turned = simplex.height > 0 ? 1 : 0;
    int base = newTriangle(given[turned], given[1 - turned], given[2]);
    for (int edge = 3 * base; edge < 3 * base + 3; edge++) {
      horizon.addInt(edge);
    }
    buildCone(given[3]);
    cone.addInt(base);
    for (int point = 0; point < cloud.size; point++) {
      assign(point);
    }
  }

  private void addFarthestPoint(int triangle) {
    int apex = firstOutside[triangle];
    firstOutside[triangle] = nextOutside[apex];
    findHorizon(triangle, apex);
    buildCone(apex);
    for (int i = 0; i < visible.size(); i++) {
      int covered = visible.getInt(i);
      for (int point = firstOutside[covered]; point != NONE; ) {
        int following = nextOutside[point];
        assign(point);
        point = following;
      }
      firstOutside[covered] = NONE;
      free.addInt(covered);
    }
  }

  /** Lists the triangles that the apex sees, and the edges of the others that border them. */
  private void findHorizon(int first, int apex) {
    visible.clear();
    horizon.clear();
    visible.addInt(first);
    seenFrom[first] = apex;
    for (int i = 0; i < visible.size(); i++) {
      int at = 3 * visible.getInt(i);
      for (int edge = at; edge < at + 3; edge++) {
        int beyond = twins[edge] / 3;
        if (seenFrom[beyond] == apex) {
          continue;
        }
        if (height(beyond, apex) > 0) {
          seenFrom[beyond] = apex;
          visible.addInt(beyond);
        } else {
          horizon.addInt(twins[edge]);
        }
      }
    }
  }

  private void buildCone(int apex) {
    cone.clear();
    for (int i = 0; i < horizon.size(); i++) {
      int edge = horizon.getInt(i);
      int from = corners[next(edge)];
      int triangle = newTriangle(from, corners[edge], apex);
      join(edge, 3 * triangle);
      coneAt[from] = triangle;
      cone.addInt(triangle);
    }
    for (int i = 0; i < cone.size(); i++) {
      int rising = 3 * cone.getInt(i) + 1;
      join(rising, 3 * coneAt[corners[rising]] + 2);
    }
  }

  /** Hands a point to a new triangle that it is above. If there is none, it is inside. */
  private void assign(int point) {
    for (int i = 0; i < cone.size(); i++) {
      int triangle = cone.getInt(i);
      double height = height(triangle, point);
      if (height > 0) {
        int first = firstOutside[triangle];
        if (first == NONE) {
          pending.addInt(triangle);
        }
        if (height > farthestHeight[triangle]) {
          farthestHeight[triangle] = height;
          nextOutside[point] = first;
          firstOutside[triangle] = point;
        } else {
          nextOutside[point] = nextOutside[first];
          nextOutside[first] = point;
        }
        return;
      }
    }
  }

  private void join(int edge, int twin) {
    twins[edge] = twin;
    twins[twin] = edge;
  }

  private int newTriangle(int a, int b, int c) {
    int triangle = free.isEmpty() ? size++ : free.popInt();
    if (triangle == seenFrom.length) {
      grow(Math.max(48, 2 * triangle));
    }
    corners[3 * triangle] = a;
    corners[3 * triangle + 1] = b;
    corners[3 * triangle + 2] = c;
    cloud.normal(a, b, c, normals, 3 * triangle);
    firstOutside[triangle] = NONE;
    farthestHeight[triangle] = 0;
    seenFrom[triangle] = NONE;
    return triangle;
  }

  private void grow(int capacity) {
    corners = Arrays.copyOf(corners, 3 * capacity);
    twins = Arrays.copyOf(twins, 3 * capacity);
    normals = Arrays.copyOf(normals, 3 * capacity);
    firstOutside = Arrays.copyOf(firstOutside, capacity);
    farthestHeight = Arrays.copyOf(farthestHeight, capacity);
    seenFrom = Arrays.copyOf(seenFrom, capacity);
  }

  /** Moves the last triangles into the free places, from the highest down. */
  private void closeGaps() {
    int[] gaps = free.toIntArray();
    Arrays.sort(gaps);
    for (int i = gaps.length - 1; i >= 0; i--) {
      size--;
      for (int k = 0; k < 3 && gaps[i] != size; k++) {
        corners[3 * gaps[i] + k] = corners[3 * size + k];
        normals[3 * gaps[i] + k] = normals[3 * size + k];
        join(3 * gaps[i] + k, twins[3 * size + k]);
      }
    }
  }
}
