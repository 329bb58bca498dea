package dev.graze.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.graze.Contacts;
import dev.graze.WorldOptions;
import dev.graze.reference.Body;
import dev.graze.reference.Contact;
import dev.graze.reference.Figure;
import dev.graze.reference.FigureJudge;
import dev.graze.reference.Finding;
import dev.graze.reference.Pair;
import dev.graze.reference.SceneJudge;
import dev.graze.reference.Solid;
import dev.graze.reference.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;

class SceneWorldTest {
  @ParameterizedTest
  @EnumSource(
      mode = Mode.EXCLUDE,
      names = {"MIXED", "TERRAIN"})
  void contactsAreThoseOfTheReference(SceneKind kind) {
    checkAgainstReference(kind.create(6_000, 11), 60, 20);
  }

  @ParameterizedTest
  @EnumSource(
      mode = Mode.EXCLUDE,
      names = {"MIXED", "TERRAIN"})
  void smallScenesWorkToo(SceneKind kind) {
    for (int count : new int[] {1, 2, 3, 17, 50, 300}) {
      checkAgainstReference(kind.create(count, count), 30, 6);
    }
  }

  /** The reference tries every piece of these shapes against every other, so they are few. */
  @ParameterizedTest
  @CsvSource({"MIXED, 400", "TERRAIN, 100"})
  void contactsOfOtherShapesAreThoseOfTheReference(SceneKind kind, int count) {
    Scene scene = kind.create(count, 11);
    try (var world = new SceneWorld(scene, WorldOptions.DEFAULT)) {
      for (int tick = 1; tick <= 20; tick++) {
        world.prepare();
        world.tick();
        if (tick % 10 == 0) {
          assertThat(world.world().contacts().size()).isGreaterThan(20);
          assertThat(figureFaults(scene, world)).as("tick %d", tick).isEmpty();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "DRIFT, 0.19, 0.25",
    "CROWD, 1.0, 1.4",
    "CLUSTERS, 0.5, 0.8",
    "PILE, 0.9, 1.0",
    "SIZES, 0.22, 0.6",
    "SLEEPY, 0.19, 0.25",
    "WALL, 0.14, 0.22",
    "ISLANDS, 0.19, 0.25",
    "CHURN, 0.19, 0.25",
    "MIXED, 0.1, 0.2",
    "TERRAIN, 1.0, 8.0"
  })
  void hasItsShareOfContacts(SceneKind kind, double least, double most) {
    int count = 20_000;
    try (var world = new SceneWorld(kind.create(count, 5), WorldOptions.DEFAULT)) {
      world.prepare();
      world.tick();
      assertThat((double) world.world().contacts().size() / count).isBetween(least, most);
    }
  }

  @ParameterizedTest
  @CsvSource({"CROWD, 499", "TERRAIN, 494"})
  void everyWalkerKeepsTouchingTheGround(SceneKind kind, int walkers) {
    try (var world = new SceneWorld(kind.create(500, 3), WorldOptions.DEFAULT)) {
      for (int tick = 0; tick < 200; tick++) {
        world.prepare();
        world.tick();
        Contacts contacts = world.world().contacts();
        int[] footprints =
            IntStream.range(0, contacts.size()).filter(i -> contacts.userDataA(i) == 0).toArray();
        assertThat(IntStream.of(footprints).mapToLong(contacts::b).distinct()).hasSize(walkers);
        assertThat(IntStream.of(footprints).mapToDouble(contacts::depth).max().orElseThrow())
            .isLessThan(0.1);
      }
    }
  }

  @Test
  void refusesToSkipOrRepeatAStep() {
    try (var world = new SceneWorld(SceneKind.CHURN.create(100, 1), WorldOptions.DEFAULT)) {
      assertThatIllegalStateException().isThrownBy(world::tick);
      world.prepare();
      assertThatIllegalStateException().isThrownBy(world::prepare);
    }
  }

  private static void checkAgainstReference(Scene scene, int ticks, int checkEvery) {
    try (var world = new SceneWorld(scene, WorldOptions.DEFAULT)) {
      for (int tick = 0; tick <= ticks; tick++) {
        world.prepare();
        world.tick();
        if (tick % checkEvery == 0) {
          assertThat(world.world().size()).isEqualTo(scene.size());
          assertThat(new SceneJudge(bodies(scene, world)).faults(copy(world)))
              .as("tick %d of %d bodies", tick, scene.size())
              .isEmpty();
        }
      }
    }
  }

  private static List<String> figureFaults(Scene scene, SceneWorld world) {
    List<Contact> contacts = copy(world);
    List<Finding> findings = Finding.readAll(world.world().contacts(), false);
    Map<Pair, List<Finding>> unjudged = new HashMap<>();
    for (int i = 0; i < contacts.size(); i++) {
      unjudged.computeIfAbsent(contacts.get(i).pair(), _ -> new ArrayList<>()).add(findings.get(i));
    }
    List<Figure> figures =
        IntStream.range(0, scene.size())
            .mapToObj(
                i -> Figure.of(scene.shape(i), Poses.position(scene, i), Poses.rotation(scene, i)))
            .toList();
    List<String> faults = new ArrayList<>();
    for (int a = 0; a < scene.size(); a++) {
      for (int b = 0; b < scene.size(); b++) {
        double reach = figures.get(a).boundingRadius() + figures.get(b).boundingRadius();
        if (world.handle(a) < world.handle(b)
            && !(scene.isStatic(a) && scene.isStatic(b))
            && Poses.position(scene, a).distance(Poses.position(scene, b)) <= 1.001 * reach) {
          List<Finding> found = unjudged.remove(new Pair(world.handle(a), world.handle(b)));
          faults.addAll(
              new FigureJudge(figures.get(a), figures.get(b))
                  .contactFaults(found == null ? List.of() : found));
        }
      }
    }
    unjudged.keySet().forEach(pair -> faults.add(pair + " cannot touch"));
    return faults;
  }

  /** Takes the poses from the scene, so that a pose that never reached the world shows. */
  private static List<Body> bodies(Scene scene, SceneWorld world) {
    return IntStream.range(0, scene.size())
        .mapToObj(
            i -> {
              var solid =
                  Solid.of(scene.shape(i), Poses.position(scene, i), Poses.rotation(scene, i));
              return new Body(world.handle(i), solid, scene.isStatic(i), false);
            })
        .toList();
  }

  /** Goes by the user data, which must lead back to the handles. */
  private static List<Contact> copy(SceneWorld world) {
    Contacts contacts = world.world().contacts();
    return IntStream.range(0, contacts.size())
        .mapToObj(
            i ->
                new Contact(
                    new Pair(
                        world.handle((int) contacts.userDataA(i)),
                        world.handle((int) contacts.userDataB(i))),
                    contacts.isSensor(i),
                    contacts.depth(i),
                    Vec.of(new Vector3d(contacts.normal(i, new Vector3f()))),
                    Vec.of(contacts.point(i, new Vector3d())),
                    null))
        .toList();
  }
}
