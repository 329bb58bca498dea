package dev.graze.internal.contact;

import dev.graze.internal.broadphase.PairList;
import dev.graze.internal.narrowphase.ContactTable;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.Workers;
import java.util.Arrays;

/** Holds the contacts and events of the last tick, and works out those of the next. */
public final class ContactTracker {
  private static final int PAIRS_PER_SLICE = 2048;

  public final PairBuffer begun = new PairBuffer();
  public final PairBuffer ended = new PairBuffer();

  private final Bodies bodies;
  private final PairList candidates;
  private final Workers workers;
  private final ContactSlice[] slices;
  private final Workers.Job collideJob = (slice, _) -> collideSlice(slice);
  private final Workers.Job compareJob = (slice, _) -> compareSlice(slice);
  private final Workers.Job writeJob = (slice, _) -> writeSlice(slice);
  private ContactTable current;
  private ContactTable next;
  private int sliceCount;

  public ContactTracker(Bodies bodies, PairList candidates, Workers workers, boolean manifolds) {
    this.bodies = bodies;
    this.candidates = candidates;
    this.workers = workers;
    slices = new ContactSlice[workers.count()];
    Arrays.setAll(slices, _ -> new ContactSlice(bodies, manifolds));
    current = new ContactTable(manifolds);
    next = new ContactTable(manifolds);
  }

  public ContactTable contacts() {
    return current;
  }

  /** Runs the narrowphase on the sorted candidates. */
  public void collide() {
    sliceCount = workers.slices(candidates.size(), PAIRS_PER_SLICE);
    workers.run(collideJob, sliceCount);
  }

  /**
   * Replaces the contacts and events by those that {@link #collide} found.
   *
   * @throws PairLimitException if there are too many, in which case the old ones stay
   */
  public void merge() {
    workers.run(compareJob, sliceCount);
    int total = firstContact(sliceCount);
    if (total > Limits.maxPairs(bodies.handles.size())) {
      throw new PairLimitException(false);
    }
    next.reserve(total);
    current.reserve(total);

    // Sized for the worst case, since the number of events swings far more than that of contacts.
    begun.reset(total);
    ended.reset(Math.max(total, current.size));
    for (int slice = 0; slice < sliceCount; slice++) {
      begun.append(slices[slice].begun);
      ended.append(slices[slice].ended);
    }
    if (sliceCount == 1 && slices[0].isAllFresh()) {
      current = slices[0].trade(current);
      return;
    }
    workers.run(writeJob, sliceCount);
    next.size = total;
    ContactTable old = current;
    current = next;
    next = old;
  }

  /** Ends a tick in which nothing changed. */
  public void keep() {
    begun.size = 0;
    ended.size = 0;
  }

  /**
   * An impact is true of one tick only, so this has the next look at its pair again even if nothing
   * moves.
   */
  public void markImpactsChanged() {
    for (int i = 0; bodies.motion.fastCount() > 0 && i < current.size; i++) {
      if (current.isImpact(i)) {
        int a = Pair.first(current.pairs[i]);
        bodies.markUnsettled(bodies.motion.fast.contains(a) ? a : Pair.second(current.pairs[i]));
      }
    }
  }

  public void save(SavedContacts saved) {
    if (saved.contacts.hasManifolds != current.hasManifolds) {
      saved.contacts = new ContactTable(current.hasManifolds);
    }
    saved.contacts.copyFrom(current);
    saved.begun.copyFrom(begun);
    saved.ended.copyFrom(ended);
  }

  public void restore(SavedContacts saved) {
    current.copyFrom(saved.contacts);
    begun.copyFrom(saved.begun);
    ended.copyFrom(saved.ended);
  }

  private void collideSlice(int slice) {
    slices[slice].collide(candidates.pairs(), firstCandidate(slice), firstCandidate(slice + 1));
  }

  private void compareSlice(int slice) {
    slices[slice].compare(current.pairs, firstOldContact(slice), firstOldContact(slice + 1));
  }

  private void writeSlice(int slice) {
    slices[slice].write(current, next, firstContact(slice));
  }

  private int firstCandidate(int slice) {
    return Workers.sliceStart(slice, sliceCount, candidates.size());
  }

  private int firstOldContact(int slice) {
    if (slice == 0 || slice == sliceCount) {
      return slice == 0 ? 0 : current.size;
    }

    long pair = candidates.pairs()[firstCandidate(slice)];
    int found = Arrays.binarySearch(current.pairs, 0, current.size, pair);
    while (found > 0 && current.pairs[found - 1] == pair) {
      found--;
    }
    return found < 0 ? ~found : found;
  }

  private int firstContact(int slice) {
    int first = 0;
    for (int earlier = 0; earlier < slice; earlier++) {
      first += slices[earlier].size();
    }
    return first;
  }
}
