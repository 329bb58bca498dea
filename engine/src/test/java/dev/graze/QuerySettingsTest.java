package dev.graze;

import static dev.graze.reference.Hit.bodies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.graze.reference.Hit;
import dev.graze.reference.Vec;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.QueryKind;
import dev.graze.testing.Question;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Filters, the ignored body, predicates and sensors, and how long results last. */
@AnyWidth
class QuerySettingsTest {
  private static final Vector3d HERE = new Vector3d();
  private static final Sphere BALL = new Sphere(3);

  private final World world = new World();
  private final Query query = world.newQuery();
  private final long first = world.add(BALL, HERE);
  private final long second = world.addStatic(BALL, HERE);

  /** The first body wins every tie, so each setting must uncover the second. */
  @ParameterizedTest
  @EnumSource
  void everySettingHoldsForEveryQuery(QueryKind kind) {
    Draw draw = new Draw(1);
    Question question =
        Stream.generate(() -> kind.about(draw, Vec.ZERO))
            .limit(100)
            .filter(each -> found(each).contains(first))
            .findFirst()
            .orElseThrow();
    query.ignore(first);
    assertThat(found(question)).containsExactly(second);
    query.reset().where(body -> body != first);
    assertThat(found(question)).containsExactly(second);

    world.setFilter(first, new Filter(1L << 63, 1L << 40));
    query.reset().filter(new Filter(1L << 40, 1));
    assertThat(found(question)).containsExactly(second);
    query.filter(new Filter(1, -1));
    assertThat(found(question)).containsExactly(second);
    query.filter(new Filter(1L << 40, 1L << 63));
    assertThat(found(question)).containsExactly(first);

    world.setSensor(first, true);
    query.reset();
    assertThat(found(question)).containsExactly(second);
    query.includeSensors(true);
    assertThat(found(question)).startsWith(first);
  }

  private List<Long> found(Question question) {
    return question.ask(query).stream().map(Hit::body).toList();
  }

  @Test
  void withNoFilterEvenABodyThatPairsWithNothingIsFound() {
    world.setFilter(first, new Filter(0, 0));
    assertThat(bodies(query.overlap(HERE))).containsExactly(first, second);
  }

  @Test
  void ignoringARemovedBodyDoesNotHideItsSuccessor() {
    world.remove(first);
    long successor = world.add(BALL, HERE);
    assertThat(bodies(query.ignore(first).overlap(HERE))).containsExactly(successor, second);
  }

  @Test
  void hitsOutlastTheirBodiesAndOtherQueries() {
    world.setUserData(second, 7);
    Hits hits = query.nearest(new Vector3d(5, 0, 0), 10, 2);
    List<Hit> before = Hit.readAll(hits);
    bodies(hits).forEach(world::remove);
    world.add(BALL, HERE);
    world.add(BALL, HERE);
    world.detect();
    assertThat(world.newQuery().overlap(HERE).size()).isEqualTo(2);
    assertThat(Hit.readAll(hits)).hasSize(2).isEqualTo(before);
    assertThat(hits.userData(1)).isEqualTo(7);
  }

  @Test
  void aPredicateMayUseAnotherQueryButNotItsOwn() {
    Query other = world.newQuery();
    query.where(body -> other.nearest(HERE, 1).body(0) != body);
    assertThat(bodies(query.overlap(HERE))).containsExactly(second);
    query.where(_ -> query.overlap(HERE).isEmpty());
    assertThatIllegalStateException()
        .isThrownBy(() -> query.overlap(HERE))
        .withMessageContaining("predicate");
  }

  @Test
  void aPredicateThatThrowsLeavesNoHitsAndAUsableQuery() {
    Hits hits = query.overlap(HERE);
    int[] calls = {0};
    query.where(_ -> 1 / (1 - calls[0]++) > 0);
    assertThatThrownBy(() -> query.nearest(HERE, 1, 2)).isInstanceOf(ArithmeticException.class);
    assertThat(hits.size()).isZero();
    assertThat(bodies(query.reset().overlap(HERE))).containsExactly(first, second);
  }
}
