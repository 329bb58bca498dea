package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.ManifoldClipper;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;
import java.util.Arrays;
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

  /** A waiting triangle's doubles: its corners, then its part. */
  private static final int WAITING = 10;

  private final ConvexPair pair;
  private final Pieces outer;
  private final Pieces inner;
  private final Search search = new Search();
  private final FaceTest faceTest = new FaceTest();
  private final ManifoldClipper clipper = new ManifoldClipper();
  private final Touches touches = new Touches();
  private final Solid triangle = new Solid();
  private final Gap gap = new Gap();
  private double[] waiting = new double[256 * WAITING];
  private int waitingSize;
  private boolean manifolds;
  private double slack;

  ContactFinder(ConvexPair pair, Pieces outer, Pieces inner) {
    this.pair = pair;
    this.outer = outer;
    this.inner = inner;
  }

  /** Says whether to list one solid's pieces, and look each up in the other, or the reverse. */
  static boolean isOuter(Solid one, Solid other) {
    int rank = rank(one) - rank(other);
    return rank < 0 || (rank == 0 && (Kind.isConvex(one.kind) || one.size <= other.size));
  }

  private static int rank(Solid solid) {
    return Kind.isConvex(solid.kind) ? 0 : solid.kind == Kind.COMPOUND ? 1 : 2;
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
    outer.begin(b, a, search);
    for (Solid piece; (piece = outer.next(b, a, search)) != null; ) {
      int first = touches.size();
      waitingSize = 0;
      addFaces(a, piece);
      addEdges(piece, first);
      reduce(first, false);
    }
    if (rank(b) == 2) {
      reduce(0, true);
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
      int outcome = faceTest.test(piece, convex, gap);
      if (outcome == FaceTest.FACE) {
        add(piece, convex, true);
      } else if (outcome == FaceTest.UNDECIDED) {
        setAside(piece);
      }
    }
  }

  private void setAside(Solid piece) {
    if (waitingSize == waiting.length) {
      waiting = Arrays.copyOf(waiting, 2 * waitingSize);
    }
    piece.a.store(waiting, waitingSize);
    piece.b.store(waiting, waitingSize + 3);
    piece.c.store(waiting, waitingSize + 6);
    waiting[waitingSize + 9] = piece.part;
    waitingSize += WAITING;
  }

  private void addEdges(Solid convex, int first) {
    for (int at = 0; at < waitingSize; at += WAITING) {
      triangle.a.load(waiting, at);
      triangle.b.load(waiting, at + 3);
      triangle.c.load(waiting, at + 6);
      triangle.setTriangle((int) waiting[at + 9]);
      Touch cover = findCover(first);
      if (cover == null) {
        addIfTouching(triangle, convex);
      } else if (manifolds && cover.isLevelWith(triangle, slack)) {
        clipper.extend(cover.manifold, triangle, convex, cover.gap);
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
    if (pair.measure(a, b, 0, gap)) {
      boolean solids = a.kind != Kind.TRIANGLE && b.kind != Kind.TRIANGLE;
      add(a, b, solids || faceTest.isNormalOf(a, gap.normal) || faceTest.isNormalOf(b, gap.normal));
    }
  }

  private void add(Solid a, Solid b, boolean firm) {
    Touch touch = touches.add(gap, firm);
    if (!firm && a.kind == Kind.TRIANGLE) {
      touch.setFeature(0, a, slack);
    }
    if (!firm && b.kind == Kind.TRIANGLE) {
      touch.setFeature(1, b, slack);
    }
    if (manifolds) {
      clipper.extend(touch.manifold, a, b, gap);
    }
  }

  /** Merges and drops among the contacts from one on, by A's planes and perhaps by B's as well. */
  private void reduce(int first, boolean bothSides) {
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
          if (touch.manifold.size() > 0) {
            clipper.merge(stronger.manifold, touch.manifold, stronger.gap, slack);
          }
        } else if (stronger.hides(touch, 0, slack)
            || (bothSides && stronger.hides(touch, 1, slack))) {
          touch.isKept = false;
        }
      }
    }
    touches.compact(first);
  }
}
