package dev.graze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.reference.Hit;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Layout;
import dev.graze.testing.QueryKind;
import dev.graze.testing.Question;
import dev.graze.testing.RandomEdits;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3d;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Many threads query one world at once, and get what a single thread would. */
@AnyWidth
class QueryReadersTest {
  private static final int READERS = 5;
  private static final int COUNT = 10_000;

  /** Only there to end a test that hangs. */
  private static final int PATIENCE_SECONDS = 60;

  @AutoClose("shutdownNow")
  private final ExecutorService pool = Executors.newFixedThreadPool(READERS);

  /** The single thread asks a twin, so that the readers are always the first to ask. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void readersThatAreFirstAfterAChangeAgreeWithOneThread(int worldThreads) throws Exception {
    Draw draw = new Draw(worldThreads);
    try (CheckedWorld shared = new CheckedWorld(WorldOptions.DEFAULT.withThreads(worldThreads));
        CheckedWorld twin = new CheckedWorld(WorldOptions.DEFAULT)) {
      List<RandomEdits> edits =
          List.of(
              new RandomEdits(shared, Layout.UNIFORM, COUNT, 1),
              new RandomEdits(twin, Layout.UNIFORM, COUNT, 1));
      Query alone = twin.world().newQuery();
      ThreadLocal<Query> own = ThreadLocal.withInitial(shared.world()::newQuery);
      for (int round = 0; round < Effort.rounds(9); round++) {
        for (RandomEdits each : edits) {
          each.make(300);
          if (round % 3 == 1) {
            each.nudgeOneIn(2);
          }
        }
        if (round % 2 == 1) {
          shared.world().detect();
          twin.world().detect();
        }
        List<Question> questions =
            QueryKind.ALL.stream().map(kind -> kind.about(draw, draw.inCube(20))).toList();
        List<List<Hit>> expected = answers(alone, questions);
        assertThat(expected).anyMatch(hits -> !hits.isEmpty());
        CyclicBarrier start = new CyclicBarrier(READERS);
        Callable<List<List<Hit>>> reader =
            () -> {
              start.await();
              return answers(own.get(), questions);
            };
        for (var answer :
            pool.invokeAll(
                Collections.nCopies(READERS, reader), PATIENCE_SECONDS, TimeUnit.SECONDS)) {
          assertThat(answer.get()).isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void aReaderInTheMiddleOfAQueryHoldsUpNoOther() throws Exception {
    try (CheckedWorld checked = new CheckedWorld()) {
      checked.addAll(Layout.UNIFORM.bodies(new Draw(1), 100));
      World world = checked.world();
      CountDownLatch inside = new CountDownLatch(1);
      CountDownLatch release = new CountDownLatch(1);
      Query slow =
          world
              .newQuery()
              .where(
                  _ -> {
                    inside.countDown();
                    return await(release);
                  });
      Future<List<Hit>> held = pool.submit(() -> nearest(slow));
      assertThat(await(inside)).isTrue();
      List<Hit> meanwhile =
          pool.submit(() -> nearest(world.newQuery())).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
      release.countDown();
      assertThat(held.get()).hasSize(10).isEqualTo(meanwhile);
    }
  }

  private static List<Hit> nearest(Query query) {
    return Hit.readAll(query.nearest(new Vector3d(), 100, 10));
  }

  private static boolean await(CountDownLatch latch) {
    try {
      return latch.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
  }

  private static List<List<Hit>> answers(Query query, List<Question> questions) {
    return questions.stream().map(question -> question.ask(query)).toList();
  }
}
