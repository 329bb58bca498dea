package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.support.Vec3;

/**
 * The rules for a block's hidden faces, which lie against solid neighbours. Face 2n is the lower on
 * axis n, and face 2n + 1 the upper.
 */
final class Seams {
  private static final int ALL_FACES = (1 << 6) - 1;

  /** A normal with a smaller part along an axis does not lean that way. */
  private static final double LEAN = 1e-4;

  private final Solid longA = new Solid();
  private final Solid longB = new Solid();
  private final Vec3 local = new Vec3();

  static int signOf(int face) {
    return face % 2 * 2 - 1;
  }

  static boolean isBuried(Solid piece) {
    return piece.hiddenFaces == ALL_FACES;
  }

  /** Says whether a normal from A to B leaves either through a hidden face. */
  boolean crossesSeam(Solid a, Solid b, Vec3 normal) {
    return leavesByHiddenFace(a, normal, 1) || leavesByHiddenFace(b, normal, -1);
  }

  /** Measures two touching pieces as if each went on through its hidden faces. */
  boolean measureAcross(ConvexPair pair, Solid a, Solid b, Gap out) {
    double length = 4 * (a.size + b.size);
    return pair.measure(lengthen(a, length, longA), lengthen(b, length, longB), 0, out);
  }

  private boolean leavesByHiddenFace(Solid piece, Vec3 normal, int sign) {
    if (piece.hiddenFaces == 0) {
      return false;
    }
    piece.basis.toLocal(normal, local);
    for (int face = 0; face < 6; face++) {
      if ((piece.hiddenFaces >> face & 1) != 0
          && sign * signOf(face) * local.get(face / 2) > LEAN) {
        return true;
      }
    }
    return false;
  }

  private Solid lengthen(Solid piece, double length, Solid spare) {
    if (piece.hiddenFaces == 0) {
      return piece;
    }
    spare.set(piece);
    local.set(0, 0, 0);
    for (int face = 0; face < 6; face++) {
      if ((piece.hiddenFaces >> face & 1) != 0) {
        int axis = face / 2;
        spare.half.setComponent(axis, spare.half.get(axis) + length / 2);
        local.setComponent(axis, local.get(axis) + signOf(face) * length / 2);
      }
    }
    piece.place(local.x, local.y, local.z, spare.position);
    return spare;
  }
}
