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

  /**
   * Takes the best of a few planes that cost little: across the walker's axes, or a triangle's own.
   */
  void guess(Solid walker, Vec3 centre, Vec3 half) {
    piece.boundIn(walker, centre, half);
    double roundings = piece.rounding + walker.rounding;
    double best = Double.NEGATIVE_INFINITY;
    int bestAxis = 0;
    for (int axis = 0; axis < 3; axis++) {
      double apart =
          Math.abs(centre.get(axis)) - half.get(axis) - walker.half.get(axis) - roundings;
      bestAxis = apart > best ? axis : bestAxis;
      best = apart > best ? apart : best;
    }
    half.set(0, 0, 0);
    half.setComponent(bestAxis, -Math.copySign(1.0, centre.get(bestAxis)));
    walker.basis.toOuter(half, gap.normal);
    if (piece.kind == Kind.TRIANGLE) {
      centre.setDifference(piece.b, piece.a);
      half.setDifference(piece.c, piece.a);
      half.setCross(centre, half);
      centre.setDifference(walker.position, piece.a);
      half.scale(Math.copySign(1.0, half.dot(centre)));
      half.normalise();
      walker.support(half, -1, centre);
      // A sliver's normal is rough, so its corners need not be level.
      double top = Math.max(half.dot(piece.a), Math.max(half.dot(piece.b), half.dot(piece.c)));
      double apart = half.dot(centre) - top - roundings;
      if (apart > best) {
        best = apart;
        gap.normal.set(half);
      }
    }
    level = gap.normal.dot(walker.position) - best;
    measuredAt.x = Double.NaN;
  }
}
