package dev.graze.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.graze.Contacts;
import dev.graze.Hits;
import dev.graze.Query;
import dev.graze.reference.FigureJudge;
import dev.graze.reference.Finding;
import dev.graze.reference.Hit;
import dev.graze.reference.Vec;
import dev.graze.shape.Voxels;
import dev.graze.testing.Placed;
import java.util.ArrayList;
import java.util.List;

/** Holds samples of a world's results against the reference. Each check returns its pairs. */
record Judge(Ledger ledger) {
  /** Checks one body against every other that it could have met in this tick. */
  int checkContacts(Entry body, Contacts contacts) {
    List<Finding> all = Finding.readAll(contacts, true);
    int judged = 0;
    for (Entry other : ledger.bodies) {
      if (ledger.mayPair(body, other)
          && body.isNear(body.start, other.placed, other.start, other.step().minus(body.step()))) {
        Entry a = body.handle < other.handle ? body : other;
        Entry b = a == body ? other : body;
        List<Finding> atEnd = new ArrayList<>();
        List<Impact> impacts = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
          if (contacts.a(i) == a.handle && contacts.b(i) == b.handle) {
            if (contacts.timeOfImpact(i) == 1) {
              atEnd.add(all.get(i));
            } else {
              impacts.add(new Impact(contacts.timeOfImpact(i), all.get(i)));
            }
          }
        }
        assertEquals(List.of(), faults(a, b, atEnd, impacts), () -> a + " and " + b);
        judged++;
      }
    }
    return judged;
  }

  private record Impact(double time, Finding found) {}

  private static List<String> faults(Entry a, Entry b, List<Finding> atEnd, List<Impact> impacts) {
    Vec motion = b.step().minus(a.step());
    boolean isSensor = a.isSensor || b.isSensor;
    if ((a.isFast || b.isFast) && motion.length() > 0) {
      var atStart = judge(a.placed.at(a.start), b.placed.at(b.start));
      if (atStart.deepest().depth() < -atStart.touchTolerance()) {
        if (impacts.isEmpty()) {
          return atStart.castFaults(motion, 1, null);
        }
        Impact first = impacts.getFirst();
        return isSensor
            ? touchFaultsAt(first.time, a, b)
            : atStart.castFaults(motion, first.time, seenFrom(a, first));
      }
      if (isSensor || atStart.deepest().depth() < atStart.touchTolerance()) {
        return atStart.touchFaults(!atEnd.isEmpty() || !impacts.isEmpty());
      }
    } else if (!impacts.isEmpty()) {
      return List.of("an impact with no fast motion");
    }
    return restingFaults(a.placed, b.placed, atEnd, isSensor);
  }

  /** A contact at a seam of voxels is rightly not that of any one box. */
  private static List<String> restingFaults(Placed a, Placed b, List<Finding> found, boolean bare) {
    return bare || a.shape() instanceof Voxels || b.shape() instanceof Voxels
        ? judge(a, b).touchFaults(!found.isEmpty())
        : judge(a, b).contactFaults(found);
  }

  private static List<String> touchFaultsAt(double time, Entry a, Entry b) {
    Placed first = a.placed.at(a.start.plus(a.step().times(time)));
    return judge(first, b.placed.at(b.start.plus(b.step().times(time)))).touchFaults(true);
  }

  /** The impact as it would be had a stayed at its start. */
  private static Finding seenFrom(Entry a, Impact impact) {
    Finding f = impact.found;
    Vec point = f.point().minus(a.step().times(impact.time));
    return new Finding(f.partA(), f.partB(), f.depth(), f.normal(), point, null);
  }

  /** Checks the contacts of a shape with every body near it. The query must find all bodies. */
  int checkOverlap(Query query, Placed subject) {
    Hits hits = query.contacts(subject.shape(), subject.position().toJoml(), subject.rotation());
    List<Entry> near = near(subject, Vec.ZERO, hits);
    for (Entry body : near) {
      List<String> faults = restingFaults(body.placed, subject, findings(hits, body), false);
      assertEquals(List.of(), faults, () -> "the contacts of " + subject + " with " + body);
    }
    return near.size();
  }

  /** Checks that a cast stops at the body that it names, and passes through no other. */
  int checkCast(Query query, Placed subject, Vec motion) {
    Hits hits =
        query.cast(
            subject.shape(), subject.position().toJoml(), subject.rotation(), motion.toJoml());
    double share = hits.isEmpty() ? 1 : hits.fraction(0);
    int judged = 0;
    for (Entry body : near(subject, motion.times(share), hits)) {
      List<Finding> own = findings(hits, body);
      if (share > 0 || !own.isEmpty()) {
        FigureJudge judge = judge(body.placed, subject);
        assertEquals(
            List.of(),
            own.isEmpty()
                ? judge.castFaults(motion.times(share), 1, null)
                : judge.castFaults(motion, share, own.getFirst()),
            () -> "the cast of " + subject + " by " + motion + " at " + body);
        judged++;
      }
    }
    return judged;
  }

  private List<Entry> near(Placed subject, Vec motion, Hits hits) {
    List<Long> named = Hit.bodies(hits);
    return ledger.bodies.stream()
        .filter(
            body ->
                named.contains(body.handle)
                    || body.isNear(body.placed.position(), subject, subject.position(), motion))
        .toList();
  }

  private static List<Finding> findings(Hits hits, Entry body) {
    List<Finding> all = Finding.readAll(hits);
    List<Finding> own = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (hits.body(i) == body.handle) {
        own.add(all.get(i));
      }
    }
    return own;
  }

  private static FigureJudge judge(Placed a, Placed b) {
    return new FigureJudge(a.figure(), b.figure());
  }
}
