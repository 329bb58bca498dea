package dev.graze;

import dev.graze.internal.support.Limits;

/**
 * Says that more bounding boxes overlap than a tick accepts: 10,000,000 pairs plus 32 for each
 * body, and 90,000,000 at most. Nothing is lost: move, filter or remove bodies, and try again.
 */
public final class TooManyPairsException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  TooManyPairsException(int bodies) {
    super(
        "too many pairs: the bounding boxes of these "
            + bodies
            + " bodies overlap in more than "
            + Limits.maxPairs(bodies)
            + " pairs; are many of them on one spot?");
  }
}
