package dev.graze.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.graze.testing.AnyWidth;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The judge must object to each way in which a list of contacts can be wrong. */
@AnyWidth
class SceneJudgeTest {
  /** Unit balls 1.5 apart in a row, the last two static. */
  private static final List<Body> ROW = List.of(ball(0), ball(1), ball(2), ball(3));

  private static final Contact FIRST = between(0, 1);
  private static final Contact SECOND = between(1, 2);

  private final SceneJudge judge = new SceneJudge(ROW);

  private static Body ball(int index) {
    return new Body(index, new Ball(Vec.X.times(1.5 * index), 1), index >= 2, false);
  }

  private static Contact between(int a, int b) {
    return new Contact(new Pair(a, b), false, 0.5, Vec.X, Vec.X.times(0.75 * (a + b)), null);
  }

  private void assertFault(String words, Contact... contacts) {
    assertThat(judge.faults(List.of(contacts))).singleElement(STRING).contains(words);
  }

  @Test
  void acceptsTheRightContacts() {
    assertThat(judge.faults(List.of(FIRST, SECOND))).isEmpty();
  }

  @Test
  void findsWrongPairs() {
    assertFault("missing", FIRST);
    assertFault("out of order", SECOND, FIRST);
    assertFault("out of order", FIRST, FIRST, SECOND);
    assertFault("do not touch", FIRST, between(0, 2), SECOND);
    assertFault("may not pair", FIRST, SECOND, between(2, 3));
    assertFault("may not pair", FIRST, SECOND, between(2, 9));
  }

  @Test
  void findsWrongGeometry() {
    Pair pair = FIRST.pair();
    assertFault("depth", new Contact(pair, false, 0.6, Vec.X, FIRST.point(), null), SECOND);
    assertFault("sensor", new Contact(pair, true, 0, Vec.ZERO, Vec.ZERO, null), SECOND);
    assertFault("manifold", new Contact(pair, false, 0.5, Vec.X, FIRST.point(), List.of()), SECOND);
  }

  @Test
  void heedsWhichPairsAreAllowed() {
    SceneJudge excluding = new SceneJudge(ROW, pair -> !pair.equals(FIRST.pair()));
    assertThat(excluding.faults(List.of(SECOND))).isEmpty();
    assertThat(excluding.faults(List.of(FIRST, SECOND))).hasSize(1);
  }

  @Test
  void judgesOnlyThePairsInQuestion() {
    assertThat(judge.faults(List.of(), handle -> handle == 0)).hasSize(1);
    assertThat(judge.faults(List.of(), handle -> handle == 1)).hasSize(2);
    assertThat(judge.faults(List.of(), handle -> handle == 2)).hasSize(1);
  }
}
