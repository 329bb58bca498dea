package dev.graze;

import dev.graze.internal.support.Limits;
import dev.graze.internal.support.PairLimitException;

/**
 * Says that bodies are more crowded than the engine accepts. A tick accepts 10,000,000 overlapping
 * bounding boxes plus 32 for each body, up to 90,000,000, and as many contacts. Of any two bodies,
 * 262,144 pairs of triangles or children may touch. Nothing is lost: move, filter or remove bodies,
 * and try again.
 */
public final class TooManyPairsException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  TooManyPairsException(PairLimitException cause, int bodies) {
    super(
        cause.withinOnePair
            ? "too many pairs: more than "
                + Limits.MAX_TOUCHES
                + " pairs of triangles or children of two shapes touch; does one lie on a copy of itself?"
            : "too many pairs: the bounding boxes of these "
                + bodies
                + " bodies overlap in more than "
                + Limits.maxPairs(bodies)
                + " pairs; are many of them on one spot?");
  }
}
