package dev.graze.internal.convex;

import dev.graze.internal.support.Vec3;

/** The closed surface of triangles that {@link Epa} grows inside a {@link Difference}. */
final class Shell {
  /** A closed surface has fewer than twice as many faces as points. Rounding may add some. */
  private static final int MAX_FACES = 4 * Difference.CAPACITY;

  private static final int POINT_BITS = 8;
  private static final int POINT_MASK = Difference.CAPACITY - 1;

  private final Difference difference;

  /** For each face: its three points, a byte each. */
  private final int[] corners = new int[MAX_FACES];

  /** For each face: its outward unit normal, and its distance from the origin. */
  private final double[] planes = new double[4 * MAX_FACES];

  private final int[] seen = new int[MAX_FACES + 1];

  /** An edge is its two points, a byte each. */
  private final int[] horizon = new int[3 * MAX_FACES + 1];

  /** For each edge: 1 while its face is being removed. */
  private final byte[] removed = new byte[Difference.CAPACITY * Difference.CAPACITY];

  private final Vec3 point = new Vec3();
  private int size;

  Shell(Difference difference) {
    this.difference = difference;
  }

  int size() {
    return size;
  }

  int corner(int face, int k) {
    return (corners[face] >>> (POINT_BITS * k)) & POINT_MASK;
  }

  void normal(int face, Vec3 out) {
    out.load(planes, 4 * face);
  }

  /** Returns how far a face lies beyond a point. */
  double beyond(int face, Vec3 from) {
    return planes[4 * face + 3] - from.dot(planes, 4 * face);
  }

  double distance(int face) {
    return planes[4 * face + 3];
  }

  /** Becomes a tetrahedron whose last point is behind the face of the first three. */
  void reset(int a, int b, int c, int d) {
    size = 4;
    setFace(0, a, b, c);
    setFace(1, b, a, d);
    setFace(2, c, b, d);
    setFace(3, a, c, d);
  }

  /** Positive doubles order as their bits do, and the lowest bits can carry a face's number. */
  int nearestFace() {
    long least = Long.MAX_VALUE;
    for (int face = 0; face < size; face++) {
      long bits = Double.doubleToRawLongBits(planes[4 * face + 3]);
      long excess = (((bits & ~(bits >> 63)) & -MAX_FACES) | face) - least;
      least += excess & (excess >> 63);
    }
    return (int) least & (MAX_FACES - 1);
  }

  /**
   * Replaces the faces that a point sees by a fan from it, and says whether that worked. No loop
   * here has a jump but its own, since none could be predicted.
   */
  boolean expand(int apex, double flatness) {
    difference.get(apex, point);
    int seenCount = 0;
    for (int face = 0; face < size; face++) {
      seen[seenCount] = face;
      seenCount += (int) (Double.doubleToRawLongBits(beyond(face, point) + flatness) >>> 63);
    }
    markEdges(seenCount, (byte) 1);
    int edgeCount = 0;
    for (int i = 0; i < seenCount; i++) {
      int a = corner(seen[i], 0);
      int b = corner(seen[i], 1);
      int c = corner(seen[i], 2);
      horizon[edgeCount] = edge(a, b);
      edgeCount += 1 - removed[edge(b, a)];
      horizon[edgeCount] = edge(b, c);
      edgeCount += 1 - removed[edge(c, b)];
      horizon[edgeCount] = edge(c, a);
      edgeCount += 1 - removed[edge(a, c)];
    }
    markEdges(seenCount, (byte) 0);
    if (edgeCount < 3 || size + edgeCount > MAX_FACES) {
      return false;
    }
    for (int i = seenCount; i < edgeCount; i++) {
      seen[i] = size++;
    }
    for (int i = 0; i < edgeCount; i++) {
      setFace(seen[i], horizon[i] >>> POINT_BITS, horizon[i] & POINT_MASK, apex);
    }
    for (int i = seenCount - 1; i >= edgeCount; i--) {
      size--;
      corners[seen[i]] = corners[size];
      System.arraycopy(planes, 4 * size, planes, 4 * seen[i], 4);
    }
    return true;
  }

  private static int edge(int from, int to) {
    return from << POINT_BITS | to;
  }

  private void markEdges(int faceCount, byte mark) {
    for (int i = 0; i < faceCount; i++) {
      int a = corner(seen[i], 0);
      int b = corner(seen[i], 1);
      int c = corner(seen[i], 2);
      removed[edge(a, b)] = mark;
      removed[edge(b, c)] = mark;
      removed[edge(c, a)] = mark;
    }
  }

  private void setFace(int face, int a, int b, int c) {
    corners[face] = a | b << POINT_BITS | c << (2 * POINT_BITS);
    difference.findPlane(a, b, c, planes, 4 * face);
  }
}
