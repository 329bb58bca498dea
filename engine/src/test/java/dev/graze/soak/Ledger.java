package dev.graze.soak;

import dev.graze.reference.Pair;
import dev.graze.testing.Draw;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the world should hold. It keeps nothing of removed bodies, so that it cannot grow. */
final class Ledger {
  final List<Entry> bodies = new ArrayList<>();
  final Set<Pair> excluded = new HashSet<>();

  /** The pairs that have begun and not ended. */
  final Set<Pair> open = new HashSet<>();

  private final Map<Long, Entry> byHandle = new HashMap<>();

  Ledger copy() {
    var copy = new Ledger();
    bodies.forEach(body -> copy.add(body.copy()));
    copy.excluded.addAll(excluded);
    copy.open.addAll(open);
    return copy;
  }

  /** Returns false if the handle is taken. */
  boolean add(Entry body) {
    bodies.add(body);
    return byHandle.put(body.handle, body) == null;
  }

  void remove(Entry body) {
    bodies.remove(body);
    byHandle.remove(body.handle);
    excluded.removeIf(pair -> pair.a() == body.handle || pair.b() == body.handle);
  }

  /** Returns null if the body is gone. */
  Entry get(long handle) {
    return byHandle.get(handle);
  }

  Entry any(Draw draw) {
    return draw.oneOf(bodies);
  }

  boolean mayPair(Entry a, Entry b) {
    return a != b
        && !(a.isStatic && b.isStatic)
        && (a.filter.category() & b.filter.mask()) != 0
        && (b.filter.category() & a.filter.mask()) != 0
        && !excluded.contains(Pair.sorted(a.handle, b.handle));
  }
}
