package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.store.Kind;

/**
 * Decides whether a solid that is deep in a triangle should leave over an edge. It should if that
 * is shorter and the surface ends or falls away there, as for a plank that lies over the top of a
 * wall. Over an inner edge it must not, since the next triangle is in the way.
 */
final class LedgeTest {
  private final ConvexPair pair;
  private final Pieces pieces;
  private final Search search = new Search();
  private final Solid edgePoint = new Solid();
  private final Touch byFace = new Touch();
  private final Touch byEdge = new Touch();
  private final Gap gap = new Gap();

  LedgeTest(ConvexPair pair, Pieces pieces) {
    this.pair = pair;
    this.pieces = pieces;
    edgePoint.setBox(0, 0, 0);
  }

  /** Takes a triangle of a whole, and the contact that the triangle's own normal gives. */
  boolean leavesByEdge(Solid whole, Solid triangle, Solid convex, Gap face, double slack) {
    if (!pair.measure(triangle, convex, 0, gap)
        || gap.depth() >= face.depth() - slack
        || Touch.areParallel(gap.normal, face.normal)) {
      return false;
    }
    byFace.start(face, true);
    byEdge.start(gap, false);
    edgePoint.position.set(gap.onA);
    search.setNear(slack);
    pieces.begin(whole, edgePoint, search);
    for (Solid next; (next = pieces.next(whole, edgePoint, search)) != null; ) {
      boolean fallsAway =
          next.kind == Kind.TRIANGLE && byEdge.covers(next, slack) && byFace.covers(next, slack);
      if (!fallsAway && pair.measure(next, edgePoint, slack, gap)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Says whether a contact by a triangle's edge runs into a neighbour that goes on from there in
   * the triangle's plane.
   */
  boolean runsInto(Solid neighbour, Touch edge, Gap face, double slack) {
    byFace.start(face, true);
    edgePoint.position.set(edge.gap.onA);
    return !edge.covers(neighbour, slack)
        && byFace.covers(neighbour, slack)
        && byFace.isLevelWith(neighbour, slack)
        && pair.measure(neighbour, edgePoint, slack, gap);
  }
}
