package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;

/**
 * The contacts of blocks that have hidden faces. One whose normal crosses such a seam is set aside.
 * Mostly the block then turns out to lie behind another contact's plane. If not, the body is sunk
 * so deep that it must leave by one of the block's open faces.
 */
final class BlockContacts {
  /** Each round adds a plane, and a body has few ways out. */
  private static final int MAX_ROUNDS = 6;

  private final ConvexPair pair;
  private final Pieces pieces;
  private final Search search;
  private final Touches touches;
  private final Seams seams = new Seams();
  private final Gap gap = new Gap();
  private final Gap shallowest = new Gap();

  /** Stands in if nothing else gives a contact, as for a body that is wholly buried. */
  private final Gap lastResort = new Gap();

  private boolean hasLastResort;
  private boolean anySetAside;

  BlockContacts(ConvexPair pair, Pieces pieces, Search search, Touches touches) {
    this.pair = pair;
    this.pieces = pieces;
    this.search = search;
    this.touches = touches;
  }

  void begin() {
    hasLastResort = false;
    anySetAside = false;
  }

  /** Says whether two pieces touch with a normal that crosses no seam. */
  boolean touchOpenly(Solid a, Solid b, Gap out) {
    boolean buried = Seams.isBuried(a) || Seams.isBuried(b);
    if ((buried && hasLastResort) || !pair.measure(a, b, 0, out)) {
      return false;
    }
    if (!seams.crossesSeam(a, b, out.normal)) {
      return true;
    }
    if (!hasLastResort) {
      lastResort.set(out);
      hasLastResort = true;
    }
    anySetAside |= !buried;
    return false;
  }

  /** Adds what one convex piece needs beyond its contacts so far, which are those from one on. */
  void settleSeams(Solid whole, Solid convex, int first, double slack) {
    for (int round = 0; anySetAside && round < MAX_ROUNDS; round++) {
      anySetAside = findShallowest(whole, convex, first, slack);
      if (anySetAside) {
        touches.add(shallowest, true);
      }
    }
    anySetAside = false;
  }

  void finish() {
    if (hasLastResort && touches.size() == 0) {
      touches.add(lastResort, true);
    }
  }

  private boolean findShallowest(Solid whole, Solid convex, int first, double slack) {
    boolean found = false;
    pieces.begin(whole, convex, search);
    for (Solid piece; (piece = pieces.next(whole, convex, search)) != null; ) {
      if ((piece.hiddenFaces | convex.hiddenFaces) != 0
          && !Seams.isBuried(piece)
          && !touches.cover(first, piece, 0, slack)
          && pair.overlap(piece, convex)
          && seams.measureAcross(pair, piece, convex, gap)
          && (!found || gap.distance > shallowest.distance)) {
        shallowest.set(gap);
        found = true;
      }
    }
    return found;
  }
}
