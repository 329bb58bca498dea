package dev.graze.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one query means for one body. From that, it judges a whole answer by brute force. */
public interface QueryRule {
  /**
   * The distances at which a body may be reported. One that may be left out has an infinite {@code
   * most}, and one that must be left out has an infinite {@code least} too.
   */
  record Window(double least, double most) {
    static final Window MISS = new Window(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** For a query without distances, and a body that is this deep in its region. */
    static Window ofDepth(double depth, double tolerance) {
      return depth < -tolerance
          ? MISS
          : new Window(0, depth > tolerance ? 0 : Double.POSITIVE_INFINITY);
    }
  }

  Window window(Solid body);

  /** What is wrong with the depth, normal and point of a hit whose distance is right. */
  default List<String> geometryFaults(Solid body, Hit hit) {
    return List.of();
  }

  /** What is wrong with an answer that should be the first {@code wanted} hits on some bodies. */
  default List<String> faults(List<Body> bodies, int wanted, List<Hit> hits) {
    List<String> faults = new ArrayList<>();
    Map<Long, Hit> unexplained = new HashMap<>();
    hits.forEach(hit -> unexplained.put(hit.body(), hit));
    var order = Comparator.comparingDouble(Hit::distance).thenComparingLong(Hit::body);
    if (hits.size() > wanted
        || hits.size() > unexplained.size()
        || !hits.equals(hits.stream().sorted(order).toList())) {
      faults.add("too many, repeated or out of order: " + hits);
    }
    double horizon = hits.size() < wanted ? Double.POSITIVE_INFINITY : hits.getLast().distance();
    for (Body body : bodies) {
      Window window = window(body.solid());
      Hit hit = unexplained.remove(body.handle());
      if (hit == null) {
        if (window.most() < horizon) {
          faults.add("missed " + body + " at " + window);
        }
      } else if (hit.distance() >= window.least() && hit.distance() <= window.most()) {
        geometryFaults(body.solid(), hit)
            .forEach(fault -> faults.add(fault + " in " + hit + " of " + body));
      } else {
        faults.add(hit + " is outside " + window + " of " + body);
      }
    }
    unexplained.values().forEach(hit -> faults.add(hit + " is of no eligible body"));
    return faults;
  }
}
