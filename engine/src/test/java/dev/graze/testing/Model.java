package dev.graze.testing;

import dev.graze.Filter;
import dev.graze.reference.Body;
import dev.graze.reference.Pair;
import dev.graze.reference.SceneJudge;
import dev.graze.reference.Solid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a world should hold after the calls made on it, kept in plain collections. */
final class Model {
  /** One body. It outlives its removal, since an end event still carries its user data. */
  static final class Entry {
    final long handle;
    Placed placed;
    Solid solid;
    boolean isStatic;
    boolean isSensor;
    Filter filter = new Filter(1, -1);
    long userData;

    Entry(long handle) {
      this.handle = handle;
    }

    void place(Placed where) {
      placed = where;
      solid = where.solid();
    }
  }

  final List<Entry> live = new ArrayList<>();
  final Map<Long, Entry> issued = new HashMap<>();
  final Set<Pair> excluded = new HashSet<>();

  List<Body> bodies() {
    return live.stream().map(e -> new Body(e.handle, e.solid, e.isStatic, e.isSensor)).toList();
  }

  SceneJudge judge() {
    return new SceneJudge(bodies(), this::allows);
  }

  private boolean allows(Pair pair) {
    Filter a = issued.get(pair.a()).filter;
    Filter b = issued.get(pair.b()).filter;
    return (a.category() & b.mask()) != 0
        && (b.category() & a.mask()) != 0
        && !excluded.contains(pair);
  }
}
