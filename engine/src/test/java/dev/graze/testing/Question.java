package dev.graze.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.Query;
import dev.graze.reference.Body;
import dev.graze.reference.Hit;
import dev.graze.reference.QueryRule;
import java.util.List;
import java.util.function.Function;

/**
 * One call of a query, with the rule that judges its answer.
 *
 * @param wanted how many hits it asks for at most
 */
public record Question(QueryRule rule, int wanted, Function<Query, List<Hit>> call) {
  public List<Hit> ask(Query query) {
    return call.apply(query);
  }

  /** Asks, holds the answer against every body that the query may find, and returns it. */
  public List<Hit> check(Query query, List<Body> eligible) {
    List<Hit> hits = ask(query);
    assertThat(rule.faults(eligible, wanted, hits)).as(rule::toString).isEmpty();
    return hits;
  }
}
