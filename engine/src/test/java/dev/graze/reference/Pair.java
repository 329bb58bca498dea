package dev.graze.reference;

/** Two handles or indices, ordered as the engine promises to order its results. */
public record Pair(long a, long b) implements Comparable<Pair> {
  /** The pair with the lower of the two first. */
  public static Pair sorted(long one, long other) {
    return new Pair(Math.min(one, other), Math.max(one, other));
  }

  @Override
  public int compareTo(Pair o) {
    return a != o.a ? Long.compare(a, o.a) : Long.compare(b, o.b);
  }
}
