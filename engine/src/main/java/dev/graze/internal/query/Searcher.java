package dev.graze.internal.query;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Gap;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.history.History;
import dev.graze.internal.history.Moment;
import dev.graze.internal.index.BodyIndex;
import dev.graze.internal.pieces.Collider;
import dev.graze.internal.pieces.Touches;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.BodyTable;
import dev.graze.internal.support.Refusals;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One thread's searches of a world. The caller sets the {@link #subject}'s shape and rotation, and
 * its {@link #origin}, and reads the {@link #hits}. Each body is tested with its own position as
 * the origin, so that the distance from the world's does not matter.
 */
public final class Searcher {
  /** As the most hits that a cast keeps: stop at the first that is found. */
  public static final int ANY = 0;

  public static final int ALL = Integer.MAX_VALUE;

  /** How many bodies are brought into the cache at a time. */
  private static final int PREFETCH = 64;

  public final Solid subject = new Solid();
  public final Vec3 origin = new Vec3();

  /** Of unit length. */
  public final Vec3 direction = new Vec3();

  public final Selection selection;
  public final HitList hits;

  /** The present bodies, or those of the past that the search has come across. */
  BodyTable bodies;

  final BodyWalk walk;

  private final Bodies present;
  private final @Nullable Moment moment;

  private final Collider collider = new Collider(ConvexPair.FINE);
  private final Solid body = new Solid();
  private final Gap gap = new Gap();
  private final AlignedRegion region = new AlignedRegion();

  @SuppressWarnings("unused") // See BodyTable.prefetchPoses.
  private int prefetched;

  public Searcher(Bodies bodies, BodyIndex index, @Nullable History history) {
    this.bodies = bodies;
    present = bodies;
    moment = history == null ? null : new Moment(history, bodies);
    selection = new Selection(bodies);
    hits = new HitList(bodies);
    walk = new BodyWalk(index, selection);
  }

  public boolean canLookBack() {
    return moment != null;
  }

  public void lookAt(double tick) {
    if (moment == null) {
      throw Refusals.noHistory();
    }
    moment.setTime(tick);
    show(moment, moment);
  }

  public void lookAtPresent() {
    show(null, present);
  }

  private void show(@Nullable Moment past, BodyTable table) {
    walk.past = past;
    bodies = table;
    hits.bodies = table;
  }

  /** Must come before each search. */
  public void checkReady() {
    selection.checkIdle();
    if (walk.past != null) {
      walk.past.checkKept();
    }
  }

  /** Returns a list of its own for the hits of a search that is made of several. */
  public HitList newHitList() {
    return new HitList(present);
  }

  /** Lists the bodies that the subject touches. */
  public void overlap() {
    hits.clear(false, 0);
    int count = gatherNear(0);
    for (int first = 0; first < count; first += PREFETCH) {
      int end = Math.min(count, first + PREFETCH);
      prefetch(first, end);
      addTouching(first, end);
    }
    hits.sortByBody();
    hits.finish();
  }

  /** Adds the bodies whose bounds the subject may touch to some candidates, and counts them all. */
  int gatherNear(int kept) {
    aim(Probe.NEAR, subject.rounding);
    return walk.gather(kept);
  }

  void prefetch(int from, int to) {
    prefetched += bodies.prefetch(walk.found(), from, to, true);
  }

  /** Adds those of some candidates that the subject touches to the hits. */
  void addTouching(int from, int to) {
    int[] found = walk.found();
    for (int i = from; i < to; i++) {
      hits.addIf(found[i], touches(found[i]));
    }
  }

  /** Lists the bodies that touch the axis-aligned box between two corners. */
  public void overlap(Vector3dc min, Vector3dc max) {
    hits.clear(false, 0);
    region.set(min, max, subject, origin);
    aim(Probe.NEAR, 0);
    int count = walk.gather();
    for (int i = 0; i < count; i++) {
      int index = walk.found()[i];
      if (region.clip(bodies, index, subject)) {
        body.load(bodies, index);
        hits.addIf(index, collider.overlap(body, subject));
      }
    }
    hits.sortByBody();
    hits.finish();
  }

  /** Lists the bodies whose bounds the subject may touch, by handle, and returns how many. */
  public int findCandidates() {
    hits.clear(false, 0);
    int count = gatherNear(0);
    int[] found = walk.found();
    for (int i = 0; i < count; i++) {
      hits.addIf(found[i], true);
    }
    hits.sortByBody();
    for (int i = 0; i < count; i++) {
      found[i] = hits.index(i);
    }
    return count;
  }

  /** Makes a solid one of those bodies, with its position relative to a point. */
  public void loadCandidate(int i, Vec3 from, Solid out) {
    int index = walk.found()[i];
    out.load(bodies, index);
    out.position.load(bodies.positions, 3 * index);
    out.position.setDifference(out.position, from);
  }

  public long candidateHandle(int i) {
    return bodies.handle(walk.found()[i]);
  }

  public long candidateUserData(int i) {
    return bodies.userData[walk.found()[i]];
  }

  /** Lists the subject's contacts. */
  public void contacts() {
    int candidates = findCandidates();
    int[] touching = walk.found();

    hits.clear(true, 0);
    for (int i = 0; i < candidates; i++) {
      load(touching[i]);
      Touches touches = collider.contacts(body, subject, false);
      for (int k = 0; k < touches.size(); k++) {
        Gap contact = touches.get(k).gap;
        gap.onA.setMidpoint(contact.onA, contact.onB);
        hits.add(touching[i], contact, 0, contact.depth(), gap.onA);
      }
    }
    hits.finish();
  }

  /** Lists the first few bodies that the subject meets as it moves along the direction. */
  public void cast(double length, int most) {
    findFirst(length, most, true);
    hits.finish();
  }

  /** The same, but leaves the hits unfinished. It is told whether their handles are wanted soon. */
  void findFirst(double length, int most, boolean wantsHandles) {
    // Adding zero clears a negative zero, which the walk would take for a bound that is past.
    double limit = Math.min(length, Probe.FAR) + 0.0;
    hits.clear(true, length);
    walk.probe.direction.set(direction);
    aim(Probe.SWEEP, limit);
    walk.begin(wantsHandles);
    for (int index; (index = nextContender(most)) != BodyWalk.DONE; ) {
      load(index);
      if (collider.cast(body, subject, direction, walk.probe.bound, gap)) {
        keep(index, Math.min(gap.distance, limit), Math.max(1, most));
        if (most == ANY) {
          break;
        }
      }
    }
    hits.sortByDistance();
  }

  /** Lists the few bodies whose surfaces are nearest the subject, which is a point. */
  public void nearest(double limit, int most) {
    hits.clear(true, limit);
    aim(Probe.NEAR, Math.min(limit, Probe.FAR));
    walk.begin(true);
    for (int index; (index = nextContender(most)) != BodyWalk.DONE; ) {
      load(index);
      if (collider.distance(body, subject, walk.probe.bound, gap)) {
        if (gap.distance <= 0) {
          gap.onA.set(subject.position);
        }
        keep(index, Math.max(0, Math.min(gap.distance, limit)), most);
      }
    }
    hits.sortByDistance();
    hits.finish();
  }

  boolean touches(int index) {
    load(index);
    return collider.overlap(body, subject);
  }

  /**
   * Once the hits are all at distance 0, as in a crowd they soon are, only a tie can displace one.
   */
  private int nextContender(int most) {
    int index;
    do {
      index = walk.next();
    } while (index != BodyWalk.DONE
        && walk.probe.bound == 0
        && hits.size >= Math.max(1, most)
        && bodies.rank(index) > bodies.rank(hits.index(0)));
    return index;
  }

  private void keep(int index, double distance, int most) {
    hits.offer(index, gap, distance, most);
    if (hits.size == most) {
      walk.probe.bound = hits.farthest();
    }
  }

  private void aim(int mode, double bound) {
    Probe probe = walk.probe;
    probe.mode = mode;
    probe.bound = bound;
    subject.basis.toOuter(subject.centre, probe.centre);
    probe.centre.add(origin);
    subject.basis.boundOuter(subject.half, probe.half);
    // The bodies' bounds cover their own share of the slack.
    double margin = 1e-6 * subject.size + 4e-16 * origin.taxicabLength();
    probe.inflate(mode == Probe.SWEEP ? margin + subject.rounding : margin);
  }

  private void load(int index) {
    body.load(bodies, index);
    subject.position.load(bodies.positions, 3 * index);
    subject.position.setDifference(origin, subject.position);
  }
}
