package dev.graze.internal.convex;

import dev.graze.internal.support.Branchless;
import dev.graze.internal.support.Vec3;
import java.util.Arrays;

/**
 * The closed surface of triangles that {@link Epa} grows inside a {@link Difference}. Links that
 * change are numbers, since storing a reference is slow.
 */
final class Shell {
  /** Leaves room for a fan beside the faces that it replaces. It is a power of two. */
  private static final int MAX_FACES = 2 * Difference.CAPACITY;

  private static final long REMOVED = Long.MAX_VALUE;
  private static final int NONE = -1;

  /** An edge of the last face, which is never used. It holds a fan's first blade until the end. */
  private static final int ANCHOR = 3 * MAX_FACES - 1;

  /** A triangle. Its edges run anticlockwise from outside. */
  static final class Face {
    final Edge first;
    final Edge second;
    final Edge third;

    /** An outward normal of any length, and its product with the face's points. */
    double x;

    double y;
    double z;
    double level;

    /** The product above which a point sees the face. */
    private double sill;

    private final int number;
    private int nextVacant;

    private Face(int number) {
      this.number = number;
      first = new Edge(this, 3 * number);
      second = new Edge(this, 3 * number + 1);
      third = new Edge(this, 3 * number + 2);
      first.next = second;
      second.next = third;
      third.next = first;
    }
  }

  static final class Edge {
    /** The point at which it starts. */
    int from;

    private final Face face;
    private final int number;
    private Edge next = this;

    /** The same edge of the face on its other side. */
    private int twin;

    private Edge(Face face, int number) {
      this.face = face;
      this.number = number;
    }
  }

  private final Difference difference;
  private final Face[] faces = new Face[MAX_FACES];
  private final Edge[] edges = new Edge[3 * MAX_FACES];

  /** For each face: the bits of its squared distance from the origin, ending in its number. */
  private final long[] keys = new long[MAX_FACES];

  private final Vec3 eye = new Vec3();
  private double flatness;
  private int size;
  private int apex;

  /** Two lists of faces: those that may be used again, and those removed for the present apex. */
  private int vacant;

  private int removed;

  /** The latest edge that runs to the apex, and how often the horizon has jumped. */
  private int spoke;

  private int jumps;

  Shell(Difference difference) {
    this.difference = difference;
    Arrays.setAll(faces, Face::new);
    for (Face face : faces) {
      edges[face.first.number] = face.first;
      edges[face.second.number] = face.second;
      edges[face.third.number] = face.third;
    }
    edges[ANCHOR].from = NONE;
  }

  /** Counts a few removed faces too. */
  int size() {
    return size;
  }

  Face face(int number) {
    return faces[number];
  }

  Face nearestFace() {
    long least = REMOVED;
    for (int face = 0; face < size; face++) {
      least = Math.min(least, keys[face]);
    }
    return faces[(int) least & (MAX_FACES - 1)];
  }

  /**
   * Becomes a tetrahedron whose last point is behind the face of the first three.
   *
   * @param newFlatness how far out of a face's plane a point must be to see it
   */
  void reset(int a, int b, int c, int d, double newFlatness) {
    flatness = newFlatness;
    size = 0;
    vacant = NONE;
    Face base = addFace(a, b, c);
    beginFan(d);
    addBlade(base.third);
    addBlade(base.second);
    addBlade(base.first);
    var _ = closeFan();
  }

  /**
   * Replaces a face, and those about it that a point sees, by a fan from that point. Says whether
   * that worked, which rounding may prevent.
   */
  boolean expand(Face face, int point) {
    beginFan(point);
    remove(face);
    cross(face.first);
    cross(face.second);
    cross(face.third);
    face.nextVacant = vacant;
    vacant = removed;
    return closeFan();
  }

  private void beginFan(int point) {
    apex = point;
    eye.set(difference.point(point));
    removed = NONE;
    spoke = ANCHOR;
    jumps = 0;
  }

  /** Leaves a removed face. Going depth first meets the horizon's edges in their order. */
  private void cross(Edge inner) {
    Edge edge = edges[inner.twin];
    Face face = edge.face;
    if (keys[face.number] == REMOVED) {
      return;
    }
    if (face.x * eye.x + face.y * eye.y + face.z * eye.z > face.sill) {
      remove(face);
      cross(edge.next);
      cross(edge.next.next);
    } else {
      addBlade(edge);
    }
  }

  private void remove(Face face) {
    keys[face.number] = REMOVED;
    face.nextVacant = removed;
    removed = face.number;
  }

  private void addBlade(Edge horizon) {
    if (size == MAX_FACES - 1) {
      jumps = MAX_FACES;
      return;
    }
    Face blade = addFace(horizon.next.from, horizon.from, apex);
    join(blade.first, horizon);
    joinToSpoke(blade.third);
    spoke = blade.second.number;
  }

  /** Says whether the horizon was one loop, whose only jump is that from the anchor. */
  private boolean closeFan() {
    if (spoke == ANCHOR) {
      return false;
    }
    joinToSpoke(edges[edges[ANCHOR].twin]);
    return jumps == 1;
  }

  private void joinToSpoke(Edge fromApex) {
    jumps += Branchless.isNonZero(edges[spoke].from - fromApex.next.from);
    join(fromApex, edges[spoke]);
  }

  private static void join(Edge edge, Edge twin) {
    edge.twin = twin.number;
    twin.twin = edge.number;
  }

  private Face addFace(int a, int b, int c) {
    int fresh = vacant >>> 31;
    Face face = faces[vacant + fresh * (size + 1)];
    vacant = face.nextVacant | -fresh;
    size += fresh;
    face.first.from = a;
    face.second.from = b;
    face.third.from = c;
    Vec3 p = difference.point(a);
    Vec3 q = difference.point(b);
    Vec3 r = difference.point(c);
    double ux = q.x - p.x;
    double uy = q.y - p.y;
    double uz = q.z - p.z;
    double vx = r.x - p.x;
    double vy = r.y - p.y;
    double vz = r.z - p.z;
    double x = uy * vz - uz * vy;
    double y = uz * vx - ux * vz;
    double z = ux * vy - uy * vx;
    double level = x * p.x + y * p.y + z * p.z;
    double squared = x * x + y * y + z * z;
    face.x = x;
    face.y = y;
    face.z = z;
    face.level = level;
    face.sill = level + flatness * (Math.abs(x) + Math.abs(y) + Math.abs(z));
    // A face with no area comes last, and one behind the origin first.
    long bits =
        Double.doubleToRawLongBits(
            squared > 0 ? level * Math.abs(level) / squared : Double.POSITIVE_INFINITY);
    keys[face.number] = (bits & ~(bits >> 63) & -MAX_FACES) | face.number;
    return face;
  }
}
