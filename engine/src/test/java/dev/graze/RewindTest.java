package dev.graze;

import static dev.graze.testing.Refusal.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.graze.reference.Hit;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.QueryKind;
import dev.graze.testing.Question;
import dev.graze.testing.Turmoil;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Queries of past ticks, and of the moments between them. */
class RewindTest {
  private static final int KEPT = 6;

  private final World world =
      new World(WorldOptions.DEFAULT.withFastBodies(true).withHistory(KEPT));
  private final Query query = world.newQuery();

  @Test
  void aRewoundQueryEqualsThatOfACopyTakenAtItsTick() {
    Draw draw = new Draw(1);
    Turmoil.fill(world, draw, 150);
    Map<Long, Query> copies = new HashMap<>();
    int hits = 0;
    for (int round = 0; round < Effort.rounds(40); round++) {
      world.detect();
      var copy = new World();
      copy.restore(world.save(new Snapshot()));
      copies.put(world.tickCount(), copy.newQuery());
      Turmoil.stir(world, draw);
      for (long tick = world.oldestTick(); tick <= world.tickCount(); tick++) {
        for (QueryKind kind : QueryKind.ALL) {
          Question question = kind.about(draw, draw.inCube(Turmoil.REACH));
          Filter filter = draw.oneIn(2) ? null : new Filter(1, 1 + draw.below(3));
          boolean sensors = draw.oneIn(2);
          List<Hit> expected =
              question.ask(copies.get(tick).filter(filter).includeSensors(sensors));
          assertThat(question.ask(query.at((double) tick).filter(filter).includeSensors(sensors)))
              .as("%s of tick %s at %s", kind, tick, world.tickCount())
              .isEqualTo(expected);
          hits += expected.size();
        }
      }
    }
    assertThat(hits).isGreaterThan(3_000);
  }

  /** Enough bodies for whole words of them to be recorded at once, and for several tiles. */
  @Test
  void everyBodyOfACrowdIsFoundPartwayAlongItsPathByManyReaders() {
    Draw draw = new Draw(2);
    int count = 7_000;
    long[] bodies =
        IntStream.range(0, count)
            .mapToLong(_ -> world.add(new Sphere(0.01f), new Vector3d()))
            .toArray();
    List<Vec[]> ticks = new ArrayList<>();
    Vec[] now = Stream.generate(() -> draw.inCube(100)).limit(count).toArray(Vec[]::new);
    for (int tick = 1; tick <= 3 * KEPT; tick++) {
      int odds = tick % 5 < 3 ? 1 : 4;
      for (int i = 0; i < count; i++) {
        now[i] = now[i].plus(draw.oneIn(odds) ? draw.inCube(1) : Vec.ZERO);
        world.setPosition(bodies[i], now[i].toJoml());
      }
      world.detect();
      ticks.add(now.clone());
    }
    LongStream.range(world.oldestTick(), world.tickCount())
        .parallel()
        .forEach(
            tick -> {
              Query own = world.newQuery().at(tick + 0.25);
              for (int i = 0; i < count; i++) {
                Vec at =
                    ticks
                        .get((int) tick - 1)[i]
                        .times(0.75)
                        .plus(ticks.get((int) tick)[i].times(0.25));
                assertThat(Hit.bodies(own.overlap(at.toJoml()))).containsExactly(bodies[i]);
              }
            });
  }

  @Test
  void betweenTicksABodyTurnsSteadilyAndAllElseIsAsInTheEarlierTick() {
    long bar = world.add(new Box(2, 0.01f, 0.01f), new Vector3d());
    long leaver = world.add(new Sphere(1), new Vector3d(10, 0, 0));
    long jumper = world.add(new Sphere(1), new Vector3d(20, 0, 0));
    world.setUserData(bar, 7);
    world.detect();
    world.setRotation(bar, new Quaternionf().rotationZ(2));
    world.setUserData(bar, 8);
    world.remove(leaver);
    world.teleport(jumper, new Vector3d(30, 0, 0));
    long comer = world.add(new Sphere(1), new Vector3d(40, 0, 0));
    world.detect();

    Hits tip = query.at(1.25).overlap(new Vector3d(1.9 * Math.cos(0.5), 1.9 * Math.sin(0.5), 0));
    assertThat(tip.userData(0)).isEqualTo(7);
    var from = new Vector3d(5, 0, 0);
    var along = new Vector3d(1, 0, 0);
    assertThat(Hit.bodies(query.at(1.99).rayAll(from, along, 99))).containsExactly(leaver, jumper);
    assertThat(query.rayAll(from, along, 99).distance(1)).isEqualTo(14);
    assertThat(Hit.bodies(query.at(2).rayAll(from, along, 99))).containsExactly(jumper, comer);
    assertThat(query.overlap(new Vector3d()).userData(0)).isEqualTo(8);
  }

  @Test
  void aClampedTickIsTheNearestThatIsKeptOrElseThePresent() {
    var origin = new Vector3d();
    long body = world.add(new Sphere(0), new Vector3d(-7, 0, 0));
    assertThat(query.atClamped(3).nearest(origin, 99).distance(0)).isEqualTo(7);
    for (int tick = 1; tick <= 10; tick++) {
      world.setPosition(body, new Vector3d(tick, 0, 0));
      assertThat(world.detect().isEmpty()).isTrue();
    }
    world.setPosition(body, new Vector3d(50, 0, 0));
    assertThat(query.atClamped(-1).nearest(origin, 99).distance(0)).isEqualTo(11 - KEPT);
    assertThat(query.atClamped(8.5).nearest(origin, 99).distance(0)).isEqualTo(8.5);
    assertThat(query.atClamped(1e300).nearest(origin, 99).distance(0)).isEqualTo(10);
    assertRefused("tick", () -> query.atClamped(Double.NaN));

    world.restore(world.save(new Snapshot()));
    assertThat(query.atClamped(8.5).nearest(origin, 99).distance(0)).isEqualTo(50);
    assertRefused("tick", () -> query.atClamped(Double.NaN));
    assertThatIllegalStateException().isThrownBy(() -> new World().newQuery().atClamped(1));
  }

  @Test
  void aTickThatIsNotKeptIsRefused() {
    assertRefused("tick", () -> query.at(0));
    world.detect();
    query.at(1);
    assertRefused("tick", () -> query.at(1.5));
    assertRefused("tick", () -> query.at(Double.NaN));
    for (int i = 0; i < KEPT; i++) {
      assertThat(query.overlap(new Vector3d()).size()).isZero();
      world.detect();
    }
    assertRefused("tick", () -> query.overlap(new Vector3d()));
    assertThat(query.reset().overlap(new Vector3d()).size()).isZero();
    world.restore(world.save(new Snapshot()));
    assertRefused("tick", () -> query.at((double) world.tickCount()));
    assertThatIllegalStateException()
        .isThrownBy(() -> new World().newQuery().at(0))
        .withMessageContaining("withHistory");
  }

  @Test
  void aBatchGivesTheBodiesAndUserDataOfItsMoment() {
    long first = world.add(new Sphere(1), new Vector3d());
    long second = world.add(new Sphere(1), new Vector3d(5, 0, 0));
    world.setUserData(first, 1);
    world.setUserData(second, 2);
    world.detect();
    world.setUserData(second, 3);
    double[] probes = {5, 0, 0, 0, 0, 0};
    HitLists lists = query.overlap(new Sphere(1), probes, null, 2);
    assertThat(lists.userData()).startsWith(3, 1);
    query.at(1).overlap(new Sphere(1), probes, null, 2);
    assertThat(lists.bodies()).startsWith(second, first);
    assertThat(lists.userData()).startsWith(2, 1);
  }
}
