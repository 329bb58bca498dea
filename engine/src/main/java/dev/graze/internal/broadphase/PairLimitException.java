package dev.graze.internal.broadphase;

/** Stops a search that has found too many pairs. The public API turns it into its own exception. */
public final class PairLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public PairLimitException() {
    super(null, null, false, false);
  }
}
