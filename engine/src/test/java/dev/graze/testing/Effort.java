package dev.graze.testing;

/** Lets {@code -Dgraze.effort=50} turn the random tests into a long search. */
public final class Effort {
  private static final int FACTOR = Integer.getInteger("graze.effort", 1);

  private Effort() {}

  /** How many rounds to run of a test that usually runs this many. */
  public static int rounds(int usual) {
    return FACTOR * usual;
  }
}
