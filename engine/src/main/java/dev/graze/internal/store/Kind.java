package dev.graze.internal.store;

/** The kinds of shape, as the bytes in {@link Bodies#kinds}. */
public final class Kind {
  public static final byte SPHERE = 0;
  public static final byte BOX = 1;

  private Kind() {}
}
