package dev.graze.reference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.Predicate;

/** Judges all the contacts of a tick: none missing, none made up, each right, all in order. */
public final class SceneJudge {
  private static final int MOST_FAULTS = 10;

  private final List<Body> bodies;
  private final Map<Long, Body> byHandle;
  private final Predicate<Pair> allowed;

  /** Judges bodies that have no filters or exclusions. */
  public SceneJudge(List<Body> bodies) {
    this(bodies, _ -> true);
  }

  /** Judges bodies of which only the pairs that are {@code allowed} may have a contact. */
  public SceneJudge(List<Body> bodies, Predicate<Pair> allowed) {
    this.bodies = bodies;
    this.allowed = allowed;
    byHandle = HashMap.newHashMap(bodies.size());
    bodies.forEach(body -> byHandle.put(body.handle(), body));
  }

  /** The first few things that are wrong with the contacts. */
  public List<String> faults(List<Contact> contacts) {
    return faults(contacts, _ -> true);
  }

  /** The same, but passes over the pairs in which neither handle is {@code inQuestion}. */
  public List<String> faults(List<Contact> contacts, LongPredicate inQuestion) {
    List<String> faults = new ArrayList<>();
    Map<Pair, Contact> reported = new HashMap<>();
    Pair previous = null;
    for (Contact contact : contacts) {
      Pair pair = contact.pair();
      if (pair.a() >= pair.b() || (previous != null && previous.compareTo(pair) >= 0)) {
        faults.add(pair + " is out of order after " + previous);
      }
      previous = pair;
      if (inQuestion.test(pair.a()) || inQuestion.test(pair.b())) {
        reported.put(pair, contact);
        judge(contact, faults);
      }
    }
    double[] bounds = BoundsPairs.boundsOf(bodies.stream().map(Body::solid).toList());
    for (Pair near :
        BoundsPairs.find(bounds, bodies.size(), i -> inQuestion.test(bodies.get(i).handle()))) {
      Body a = bodies.get((int) near.a());
      Body b = bodies.get((int) near.b());
      Pair pair = Pair.sorted(a.handle(), b.handle());
      if (!reported.containsKey(pair) && mayPair(a, b)) {
        PairJudge judge = new PairJudge(a.solid(), b.solid());
        if (judge.mustTouch()) {
          faults.add(pair + " is missing: " + judge);
        }
      }
    }
    return faults.stream().limit(MOST_FAULTS).toList();
  }

  private void judge(Contact contact, List<String> faults) {
    Body a = byHandle.get(contact.pair().a());
    Body b = byHandle.get(contact.pair().b());
    if (a == null || b == null || !mayPair(a, b)) {
      faults.add(contact.pair() + " may not pair: " + a + " and " + b);
      return;
    }
    PairJudge judge = new PairJudge(a.solid(), b.solid());
    for (String fault : faultsOf(contact, judge, a.isSensor() || b.isSensor())) {
      faults.add(contact.pair() + ": " + fault + "; " + judge);
    }
  }

  private static List<String> faultsOf(Contact contact, PairJudge judge, boolean sensor) {
    if (!judge.mayTouch()) {
      return List.of("they do not touch");
    }
    if (contact.sensor() != sensor) {
      return List.of("sensor should be " + sensor);
    }
    if (sensor) {
      boolean blank = contact.depth() + contact.normal().length() + contact.point().length() == 0;
      return blank ? List.of() : List.of("a sensor has geometry: " + contact);
    }
    List<String> faults = judge.contactFaults(contact.depth(), contact.normal(), contact.point());
    return faults.isEmpty() && contact.manifold() != null
        ? judge.manifoldFaults(contact.normal(), contact.manifold())
        : faults;
  }

  private boolean mayPair(Body a, Body b) {
    return !(a.isStatic() && b.isStatic()) && allowed.test(Pair.sorted(a.handle(), b.handle()));
  }
}
