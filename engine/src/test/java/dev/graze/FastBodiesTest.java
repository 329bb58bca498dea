package dev.graze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.reference.Contact;
import dev.graze.reference.FigureJudge;
import dev.graze.reference.Finding;
import dev.graze.reference.Pair;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.Draw;
import dev.graze.testing.Effort;
import dev.graze.testing.Placed;
import dev.graze.testing.ShapeKind;
import dev.graze.testing.Surfaces;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Continuous detection. */
class FastBodiesTest {
  @AutoClose
  private final World world =
      new World(WorldOptions.DEFAULT.withFastBodies(true).withManifolds(true).withThreads(2));

  /** Each bullet has a wall to itself, which it crosses at a known time. */
  @Test
  void aHundredThousandBulletsAllRegister() {
    int count = 100_000;
    Draw draw = new Draw(1);
    Shape sheet =
        Surfaces.soup(Surfaces.tiles(new Vec(0, -2, -2), Vec.Y.times(4), Vec.Z.times(4), 2));
    List<Shape> walls = List.of(new Box(0, 2, 2), new Box(0.01f, 2, 2), sheet);
    double[] times = new double[count];
    for (int i = 0; i < count; i++) {
      Vec site = new Vec(i % 50, i / 50 % 50, i / 2500.0).times(300).plus(Vec.X.times(i % 2 * 3e7));
      Placed wall = draw.place(draw.oneOf(walls), site);
      Vec wallStep = draw.oneIn(2) ? Vec.ZERO : draw.inCube(20);
      Vec relative = wall.toWorld(Vec.X.plus(draw.inCube(0.5))).times(draw.between(2, 50));
      // One in ten rests, and its wall passes through it.
      wallStep = i % 10 == 0 ? relative.times(-1) : wallStep;
      times[i] = draw.between(0.2, 0.95);
      Vec start = wall.pointAt(draw.inBox(0, 1.5, 1.5)).minus(relative.times(times[i]));
      long bullet = world.add(draw.oneIn(3) ? new Sphere(0) : draw.shape(0.01), start.toJoml());
      long target = world.add(wall.shape(), site.toJoml(), wall.rotation());
      world.setFast(bullet, true);
      world.setSensor(target, draw.oneIn(4));
      world.setPosition(bullet, start.plus(relative.plus(wallStep)).toJoml());
      world.setPosition(target, site.plus(wallStep).toJoml());
    }
    Contacts contacts = world.detect();
    assertThat(contacts.size()).isEqualTo(count);
    for (int i = 0; i < count; i++) {
      assertThat((double) contacts.timeOfImpact(i)).isBetween(times[i] - 0.03, times[i] + 1e-6);
    }
    assertThat(world.detect().size()).isZero();
    assertThat(world.ended().size()).isEqualTo(count);
  }

  @AnyWidth
  @Test
  void anImpactIsWhereTheReferenceHasThemFirstTouch() {
    int impacts = 0;
    for (int round = 0; round < Effort.rounds(120); round++) {
      Draw draw = new Draw(round);
      Placed a = draw.place(draw.oneOf(ShapeKind.ALL).draw(draw, 1), draw.inCube(1));
      Placed b = draw.place(draw.oneOf(ShapeKind.ALL).draw(draw, 1), draw.direction().times(6));
      Vec stepA = draw.inCube(3);
      Vec relative =
          a.position().plus(draw.inCube(0.6)).minus(b.position()).times(draw.between(0.9, 3));
      try (var pair = new World(WorldOptions.DEFAULT.withFastBodies(true))) {
        long first = pair.add(a.shape(), a.position().toJoml(), a.rotation());
        long second = pair.add(b.shape(), b.position().toJoml(), b.rotation());
        pair.setFast(draw.oneIn(2) ? first : second, true);
        pair.setPosition(first, a.position().plus(stepA).toJoml());
        pair.setPosition(second, b.position().plus(stepA).plus(relative).toJoml());
        Contacts contacts = pair.detect();
        double time = contacts.size() == 0 ? 1 : contacts.timeOfImpact(0);
        Finding hit =
            Finding.readAll(contacts, false).stream()
                .map(
                    c ->
                        new Finding(
                            c.partA(),
                            c.partB(),
                            c.depth(),
                            c.normal(),
                            c.point().minus(stepA.times(time)),
                            null))
                .findFirst()
                .orElse(null);
        impacts += contacts.size();
        assertThat(new FigureJudge(a.figure(), b.figure()).castFaults(relative, time, hit))
            .isEmpty();
      }
    }
    assertThat(impacts).isGreaterThan(60);
  }

  /**
   * Balls that are all sensors, so that a pair is reported exactly if its paths come near enough.
   */
  @Test
  void aCrowdGivesThePairsOfBruteForce() {
    Draw draw = new Draw(1);
    int count = 700;
    long[] bodies = new long[count];
    Vec[] starts = new Vec[count];
    Vec[] ends = new Vec[count];
    for (int i = 0; i < count; i++) {
      ends[i] = draw.inCube(12);
      bodies[i] = world.add(new Sphere(0.5f), ends[i].toJoml());
      world.setSensor(bodies[i], true);
      world.setFast(bodies[i], draw.oneIn(2));
    }
    for (int tick = 0; tick < 25; tick++) {
      int odds = draw.oneOf(List.of(1, 3, 50));
      for (int i = 0; i < count; i++) {
        starts[i] = ends[i];
        if (draw.oneIn(100)) {
          starts[i] = draw.inCube(12);
          world.teleport(bodies[i], starts[i].toJoml());
        }
        ends[i] =
            starts[i].plus(draw.oneIn(odds) ? draw.inCube(draw.magnitude(0.01, 6)) : Vec.ZERO);
        world.setPosition(bodies[i], ends[i].toJoml());
        world.setFast(bodies[i], tick != 12 && world.isFast(bodies[i]) != draw.oneIn(10));
      }
      Set<Pair> found = new HashSet<>();
      Contact.readAll(world.detect(), true)
          .forEach(contact -> assertThat(found.add(contact.pair())).isTrue());
      for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
          Vec end = ends[j].minus(ends[i]);
          Vec back = starts[j].minus(starts[i]).minus(end);
          boolean swept = world.isFast(bodies[i]) || world.isFast(bodies[j]);
          double share = swept ? Math.clamp(-end.dot(back) / (back.dot(back) + 1e-300), 0, 1) : 0;
          double gap = end.plus(back.times(share)).length() - 1;
          if (Math.abs(gap) > 1e-4 && found.contains(new Pair(bodies[i], bodies[j])) != gap < 0) {
            throw new AssertionError(
                "tick " + tick + ": " + i + " and " + j + " have the gap " + gap);
          }
        }
      }
    }
  }

  @Test
  void aBodyMayBeMarkedAfterItHasMovedButOnlyInAWorldThatFollowsPaths() {
    world.addStatic(new Box(0.01f, 1, 1), new Vector3d());
    long ball = world.add(new Sphere(0.1f), new Vector3d(-5, 0, 0));
    world.setPosition(ball, new Vector3d(5, 0, 0));
    world.setFast(ball, true);
    assertThat(world.detect().size()).isOne();
    var plain = new World();
    long other = plain.add(new Sphere(1), new Vector3d());
    assertThatIllegalStateException()
        .isThrownBy(() -> plain.setFast(other, true))
        .withMessageContaining("withFastBodies");
  }

  @Test
  void aTeleportIsNotSweptAndNeitherIsABodyThatIsNotFast() {
    world.addStatic(new Box(0.01f, 1, 1), new Vector3d());
    long ball = world.add(new Sphere(0.1f), new Vector3d(-5, 0, 0));
    world.setPosition(ball, new Vector3d(5, 0, 0));
    assertThat(world.detect().size()).isZero();
    world.setFast(ball, true);
    world.teleport(ball, new Vector3d(-5, 0, 0));
    assertThat(world.detect().size()).isZero();
    world.setPosition(ball, new Vector3d(5, 0, 0));
    assertThat(world.detect().timeOfImpact(0)).isCloseTo(0.489f, within(1e-6f));
    assertThat(world.contacts().depth(0)).isZero();
    assertThat(world.contacts().manifoldSize(0)).isOne();
  }

  @Test
  void aBodyThatStartsInContactIsReportedIfItPushesThroughButNotIfItBounces() {
    world.addStatic(new Box(0.01f, 1, 1), new Vector3d());
    long ball = world.add(new Sphere(0.1f), new Vector3d(-0.11, 0, 0));
    world.setFast(ball, true);
    world.setPosition(ball, new Vector3d(-5, 0, 0));
    assertThat(world.detect().size()).isZero();
    world.teleport(ball, new Vector3d(-0.11, 0, 0));
    world.setPosition(ball, new Vector3d(5, 0, 0));
    assertThat(world.detect().timeOfImpact(0)).isZero();
    assertThat(world.contacts().normal(0, new Vector3f()).x).isEqualTo(-1);
  }

  @Test
  void aBodyThatRollsOnAFloorKeepsItsContactAndMeetsAWallOfTheSameMesh() {
    List<Vec> corners = new ArrayList<>(Surfaces.floor(20, 10));
    corners.addAll(Surfaces.tiles(new Vec(10, 0, 0), Vec.Y.times(5), Vec.Z.times(20), 2));
    world.addStatic(Surfaces.soup(corners), new Vector3d());
    long ball = world.add(new Sphere(0.5f), new Vector3d(1, 0.49, 5.3));
    world.setFast(ball, true);
    world.setPosition(ball, new Vector3d(7, 0.48, 5.3));
    Contacts contacts = world.detect();
    assertThat(contacts.size()).isOne();
    assertThat(contacts.timeOfImpact(0)).isOne();
    assertThat(contacts.depth(0)).isCloseTo(0.02f, within(1e-6f));
    world.setPosition(ball, new Vector3d(17, 0.48, 5.3));
    assertThat(world.detect().size()).isEqualTo(2);
    assertThat(contacts.timeOfImpact(1)).isCloseTo(0.25f, within(1e-5f));
    assertThat(world.detect().size()).isOne();
  }
}
