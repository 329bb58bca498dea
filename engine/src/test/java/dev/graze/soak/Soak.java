package dev.graze.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.graze.Contacts;
import dev.graze.Move;
import dev.graze.Query;
import dev.graze.Snapshot;
import dev.graze.Walker;
import dev.graze.World;
import dev.graze.reference.Contact;
import dev.graze.reference.Hit;
import dev.graze.reference.Pair;
import dev.graze.reference.Vec;
import dev.graze.shape.Capsule;
import dev.graze.shape.Sphere;
import dev.graze.testing.Draw;
import dev.graze.testing.Placed;
import dev.graze.testing.QueryKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3d;

/**
 * Makes seeded calls of every kind on one world. The events and the pairs of every tick are checked
 * against a {@link Ledger}, some ticks and queries in full against a {@link Twin}, and a sample of
 * bodies against the reference, by a {@link Judge}.
 */
final class Soak implements AutoCloseable {
  /** What is counted, so that a run shows that it did not pass by doing nothing. */
  enum Count {
    TICKS,
    EVENTS,
    IMPACTS,
    BAD_CALLS,
    QUERIES,
    WALKS,
    ROLLBACKS,
    CONTACTS_AS_IN_A_NEW_WORLD,
    HITS_AS_IN_A_NEW_WORLD,
    REWOUND_HITS_AS_IN_A_NEW_WORLD,
    TICK_PAIRS_BY_THE_REFERENCE,
    QUERY_PAIRS_BY_THE_REFERENCE
  }

  private static final int KEPT_TICKS = 8;
  private static final Walker WALKER = Walker.of(new Capsule(0.2f, 0.2f));

  final Map<Count, Long> counts = new EnumMap<>(Count.class);

  private final World world = new World(Twin.OPTIONS.withThreads(2).withHistory(KEPT_TICKS));
  private final Query query = world.newQuery();
  private final Snapshot snapshot = new Snapshot();
  private final TreeMap<Long, Ledger> pastTicks = new TreeMap<>();
  private Draw draw;
  private Stock stock;
  private Ledger ledger = new Ledger();
  private Ledger saved;
  private long oldBody;
  private long calls;

  /**
   * Makes so many calls, and leaves the world empty. A bulk call counts once, and the further calls
   * of a check not at all.
   */
  void lap(long seed, long count, int mostBodies) throws IOException {
    draw = new Draw(seed);
    stock = new Stock(draw);
    Draw seasons = new Draw(~seed);
    long end = calls + count;
    runSeason(Season.peak(mostBodies), end);
    while (calls < end) {
      runSeason(Season.any(seasons, mostBodies), end);
    }
    drain();
  }

  private void runSeason(Season season, long latest) throws IOException {
    for (long end = Math.min(latest, calls + 2_000 + 8L * season.bodies()); calls < end; calls++) {
      try {
        call(season);
      } catch (AssertionError | RuntimeException fault) {
        throw new AssertionError("at call " + calls + " in " + season + ": " + fault, fault);
      }
    }
  }

  private void call(Season season) throws IOException {
    var edits = new Edits(world, ledger, season, stock, draw);
    int size = ledger.bodies.size();
    // Calls whose cost follows the size of the world get rarer with it.
    int rarely = 100 + 2 * size;
    if (size == 0 || (Math.abs(size - season.bodies()) > size / 4 && !draw.oneIn(4))) {
      edits.addOrRemove();
    } else if (draw.oneIn(season.callsPerTick())) {
      tick();
    } else if (draw.oneIn(3 * season.callsPerTick())) {
      edits.moveMany();
    } else if (draw.oneIn(rarely)) {
      seldomCall();
    } else {
      commonCall(edits);
    }
  }

  private void commonCall(Edits edits) {
    int roll = draw.below(100);
    if (roll < 50) {
      edits.move();
    } else if (roll < 65) {
      edits.addOrRemove();
    } else if (roll < 85) {
      edits.changeSetting();
    } else if (roll < 92) {
      edits.changeShape();
    } else if (roll < 98) {
      ask();
    } else {
      BadCalls.make(world, query, ledger, oldBody, draw);
      oldBody = draw.oneIn(20) ? ledger.any(draw).handle : oldBody;
      count(Count.BAD_CALLS, 1);
    }
  }

  private void seldomCall() throws IOException {
    switch (draw.below(12)) {
      case 0 -> {
        world.save(snapshot);
        saved = ledger.copy();
      }
      case 1 -> rollBack();
      case 2 ->
          count(Count.HITS_AS_IN_A_NEW_WORLD, new Twin(ledger).checkQueries(query.reset(), draw));
      case 3, 4 -> rewind();
      case 5 -> judgeQuery();
      default -> walk();
    }
  }

  private void tick() {
    Contacts contacts = world.detect();
    count(Count.TICKS, 1);
    checkEvents(contacts);
    if (draw.oneIn(8)) {
      new Twin(ledger).checkContacts(Contact.readAll(contacts, true));
      count(Count.CONTACTS_AS_IN_A_NEW_WORLD, contacts.size());
    }
    if (draw.oneIn(8)) {
      int judged = new Judge(ledger).checkContacts(ledger.any(draw), contacts);
      count(Count.TICK_PAIRS_BY_THE_REFERENCE, judged);
    }
    ledger.bodies.forEach(body -> body.start = body.placed.position());
    if (draw.oneIn(4)) {
      pastTicks.put(world.tickCount(), ledger.copy());
    }
    pastTicks.headMap(world.tickCount() - KEPT_TICKS, true).clear();
  }

  private void checkEvents(Contacts contacts) {
    for (Pair pair : Pair.readAll(world.ended())) {
      assertTrue(ledger.open.remove(pair), () -> pair + " ended without having begun");
    }
    for (Pair pair : Pair.readAll(world.begun())) {
      assertTrue(ledger.open.add(pair), () -> pair + " began twice");
    }
    count(Count.EVENTS, world.begun().size() + world.ended().size());
    assertEquals(ledger.open, new HashSet<>(Pair.readAll(contacts)), "the pairs that have begun");
    assertEquals(ledger.bodies.size(), world.size(), "bodies");
    for (int i = 0; i < contacts.size(); i++) {
      Entry a = ledger.get(contacts.a(i));
      Entry b = ledger.get(contacts.b(i));
      assertTrue(a != null && b != null && ledger.mayPair(a, b), () -> a + " pairs with " + b);
      assertEquals(a.isSensor || b.isSensor, contacts.isSensor(i), "sensor");
      assertEquals(a.userData, contacts.userDataA(i), "user data of a");
      assertEquals(b.userData, contacts.userDataB(i), "user data of b");
      if (contacts.timeOfImpact(i) < 1) {
        count(Count.IMPACTS, 1);
      }
    }
  }

  /** Also keeps the queries' index following the edits, a few at a time. */
  private void ask() {
    QueryKind kind = draw.oneOf(QueryKind.ALL);
    for (Hit hit : kind.about(draw, ledger.any(draw).placed.position()).ask(query.reset())) {
      Entry body = ledger.get(hit.body());
      assertTrue(body != null && !body.isSensor, () -> kind + " found " + body);
    }
    count(Count.QUERIES, 1);
  }

  private void judgeQuery() {
    Vec target = ledger.any(draw).placed.position().plus(draw.inCube(0.5));
    Vec motion = draw.direction().times(draw.between(1, 3));
    Placed subject = draw.place(draw.oneIn(3) ? new Sphere(0) : stock.any(), target);
    query.reset().includeSensors(true);
    var judge = new Judge(ledger);
    count(
        Count.QUERY_PAIRS_BY_THE_REFERENCE,
        draw.oneIn(2)
            ? judge.checkOverlap(query, subject)
            : judge.checkCast(query, subject.at(target.minus(motion)), motion));
  }

  private void walk() {
    Vec from = ledger.any(draw).placed.position().plus(draw.inCube(1));
    Vec motion = draw.inCube(1);
    Move move = query.reset().moveAndSlide(WALKER, from.toJoml(), motion.toJoml());
    Vector3d end = move.position(new Vector3d());
    // A walker that starts shut in by a mesh may be stuck.
    boolean right =
        move.isStuck()
            ? Vec.of(end).equals(from) && !query.overlap(WALKER.shape(), end).isEmpty()
            : query.overlap(WALKER.shape(), end).isEmpty();
    assertTrue(right, () -> "a walk from " + from + " by " + motion + " ends at " + Vec.of(end));
    count(Count.WALKS, 1);
  }

  private void rewind() {
    if (!pastTicks.isEmpty()) {
      long tick = draw.oneOf(List.copyOf(pastTicks.keySet()));
      int hits = new Twin(pastTicks.get(tick)).checkQueries(query.at((double) tick), draw);
      count(Count.REWOUND_HITS_AS_IN_A_NEW_WORLD, hits);
    }
  }

  private void rollBack() throws IOException {
    if (saved != null) {
      world.restore(draw.oneIn(4) ? throughBytes(snapshot) : snapshot);
      ledger = saved;
      saved = null;
      pastTicks.clear();
      count(Count.ROLLBACKS, 1);
    }
  }

  private static Snapshot throughBytes(Snapshot snapshot) throws IOException {
    var bytes = new ByteArrayOutputStream();
    snapshot.writeTo(bytes);
    return Snapshot.readFrom(
        new ByteArrayInputStream(bytes.toByteArray()), _ -> Stock.STORAGE.source());
  }

  /** Removes every body, so that each pair must end and the heap holds only what is kept anyway. */
  private void drain() {
    ledger.bodies.forEach(body -> world.remove(body.handle));
    List.copyOf(ledger.bodies).forEach(ledger::remove);
    // The history is a ring whose places each have their own buffers. Every lap starts at the same
    // place, so that a repeated one asks no more of any.
    int ring = KEPT_TICKS + 1;
    for (long left = 2L * ring - world.tickCount() % ring; left > 0; left--) {
      checkEvents(world.detect());
    }
    world.save(snapshot);
    saved = null;
    pastTicks.clear();
  }

  private void count(Count what, long more) {
    counts.merge(what, more, Long::sum);
  }

  @Override
  public void close() {
    world.close();
  }
}
