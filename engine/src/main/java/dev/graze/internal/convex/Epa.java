package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/**
 * Finds the depth of two overlapping cores by the expanding polytope algorithm (van den Bergen,
 * 2001). It grows a polytope inside their {@link Difference} until the face nearest the origin can
 * move no further out.
 */
final class Epa {
  static final int MAX_STEPS = 160;

  /**
   * After this many steps, as on concentric cylinders, any direction that is good enough will do.
   */
  private static final int PATIENT_STEPS = 40;

  /** A closed surface has fewer than twice as many faces as points. Rounding may add some. */
  private static final int MAX_FACES = 3 * Difference.CAPACITY;

  private static final double FLATNESS = 1e-12;

  private final Difference difference;
  private final Simplex simplex;
  private final int[] corners = new int[3 * MAX_FACES];

  /** Each face's outward unit normal and its distance from the origin. */
  private final double[] planes = new double[4 * MAX_FACES];

  /**
   * The edges of the faces that one step removed, each its start times the capacity plus its end.
   */
  private final int[] edges = new int[3 * MAX_FACES];

  private final boolean[] removedEdges = new boolean[Difference.CAPACITY * Difference.CAPACITY];
  private final int[] tetrahedron = new int[4];
  private final Vec3 direction = new Vec3();
  private final Vec3 first = new Vec3();
  private final Vec3 second = new Vec3();
  private final Vec3 third = new Vec3();
  private int faceCount;

  Epa(Difference difference, Simplex simplex) {
    this.difference = difference;
    this.simplex = simplex;
  }

  /**
   * Starts from a simplex that holds the origin, and a gap that holds the best direction so far.
   *
   * @param tolerance by how much the depth may exceed the least
   * @return whether the depth and the points are known to be that good
   */
  boolean deepen(Solid a, Solid b, double tolerance, Gap out) {
    simplex.writeWitnesses(out);
    if (!inflate(a, b, tolerance, out)) {
      return true;
    }
    double flatness = FLATNESS * (a.size + b.size);
    double inside;
    for (int step = 0; ; step++) {
      int face = nearestFace();
      inside = planes[4 * face + 3];
      direction.load(planes, 4 * face);
      double depth = difference.extend(a, b, direction);
      boolean done = depth - inside <= tolerance;
      if (done || depth < -out.distance) {
        out.distance = -depth;
        out.normal.set(direction);
      }
      if (done
          || step == MAX_STEPS
          || (step > PATIENT_STEPS && -out.distance - inside <= tolerance)
          || !expand(difference.last(), flatness)) {
        break;
      }
    }
    return -out.distance - inside <= tolerance && findWitnesses(tolerance, out);
  }

  /**
   * Finds where the polytope comes nearest the point at which the normal leaves the difference. Of
   * several faces in one plane only one need hold that, and an equally near face may lie opposite.
   */
  private boolean findWitnesses(double tolerance, Gap out) {
    first.setScaled(out.normal, -out.distance);
    difference.moveOrigin(first);
    simplex.clear();
    for (int face = 0; face < faceCount; face++) {
      if (planes[4 * face + 3] - first.dot(planes, 4 * face) <= tolerance) {
        simplex.tryTriangle(corners[3 * face], corners[3 * face + 1], corners[3 * face + 2]);
      }
    }
    if (simplex.size > 0) {
      simplex.writeWitnesses(out);
      out.onB.addScaled(first, -1);
    }
    return simplex.squaredDistance <= tolerance * tolerance;
  }

  /**
   * Makes a tetrahedron of the simplex. If the difference ends where the simplex does in some
   * direction, the origin is on its surface: that is then the answer, and this returns false.
   */
  private boolean inflate(Solid a, Solid b, double tolerance, Gap out) {
    System.arraycopy(simplex.points, 0, tetrahedron, 0, 4);
    for (int size = simplex.size; size < 4; size++) {
      if (size == 1) {
        direction.set(out.normal);
      } else if (size == 2) {
        difference.get(tetrahedron[0], first);
        difference.get(tetrahedron[1], second);
        second.setDifference(second, first);
        second.normalise();
        direction.setPerpendicular(second);
      } else {
        findNormal(tetrahedron[0], tetrahedron[1], tetrahedron[2]);
        direction.normalise();
      }
      double depth = difference.extend(a, b, direction);
      if (depth - simplex.nearest.dot(direction) <= tolerance) {
        if (depth < -out.distance) {
          out.distance = -depth;
          out.normal.set(direction);
        }
        return false;
      }
      tetrahedron[size] = difference.last();
    }
    findNormal(tetrahedron[0], tetrahedron[1], tetrahedron[2]);
    difference.get(tetrahedron[3], second);
    second.setDifference(second, first);
    int flip = second.dot(direction) > 0 ? 1 : 0;
    int p = tetrahedron[flip];
    int q = tetrahedron[1 - flip];
    faceCount = 0;
    addFace(p, q, tetrahedron[2]);
    addFace(q, p, tetrahedron[3]);
    addFace(tetrahedron[2], q, tetrahedron[3]);
    addFace(p, tetrahedron[2], tetrahedron[3]);
    return true;
  }

  private int nearestFace() {
    int nearest = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int face = 0; face < faceCount; face++) {
      if (planes[4 * face + 3] < least) {
        least = planes[4 * face + 3];
        nearest = face;
      }
    }
    return nearest;
  }

  /** Replaces the faces that a point sees by a fan from it, and says whether that worked. */
  private boolean expand(int point, double flatness) {
    difference.get(point, first);
    int edgeCount = 0;
    for (int face = faceCount - 1; face >= 0; face--) {
      if (first.dot(planes, 4 * face) - planes[4 * face + 3] > flatness) {
        for (int side = 0, from = corners[3 * face + 2]; side < 3; side++) {
          int to = corners[3 * face + side];
          edges[edgeCount++] = from * Difference.CAPACITY + to;
          removedEdges[from * Difference.CAPACITY + to] = true;
          from = to;
        }
        faceCount--;
        System.arraycopy(corners, 3 * faceCount, corners, 3 * face, 3);
        System.arraycopy(planes, 4 * faceCount, planes, 4 * face, 4);
      }
    }
    for (int i = 0; i < edgeCount && faceCount < MAX_FACES; i++) {
      int from = edges[i] / Difference.CAPACITY;
      int to = edges[i] % Difference.CAPACITY;
      if (!removedEdges[to * Difference.CAPACITY + from]) {
        addFace(from, to, point);
      }
    }
    for (int i = 0; i < edgeCount; i++) {
      removedEdges[edges[i]] = false;
    }
    return edgeCount > 0 && faceCount > 0 && faceCount < MAX_FACES;
  }

  private void addFace(int i, int j, int k) {
    findNormal(i, j, k);
    boolean hasArea = direction.normalise() > 0;
    corners[3 * faceCount] = i;
    corners[3 * faceCount + 1] = j;
    corners[3 * faceCount + 2] = k;
    direction.store(planes, 4 * faceCount);
    planes[4 * faceCount + 3] = hasArea ? direction.dot(first) : Double.POSITIVE_INFINITY;
    faceCount++;
  }

  /**
   * Leaves a triangle's unscaled normal in {@link #direction}, and its first corner in {@link
   * #first}.
   */
  private void findNormal(int i, int j, int k) {
    difference.get(i, first);
    difference.get(j, second);
    difference.get(k, third);
    second.setDifference(second, first);
    third.setDifference(third, first);
    direction.setCross(second, third);
  }
}
