package dev.graze.internal.walk;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;

/**
 * A convex piece near a walker, and a plane that keeps the two apart. Wherever the walker is, its
 * distance from the piece is at least its {@link #clearance} of that plane, so most pieces are
 * never measured.
 */
final class Obstacle {
  /** Gives a guess some direction even if the walker is clear of nothing. */
  private static final double LEAN = 1e-100;

  final Solid piece = new Solid();
  long handle;
  long userData;

  /** From the piece to the walker, as of the last {@link #measure}. */
  final Gap gap = new Gap();

  /** Where the walker was then, or NaN if the plane is only a guess. */
  private final Vec3 measuredAt = new Vec3();

  /** The plane's normal. Every cast reads it, so it is kept at hand. */
  private double normalX;

  private double normalY;
  private double normalZ;

  /** How far along the normal the piece reaches, and the walker's position when it touches that. */
  private double top;

  private double level;

  /** Returns a vector's part along the plane's normal. */
  double along(Vec3 vector) {
    return normalX * vector.x + normalY * vector.y + normalZ * vector.z;
  }

  double clearance(Vec3 position) {
    return along(position) - level;
  }

  /** Returns how far a point is in front of the piece. */
  double height(Vec3 point) {
    return along(point) - top;
  }

  boolean isMeasuredAt(Vec3 position) {
    return position.x == measuredAt.x && position.y == measuredAt.y && position.z == measuredAt.z;
  }

  /** Makes the plane exact for a position, and returns the distance there. */
  double measure(ConvexPair pair, Solid walker, Vec3 position) {
    if (!isMeasuredAt(position)) {
      walker.position.set(position);
      var _ = pair.measure(piece, walker, Probe.FAR, gap);
      setNormal(gap.normal.x, gap.normal.y, gap.normal.z);
      top = along(gap.onA);
      level = along(position) - gap.distance;
      measuredAt.set(position);
    }
    return gap.distance;
  }

  /** Takes a piece, and guesses its normal cheaply. {@link #settle} must follow. */
  void set(Solid given, Solid walker) {
    piece.set(given);
    measuredAt.x = Double.NaN;
    if (given.kind == Kind.TRIANGLE) {
      guessFromSides(walker);
    } else {
      guessFromBounds(walker);
    }
  }

  /**
   * Puts the plane against the piece. This is slow to finish, so it is done for all obstacles in a
   * loop of its own.
   */
  void settle(Solid walker) {
    double scale = 1 / Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ);
    if (piece.kind == Kind.TRIANGLE) {
      top = scale * Math.max(along(piece.a), Math.max(along(piece.b), along(piece.c)));
    }
    level = top + scale * walker.reach(normalX, normalY, normalZ) + walker.rounding;
    setNormal(normalX * scale, normalY * scale, normalZ * scale);
  }

  private void setNormal(double x, double y, double z) {
    normalX = x;
    normalY = y;
    normalZ = z;
  }

  /** Takes the face of the piece's bounds that the walker is farthest from. */
  private void guessFromBounds(Solid walker) {
    Vec3 centre = gap.onA;
    Vec3 half = gap.onB;
    piece.bound(centre, half);
    Vec3 position = walker.position;
    double x = Math.abs(position.x - centre.x) - half.x - walker.reach(1, 0, 0);
    double y = Math.abs(position.y - centre.y) - half.y - walker.reach(0, 1, 0);
    double z = Math.abs(position.z - centre.z) - half.z - walker.reach(0, 0, 1);
    int axis = x >= y && x >= z ? 0 : y >= z ? 1 : 2;
    double sign = Math.copySign(1.0, position.get(axis) - centre.get(axis));
    setNormal(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0);
    top = along(centre) + half.get(axis);
  }

  /**
   * Adds up the ways by which the walker's core is clear of a triangle's plane and of each edge.
   * That is the true normal over the face and beside an edge, and near it elsewhere. The arithmetic
   * is spelt out, since going through vectors would add a store and a load to each step.
   */
  private void guessFromSides(Solid walker) {
    Vec3 a = piece.a;
    Vec3 b = piece.b;
    Vec3 c = piece.c;
    double px = walker.position.x - a.x;
    double py = walker.position.y - a.y;
    double pz = walker.position.z - a.z;
    double ux = b.x - a.x;
    double uy = b.y - a.y;
    double uz = b.z - a.z;
    double vx = c.x - a.x;
    double vy = c.y - a.y;
    double vz = c.z - a.z;
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    // These point out over the edges u and v, and their sum points in over the third.
    double sx = uy * nz - uz * ny;
    double sy = uz * nx - ux * nz;
    double sz = ux * ny - uy * nx;
    double tx = ny * vz - nz * vy;
    double ty = nz * vx - nx * vz;
    double tz = nx * vy - ny * vx;
    double height = nx * px + ny * py + nz * pz;
    double pastU = sx * px + sy * py + sz * pz;
    double pastV = tx * px + ty * py + tz * pz;
    double pastW = -(nx * nx + ny * ny + nz * nz) - pastU - pastV;
    double n = Math.copySign(share(walker, Math.abs(height), nx, ny, nz), height);
    double w = share(walker, pastW, sx + tx, sy + ty, sz + tz);
    double s = share(walker, pastU, sx, sy, sz) - w;
    double t = share(walker, pastV, tx, ty, tz) - w;
    setNormal(n * nx + s * sx + t * tx, n * ny + s * sy + t * ty + LEAN, n * nz + s * sz + t * tz);
  }

  /** Returns the multiple of a plane's normal by which the core is clear of it, or zero. */
  private static double share(Solid walker, double height, double x, double y, double z) {
    double clear = height - walker.reach(x, y, z);
    return (clear + Math.abs(clear)) * (1 / (x * x + y * y + z * z + Double.MIN_NORMAL));
  }
}
