package dev.graze.reference;

import dev.graze.Hits;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A copy of one result of a query. Two are equal only if all their numbers have the same bits. */
public record Hit(long body, double distance, double depth, Vec normal, Vec point) {
  /** Copies hits that have geometry, in their order. */
  public static List<Hit> readAll(Hits hits) {
    return IntStream.range(0, hits.size()).mapToObj(i -> read(hits, i)).toList();
  }

  /** Copies hits that are bare bodies, with zeros for the rest. */
  public static List<Hit> readBare(Hits hits) {
    return bodies(hits).stream().map(body -> new Hit(body, 0, 0, Vec.ZERO, Vec.ZERO)).toList();
  }

  /** Copies only the handles. */
  public static List<Long> bodies(Hits hits) {
    return IntStream.range(0, hits.size()).mapToObj(hits::body).toList();
  }

  private static Hit read(Hits hits, int i) {
    return new Hit(
        hits.body(i),
        hits.distance(i),
        hits.depth(i),
        Vec.of(new Vector3d(hits.normal(i, new Vector3f()))),
        Vec.of(hits.point(i, new Vector3d())));
  }
}
