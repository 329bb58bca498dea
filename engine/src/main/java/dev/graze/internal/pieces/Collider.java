package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexCast;
import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;

/**
 * One thread's tests of any solid against any other, piece against piece where they are not convex.
 */
public final class Collider {
  private static final int OVERLAP = 0;
  private static final int DISTANCE = 1;
  private static final int CAST = 2;

  private final ConvexPair pair;
  private final ConvexCast caster;
  private final ContactFinder contacts;
  private final MeshOverlap meshes;
  private final MeshRay meshRays;
  private final Pieces outer = new Pieces();
  private final Pieces inner = new Pieces();
  private final Search outerSearch = new Search();
  private final Search innerSearch = new Search();
  private final Gap trial = new Gap();
  private final Seams seams = new Seams();

  /** Whether a cast is to pass the pieces that the last {@link #contacts} dealt with. */
  private boolean passesContacts;

  /** Which solid is then slid over: 0 for A and 1 for B. */
  private int surfaceSide;

  private double slack;

  /** The precision is one of {@link ConvexPair}'s. */
  public Collider(double precision) {
    pair = new ConvexPair(precision);
    caster = new ConvexCast(pair);
    meshes = new MeshOverlap(pair);
    meshRays = new MeshRay(caster);
    contacts = new ContactFinder(pair, outer, inner);
  }

  public boolean overlap(Solid a, Solid b) {
    if (areConvex(a, b)) {
      return pair.overlap(a, b);
    }
    if (a.kind == Kind.MESH && b.kind == Kind.MESH) {
      return meshes.test(a, b);
    }
    outerSearch.setNear(0);
    innerSearch.setNear(0);
    return searchPieces(OVERLAP, a, b, trial.normal, trial);
  }

  /**
   * Finds the closest points of two solids, unless they are more than a distance apart. If solids
   * that are not convex overlap, the gap is that of any two pieces that do.
   */
  public boolean distance(Solid a, Solid b, double within, Gap out) {
    if (areConvex(a, b)) {
      return pair.findClosest(a, b, within, out);
    }
    outerSearch.setNear(within);
    innerSearch.setNear(within);
    return searchPieces(DISTANCE, a, b, trial.normal, out);
  }

  /**
   * Moves B toward A, as {@link ConvexCast#cast} does. A point that starts in contact hits where it
   * is, with a normal against its motion.
   */
  public boolean cast(Solid a, Solid b, Vec3 direction, double limit, Gap out) {
    boolean isRayAtMesh = a.kind == Kind.MESH && b.isPoint();
    boolean hit =
        isRayAtMesh
            ? meshRays.cast(a, b, direction, limit, out)
            : sweep(a, b, direction, limit, out);
    if (hit && out.distance == 0 && b.isPoint()) {
      out.normal.setScaled(direction, -1);
      out.onA.set(b.position);
      out.onB.set(b.position);
    }
    return hit;
  }

  /**
   * Casts two solids whose {@link #contacts} were the last to be found, and ignores the pieces in
   * or behind the planes of those. A body that slides over a floor thus still meets a wall of the
   * same mesh.
   */
  public boolean castPastContacts(Solid a, Solid b, Vec3 direction, double limit, Gap out) {
    passesContacts = true;
    surfaceSide = ContactFinder.isOuter(b, a) ? 0 : 1;
    try {
      return !areConvex(a, b) && sweep(a, b, direction, limit, out);
    } finally {
      passesContacts = false;
    }
  }

  private boolean sweep(Solid a, Solid b, Vec3 direction, double limit, Gap out) {
    if (areConvex(a, b)) {
      return caster.cast(a, b, direction, limit, out);
    }
    double sign = ContactFinder.isOuter(b, a) ? 1 : -1;
    slack = 4 * ConvexPair.slack(a, b);
    outerSearch.setPath(direction, -sign, limit);
    innerSearch.setPath(direction, sign, limit);
    if (!searchPieces(CAST, a, b, direction, out)) {
      return false;
    }
    // One triangle alone may give an inner edge's normal.
    if (out.distance == 0 && !b.isPoint() && contacts.find(a, b, false).size() > 0) {
      out.set(contacts.touches().deepest().gap);
      out.distance = 0;
    }
    return true;
  }

  /** Returns the contacts of two solids, in the order of their parts, until the next call. */
  public Touches contacts(Solid a, Solid b, boolean manifolds) {
    return contacts.find(a, b, manifolds);
  }

  private static boolean areConvex(Solid a, Solid b) {
    return Kind.isConvex(a.kind) && Kind.isConvex(b.kind);
  }

  /**
   * Runs a test on each two pieces that may pass it, keeps the nearest result, and says if any did.
   */
  private boolean searchPieces(int test, Solid a, Solid b, Vec3 direction, Gap best) {
    boolean outerIsB = ContactFinder.isOuter(b, a);
    Solid first = outerIsB ? b : a;
    Solid second = outerIsB ? a : b;
    boolean found = false;
    outerSearch.marksSeams = test == CAST;
    innerSearch.marksSeams = test == CAST;
    outer.begin(first, second, outerSearch);
    for (Solid one; (one = outer.next(first, second, outerSearch)) != null; ) {
      inner.begin(second, one, innerSearch);
      for (Solid two; (two = inner.next(second, one, innerSearch)) != null; ) {
        if (passes(test, outerIsB ? two : one, outerIsB ? one : two, direction)
            && (!found || trial.isBefore(best))) {
          found = true;
          best.set(trial);
          if (test == OVERLAP || best.distance <= 0) {
            return true;
          }
          outerSearch.bound = best.distance;
          innerSearch.bound = best.distance;
        }
      }
    }
    return found;
  }

  private boolean passes(int test, Solid a, Solid b, Vec3 direction) {
    return switch (test) {
      case OVERLAP -> pair.overlap(a, b);
      case DISTANCE -> pair.findClosest(a, b, innerSearch.bound, trial);
      default -> castPiece(a, b, direction);
    };
  }

  private boolean castPiece(Solid a, Solid b, Vec3 direction) {
    if (passesContacts
        && contacts.touches().cover(0, surfaceSide == 0 ? a : b, surfaceSide, slack)) {
      return false;
    }
    if (!caster.cast(a, b, direction, innerSearch.bound, trial)) {
      return false;
    }
    if (trial.distance > 0 && seams.crossesSeam(a, b, trial.normal)) {
      // The neighbour is hit just as soon, and has the better normal.
      trial.distance += slack;
    }
    return trial.distance > 0 || !passesContacts;
  }
}
