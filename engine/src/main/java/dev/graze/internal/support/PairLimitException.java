package dev.graze.internal.support;

/** Stops a search that has found too much. The public API turns it into its own exception. */
public final class PairLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Whether it was the pieces of a single pair of bodies that were too many. */
  public final boolean withinOnePair;

  public PairLimitException(boolean withinOnePair) {
    super(null, null, false, false);
    this.withinOnePair = withinOnePair;
  }
}
