package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.ManifoldClipper;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;
import dev.graze.shape.Compound;
import org.jspecify.annotations.Nullable;

/**
 * Finds a contact for each touching piece of two solids, merges those in one plane, and drops those
 * of inner edges.
 *
 * <p>An edge is inner if it lies in or behind the plane of a firmer or deeper contact: once the
 * body has cleared that plane, it has cleared the edge. This needs no adjacency, so it holds for
 * unwelded triangles and T-junctions too.
 */
final class ContactFinder {
  /**
   * A contact is compared with this many of the strongest, and as many just before it, which
   * include those in its own plane. That keeps thousands of contacts from costing their square.
   */
  private static final int WINDOW = 32;

  private final ConvexPair pair;
  private final Pieces outer;
  private final Pieces inner;
  private final Search search = new Search();
  private final FaceTest faceTest = new FaceTest();
  private final ManifoldClipper clipper = new ManifoldClipper();
  private final Touches touches = new Touches();
  private final Solid triangle = new Solid();
  private final Gap gap = new Gap();
  private final Gap plane = new Gap();
  private final TriangleList deep = new TriangleList();
  private final TriangleList waiting = new TriangleList();
  private final LedgeTest ledgeTest;
  private final BlockContacts blocks;
  private boolean manifolds;
  private double slack;

  ContactFinder(ConvexPair pair, Pieces outer, Pieces inner) {
    this.pair = pair;
    this.outer = outer;
    this.inner = inner;
    ledgeTest = new LedgeTest(pair, inner);
    blocks = new BlockContacts(pair, inner, search, touches);
    search.marksSeams = true;
  }

  /** Says whether to list one solid's pieces, and look each up in the other, or the reverse. */
  static boolean isOuter(Solid one, Solid other) {
    int rank = rank(one) - rank(other);
    return rank < 0 || (rank == 0 && (Kind.isConvex(one.kind) || one.size <= other.size));
  }

  private static int rank(Solid solid) {
    if (Kind.isConvex(solid.kind)) {
      return 0;
    }
    if (solid.shape() instanceof Compound compound && compound.isSolid()) {
      return 1;
    }
    return solid.kind == Kind.VOXELS ? 3 : 2;
  }

  Touches touches() {
    return touches;
  }

  Touches find(Solid a, Solid b, boolean withManifolds) {
    manifolds = withManifolds;
    slack = 4 * ConvexPair.slack(a, b);
    touches.clear();
    if (Kind.isConvex(a.kind) && Kind.isConvex(b.kind)) {
      addIfTouching(a, b);
    } else if (isOuter(b, a)) {
      findPieces(a, b);
    } else {
      findPieces(b, a);
      for (int i = 0; i < touches.size(); i++) {
        touches.get(i).gap.flip();
      }
    }
    for (int i = 0; manifolds && i < touches.size(); i++) {
      clipper.complete(touches.get(i).manifold, touches.get(i).gap, slack);
    }
    touches.sortByParts();
    return touches;
  }

  private void findPieces(Solid a, Solid b) {
    search.setNear(0);
    faceTest.setBody(b);
    blocks.begin();
    outer.begin(b, a, search);
    for (Solid piece; (piece = outer.next(b, a, search)) != null; ) {
      int first = touches.size();
      deep.clear();
      waiting.clear();
      addFaces(a, piece);
      addDeepFaces(a, piece);
      int firstEdge = touches.size();
      addEdges(piece, first);
      for (int i = firstEdge; i < touches.size(); i++) {
        straightenAtFoot(touches.get(i), piece, first);
        straightenAtSeam(touches.get(i), piece, first);
      }
      reduce(first, false, false);
      blocks.settleSeams(a, piece, first, slack);
    }
    blocks.finish();
    if (!Kind.isConvex(b.kind)) {
      reduce(0, true, b.kind == Kind.COMPOUND);
    }
  }

  /** Adds the contacts that need no search, and sets aside the triangles that do. */
  private void addFaces(Solid whole, Solid convex) {
    inner.begin(whole, convex, search);
    for (Solid piece; (piece = inner.next(whole, convex, search)) != null; ) {
      if (piece.kind != Kind.TRIANGLE) {
        addIfTouching(piece, convex);
        continue;
      }
      int outcome = piece.isBeside ? FaceTest.BESIDE_FACE : faceTest.test(piece, convex, gap);
      if (outcome == FaceTest.FACE) {
        add(piece, convex, true);
      } else if (outcome != FaceTest.APART) {
        (outcome == FaceTest.DEEP_IN_FACE ? deep : waiting).add(piece);
      }
    }
  }

  private void addDeepFaces(Solid whole, Solid convex) {
    for (int i = 0; i < deep.size(); i++) {
      deep.get(i, triangle);
      var _ = faceTest.test(triangle, convex, gap);
      if (ledgeTest.leavesByEdge(whole, triangle, convex, gap, slack)) {
        waiting.add(triangle);
      } else {
        add(triangle, convex, true);
      }
    }
  }

  private void addEdges(Solid convex, int first) {
    for (int i = 0; i < waiting.size(); i++) {
      waiting.get(i, triangle);
      Touch cover = findCover(first);
      if (cover == null) {
        addSearched(convex, i);
      } else if (manifolds && cover.isLevelWith(triangle, slack)) {
        clipper.extend(cover.manifold, triangle, convex, cover.gap);
      }
    }
  }

  /**
   * Adds the contact of the waiting triangle, if it touches. A search finds a face's normal only
   * roughly, and may put another triangle on either side, so there the plane has the last word.
   */
  private void addSearched(Solid convex, int source) {
    if (!pair.measure(triangle, convex, 0, gap)) {
      return;
    }
    if (faceTest.isNearNormalOf(triangle, gap.normal)
        && faceTest.test(triangle, convex, plane) == FaceTest.BESIDE_FACE) {
      if (plane.normal.dot(gap.normal) > 0 && plane.distance >= gap.distance - slack) {
        gap.normal.set(plane.normal);
        gap.distance = plane.distance;
      } else if (plane.normal.dot(gap.normal) < 0 && convex.kind == Kind.TRIANGLE) {
        gap.set(plane);
      }
    }
    add(triangle, convex, isFirm(triangle, convex));
    touches.get(touches.size() - 1).source = source;
  }

  /**
   * A body that is sunk in a floor may touch a wall by the edge at its foot, and be pushed down by
   * it. That edge counts as inner, but clearing the floor will not clear the wall. So the contact
   * then takes the wall's own normal, unless that would make it far deeper.
   */
  private void straightenAtFoot(Touch edge, Solid convex, int first) {
    for (int i = first; !edge.isFirm && i < Math.min(touches.size(), first + WINDOW); i++) {
      Touch floor = touches.get(i);
      if (floor.isFirm
          && floor.gap.normal.dot(edge.gap.normal) < 0
          && floor.hides(edge, 0, slack)) {
        waiting.get(edge.source, triangle);
        if (faceTest.isSteep(triangle, floor.gap.normal)
            && faceTest.test(triangle, convex, gap) == FaceTest.BESIDE_FACE
            && gap.depth() <= 2 * (edge.gap.depth() + floor.gap.depth())) {
          edge.start(gap, true);
          extendManifold(edge, triangle, convex);
        }
      }
    }
  }

  /**
   * A body that is deepest past the end of a wall gets no contact from the wall's plane, which
   * would have hidden its inner edges. So a sharp one that is caught on such an edge takes the
   * wall's normal too.
   */
  private void straightenAtSeam(Touch edge, Solid convex, int first) {
    if (edge.isFirm || convex.rounding > 0 || convex.kind == Kind.TRIANGLE) {
      return;
    }
    for (int i = first; i < Math.min(touches.size(), first + WINDOW); i++) {
      if (touches.get(i).isFirm && touches.get(i).hides(edge, 0, slack)) {
        return;
      }
    }
    waiting.get(edge.source, triangle);
    if (faceTest.test(triangle, convex, plane) != FaceTest.BESIDE_FACE
        || plane.depth() > 2 * edge.gap.depth()) {
      return;
    }
    for (int i = 0; i < Math.min(waiting.size(), WINDOW) && !edge.isFirm; i++) {
      waiting.get(i, triangle);
      if (ledgeTest.runsInto(triangle, edge, plane, slack)) {
        waiting.get(edge.source, triangle);
        edge.start(plane, true);
        extendManifold(edge, triangle, convex);
      }
    }
  }

  private @Nullable Touch findCover(int first) {
    for (int i = first; i < Math.min(touches.size(), first + WINDOW); i++) {
      if (touches.get(i).isFirm && touches.get(i).covers(triangle, slack)) {
        return touches.get(i);
      }
    }
    return null;
  }

  private void addIfTouching(Solid a, Solid b) {
    if ((a.hiddenFaces | b.hiddenFaces) == 0
        ? pair.measure(a, b, 0, gap)
        : blocks.touchOpenly(a, b, gap)) {
      add(a, b, isFirm(a, b));
    }
  }

  private boolean isFirm(Solid a, Solid b) {
    boolean solids = a.kind != Kind.TRIANGLE && b.kind != Kind.TRIANGLE;
    return solids || faceTest.isNormalOf(a, gap.normal) || faceTest.isNormalOf(b, gap.normal);
  }

  private void add(Solid a, Solid b, boolean firm) {
    Touch touch = touches.add(gap, firm);
    if (!firm && a.kind == Kind.TRIANGLE) {
      touch.setFeature(0, a, slack);
    }
    if (!firm && b.kind == Kind.TRIANGLE) {
      touch.setFeature(1, b, slack);
    }
    extendManifold(touch, a, b);
  }

  private void extendManifold(Touch touch, Solid a, Solid b) {
    if (manifolds) {
      clipper.extend(touch.manifold, a, b, touch.gap);
    }
  }

  /**
   * Merges and drops among the contacts from one on, by A's planes and perhaps by B's as well. One
   * of B's children may clear a plane while another is still caught on an edge behind it.
   */
  private void reduce(int first, boolean bothSides, boolean hasChildren) {
    if (touches.size() - first < 2) {
      return;
    }
    touches.sortByStrength(first);
    for (int i = first + 1; i < touches.size(); i++) {
      Touch touch = touches.get(i);
      for (int j = first;
          j < i && touch.isKept;
          j = j + 1 == first + WINDOW ? Math.max(j + 1, i - WINDOW) : j + 1) {
        Touch stronger = touches.get(j);
        if (stronger.isKept
            && (stronger.sharesPlane(touch, 0, slack)
                || (bothSides && stronger.sharesPlane(touch, 1, slack)))) {
          touch.isKept = false;
          if (manifolds) {
            clipper.merge(stronger.manifold, stronger.gap, touch.manifold, touch.gap, slack);
          }
        } else if ((!hasChildren || stronger.gap.partB == touch.gap.partB)
            && (stronger.hides(touch, 0, slack)
                || (bothSides && stronger.hides(touch, 1, slack)))) {
          touch.isKept = false;
        }
      }
    }
    touches.compact(first);
  }
}
