package dev.graze;

import static dev.graze.testing.Placed.upright;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.graze.reference.Contact;
import dev.graze.reference.Pair;
import dev.graze.reference.Vec;
import dev.graze.shape.Box;
import dev.graze.shape.Sphere;
import dev.graze.testing.AnyWidth;
import dev.graze.testing.CheckedWorld;
import dev.graze.testing.Draw;
import dev.graze.testing.Layout;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every begin event gets exactly one end event, whatever ends the contact. */
@AnyWidth
class EventsTest {
  private static final int LONG_REST = 100;

  @AutoClose private final CheckedWorld checked = new CheckedWorld();
  private final World world = checked.world();
  private final long floor = checked.add(upright(new Box(5, 1, 5), 0, -1, 0), true);
  private final long ball = checked.add(upright(new Sphere(1), 0, 0.9, 0));
  private final Pair pair = Pair.sorted(floor, ball);

  private void assertTick(List<Pair> begun, List<Pair> ended) {
    checked.tick();
    assertThat(Pair.readAll(world.begun())).isEqualTo(begun);
    assertThat(Pair.readAll(world.ended())).isEqualTo(ended);
  }

  private void assertQuiet(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      assertTick(List.of(), List.of());
    }
  }

  static Stream<Named<ObjLongConsumer<CheckedWorld>>> endings() {
    return Stream.of(
        named("removal", CheckedWorld::remove),
        named("moving away", (world, ball) -> world.setPosition(ball, new Vec(0, 9, 0))),
        named("shrinking", (world, ball) -> world.setShape(ball, new Sphere(0.5f))),
        named("a mask", (world, ball) -> world.setFilter(ball, new Filter(1, 2))),
        named("a category", (world, ball) -> world.setFilter(ball, new Filter(0, -1))),
        named("turning static", (world, ball) -> world.setStatic(ball, true)),
        named(
            "an exclusion",
            (world, ball) -> world.setExcluded(world.handles().getFirst(), ball, true)));
  }

  @ParameterizedTest
  @MethodSource("endings")
  void aContactThatRestedEndsOnce(ObjLongConsumer<CheckedWorld> ending) {
    checked.setUserData(ball, -7);
    assertTick(List.of(pair), List.of());
    assertQuiet(LONG_REST);
    assertThat(Pair.readAll(world.contacts())).containsExactly(pair);
    ending.accept(checked, ball);
    assertTick(List.of(), List.of(pair));
    assertThat(world.ended().userDataB(0)).isEqualTo(-7);
    assertQuiet(3);
  }

  @Test
  void aChangeThatKeepsTheContactGivesNoEvent() {
    checked.tick();
    checked.setShape(ball, new Box(1, 1, 1));
    assertQuiet(1);
    checked.setSensor(floor, true);
    assertQuiet(1);
    assertThat(world.contacts().isSensor(0)).isTrue();
    checked.setPosition(ball, new Vec(0, 9, 0));
    checked.setPosition(ball, new Vec(1, 0.9, 0));
    assertQuiet(1);
  }

  @Test
  void aBodyThatTakesTheRemovedOnesPlaceIsAnotherBody() {
    checked.tick();
    long previous = ball;
    for (int round = 0; round < 10; round++) {
      checked.remove(previous);
      long next = checked.add(checked.placed(ball));
      assertTick(List.of(Pair.sorted(floor, next)), List.of(Pair.sorted(floor, previous)));
      previous = next;
    }
  }

  @Test
  void aNewBodyInheritsNothingFromARemovedOne() {
    checked.setExcluded(floor, ball, true);
    checked.setSensor(ball, true);
    checked.setFilter(ball, new Filter(4, 4));
    checked.setUserData(ball, 9);
    checked.tick();
    checked.remove(ball);
    for (int count = 1; count <= 5; count++) {
      long next = checked.add(checked.placed(ball));
      assertThat(world.isExcluded(floor, next)).isFalse();
      checked.tick();
      assertThat(world.begun().size()).isEqualTo(count);
    }
    checked.checkBodies();
  }

  @Test
  void aBodyAddedAndRemovedBetweenTicksGivesNoEvent() {
    checked.remove(ball);
    assertQuiet(2);
  }

  @Test
  void resultsStayAsTheyAreWhileBodiesAreRemovedAndAdded() {
    Draw draw = new Draw(1);
    checked.addAll(Layout.UNIFORM.bodies(draw, 300));
    checked.handles().forEach(body -> checked.setUserData(body, ~body));
    List<Contact> detected = checked.tick();
    Contacts contacts = world.contacts();
    for (int i = 0; i < contacts.size(); i++) {
      assertThat(contacts.userDataA(i)).isEqualTo(~contacts.a(i));
      if (world.contains(contacts.a(i))) {
        checked.remove(contacts.a(i));
        checked.addAll(Layout.UNIFORM.bodies(draw, 20));
      }
      if (world.contains(contacts.b(i))) {
        checked.setPosition(contacts.b(i), draw.inCube(100));
      }
    }
    assertThat(Contact.readAll(contacts, true)).hasSizeGreaterThan(50).isEqualTo(detected);
    assertThat(Pair.readAll(world.begun())).isEqualTo(Pair.readAll(contacts));
    checked.handles().stream().skip(200).forEach(checked::remove);
    checked.tick();
  }
}
