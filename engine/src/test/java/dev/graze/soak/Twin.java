package dev.graze.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.graze.Filter;
import dev.graze.Query;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.reference.Contact;
import dev.graze.reference.Hit;
import dev.graze.reference.Pair;
import dev.graze.testing.Draw;
import dev.graze.testing.QueryKind;
import dev.graze.testing.Question;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A new world made from the ledger. It has no past, so whatever the old world kept wrongly shows as
 * a difference. It is cheap enough to check every contact, which the reference is not.
 */
final class Twin {
  static final WorldOptions OPTIONS = WorldOptions.DEFAULT.withManifolds(true).withFastBodies(true);

  private final World world = new World(OPTIONS);
  private final Ledger ledger;
  private final Map<Long, Long> originals = new HashMap<>();
  private final Map<Long, Long> copies = new HashMap<>();

  Twin(Ledger ledger) {
    this.ledger = ledger;
    // The handles keep their order, on which the bits of a contact depend.
    ledger.bodies.stream().sorted(Comparator.comparingLong(body -> body.handle)).forEach(this::add);
    for (Pair pair : ledger.excluded) {
      world.setExcluded(copies.get(pair.a()), copies.get(pair.b()), true);
    }
    for (Entry body : ledger.bodies) {
      world.setPosition(copies.get(body.handle), body.placed.position().toJoml());
    }
  }

  private void add(Entry body) {
    long copy = world.add(body.placed.shape(), body.start.toJoml(), body.placed.rotation());
    world.setStatic(copy, body.isStatic);
    world.setSensor(copy, body.isSensor);
    world.setFast(copy, body.isFast);
    world.setFilter(copy, body.filter);
    originals.put(copy, body.handle);
    copies.put(body.handle, copy);
  }

  void checkContacts(List<Contact> actual) {
    List<Contact> expected =
        Contact.readAll(world.detect(), true).stream().map(this::original).toList();
    for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
      Pair pair = expected.get(i).pair();
      assertEquals(
          expected.get(i),
          actual.get(i),
          () -> "a new world's contact of " + ledger.get(pair.a()) + ", " + ledger.get(pair.b()));
    }
    assertEquals(expected.size(), actual.size(), "a new world's count of contacts");
  }

  /** Asks both worlds one question of each kind, and returns the number of hits. */
  int checkQueries(Query actual, Draw draw) {
    Query own = world.newQuery();
    int count = 0;
    for (QueryKind kind : QueryKind.ALL) {
      Entry target = ledger.any(draw);
      Question question = kind.about(draw, target.placed.position());
      Filter filter = draw.oneIn(3) ? Edits.anyFilter(draw) : null;
      boolean sensors = draw.oneIn(2);
      long ignored = draw.oneIn(4) ? target.handle : 0;
      own.filter(filter).includeSensors(sensors).ignore(copies.getOrDefault(ignored, 0L));
      actual.filter(filter).includeSensors(sensors).ignore(ignored);
      List<Hit> expected = question.ask(own).stream().map(this::original).toList();
      assertIterableEquals(
          expected, question.ask(actual), () -> "a new world's answer to " + question.rule());
      count += expected.size();
    }
    return count;
  }

  private Contact original(Contact c) {
    var pair = new Pair(originals.get(c.pair().a()), originals.get(c.pair().b()));
    return new Contact(pair, c.sensor(), c.depth(), c.normal(), c.point(), c.manifold());
  }

  private Hit original(Hit hit) {
    return new Hit(
        originals.get(hit.body()), hit.distance(), hit.depth(), hit.normal(), hit.point());
  }
}
