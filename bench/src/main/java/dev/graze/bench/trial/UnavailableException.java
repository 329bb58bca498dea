package dev.graze.bench.trial;

/** Says why a peer, or a whole row, cannot run on this machine. */
public final class UnavailableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a reason that reads well after "skipped: ". */
  public UnavailableException(String reason) {
    super(reason);
  }
}
