package dev.graze.reference;

import dev.graze.BodyPairs;
import java.util.List;
import java.util.stream.IntStream;

/** Two handles or indices, ordered as the engine promises to order its results. */
public record Pair(long a, long b) implements Comparable<Pair> {
  /** The pair with the lower of the two first. */
  public static Pair sorted(long one, long other) {
    return new Pair(Math.min(one, other), Math.max(one, other));
  }

  /** Copies the engine's contacts or events, in their order. */
  public static List<Pair> readAll(BodyPairs pairs) {
    return IntStream.range(0, pairs.size())
        .mapToObj(i -> new Pair(pairs.a(i), pairs.b(i)))
        .toList();
  }

  @Override
  public int compareTo(Pair o) {
    return a != o.a ? Long.compare(a, o.a) : Long.compare(b, o.b);
  }
}
