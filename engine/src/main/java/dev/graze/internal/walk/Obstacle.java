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
  final Solid piece = new Solid();
  long handle;
  long userData;

  /** From the piece to the walker. Its points are those of the last {@link #measure}. */
  final Gap gap = new Gap();

  /** Where the walker was then, or NaN if the plane is only a guess. */
  private final Vec3 measuredAt = new Vec3();

  /** The piece's bounds. */
  private final Vec3 centre = new Vec3();

  private final Vec3 half = new Vec3();
  private double level;

  double clearance(Vec3 position) {
    return gap.normal.dot(position) - level;
  }

  boolean isMeasuredAt(Vec3 position) {
    return position.x == measuredAt.x && position.y == measuredAt.y && position.z == measuredAt.z;
  }

  /** Makes the plane exact for a position, and returns the distance there. */
  double measure(ConvexPair pair, Solid walker, Vec3 position) {
    if (!isMeasuredAt(position)) {
      walker.position.set(position);
      var _ = pair.measure(piece, walker, Probe.FAR, gap);
      level = gap.normal.dot(position) - gap.distance;
      measuredAt.set(position);
    }
    return gap.distance;
  }

  /** Says whether the piece's bounds are clear of a box, along the world's axes. */
  boolean misses(Vec3 boxCentre, Vec3 boxHalf) {
    return Math.abs(boxCentre.x - centre.x) > boxHalf.x + half.x
        || Math.abs(boxCentre.z - centre.z) > boxHalf.z + half.z
        || Math.abs(boxCentre.y - centre.y) > boxHalf.y + half.y;
  }

  /** Takes a piece, with a plane that costs little: one of its bounds, or a triangle's own. */
  void set(Solid given, Solid walker, Vec3 walkerHalf) {
    piece.set(given);
    measuredAt.x = Double.NaN;
    given.bound(centre, half);
    Vec3 position = walker.position;
    Vec3 normal = gap.normal;
    double x = Math.abs(position.x - centre.x) - half.x - walkerHalf.x;
    double y = Math.abs(position.y - centre.y) - half.y - walkerHalf.y;
    double z = Math.abs(position.z - centre.z) - half.z - walkerHalf.z;
    double apart = Math.max(x, Math.max(y, z));
    if (apart <= 0 && given.kind == Kind.TRIANGLE) {
      guessFace(walker);
      return;
    }
    normal.set(
        apart == x ? Math.copySign(1.0, position.x - centre.x) : 0,
        apart != x && apart == y ? Math.copySign(1.0, position.y - centre.y) : 0,
        apart != x && apart != y ? Math.copySign(1.0, position.z - centre.z) : 0);
    level = normal.dot(position) - apart;
  }

  private void guessFace(Solid walker) {
    Vec3 normal = gap.normal;
    Vec3 spare = gap.onB;
    spare.setDifference(piece.b, piece.a);
    normal.setDifference(piece.c, piece.a);
    normal.setCross(spare, normal);
    spare.setDifference(walker.position, piece.a);
    normal.scale(Math.copySign(1.0, normal.dot(spare)));
    normal.normalise();
    walker.support(normal, -1, spare);
    // A sliver's normal is rough, so its corners need not be level.
    double top = Math.max(normal.dot(piece.a), Math.max(normal.dot(piece.b), normal.dot(piece.c)));
    level = normal.dot(walker.position) - (normal.dot(spare) - top - walker.rounding);
  }
}
