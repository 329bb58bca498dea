package dev.graze.internal.support;

/** The middle step of a counting sort. */
public final class Counts {
  private Counts() {}

  /** Replaces each count by the sum of those before it, and returns the total. */
  public static int toOffsets(int[] counts, int length) {
    int offset = 0;
    for (int i = 0; i < length; i++) {
      int count = counts[i];
      counts[i] = offset;
      offset += count;
    }
    return offset;
  }
}
