package dev.graze;

import dev.graze.TickStats.Stage;
import dev.graze.internal.broadphase.BodyBounds;
import dev.graze.internal.broadphase.PairFinder;
import dev.graze.internal.contact.ContactTracker;
import dev.graze.internal.fast.FastPairs;
import dev.graze.internal.history.History;
import dev.graze.internal.index.BodyIndex;
import dev.graze.internal.index.EditWaker;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.Workers;
import org.jspecify.annotations.Nullable;

/** Runs the stages of a tick in order, and holds the views of their results. */
final class Tick {
  final Contacts contacts;
  final BodyPairs begun;
  final BodyPairs ended;
  final TickStats stats = new TickStats();

  final @Nullable History history;

  private final Bodies bodies;
  private final Workers workers;
  private final PairFinder finder;
  private final ContactTracker tracker;
  private final TickEvent event = new TickEvent();

  /** These are made when first needed. */
  private @Nullable FastPairs fastPairs;

  private @Nullable EditWaker waker;
  private @Nullable BodyIndex queryIndex;

  Tick(Bodies bodies, Workers workers, boolean manifolds) {
    this.bodies = bodies;
    this.workers = workers;
    history = bodies.keptTicks > 0 ? new History(bodies) : null;
    finder = new PairFinder(new BodyBounds(bodies), bodies.handles.live(), bodies.changed, workers);
    tracker = new ContactTracker(bodies, finder.pairs(), workers, manifolds);
    contacts = new Contacts(bodies, tracker.contacts());
    begun = new BodyPairs(bodies);
    ended = new BodyPairs(bodies);
  }

  void run() {
    event.begin();
    if (bodies.editor.regions.size() > 0) {
      if (waker == null) {
        waker = new EditWaker(bodies, queryIndex());
      }
      waker.wake();
    }
    int size = bodies.handles.size();
    int changed = bodies.changedCount();
    if (changed == 0) {
      tracker.keep();
      stats.clearTimes();
      stats.setCounts(size, 0, 0, 0, contacts.size());
    } else {
      try {
        runStages(size, changed);
      } catch (PairLimitException tooMany) {
        throw new TooManyPairsException(tooMany, size);
      }
      stats.setCounts(
          size, changed, finder.awakeCount(), finder.pairs().size(), tracker.contacts().size);
    }
    showResults();
    if (history != null) {
      long time = System.nanoTime();
      history.record(changed);
      stats.lap(Stage.HISTORY, time);
    }
    bodies.tickFinished();
    if (changed > 0) {
      tracker.markImpactsChanged();
    }
    event.record(stats);
  }

  synchronized BodyIndex queryIndex() {
    if (queryIndex == null) {
      queryIndex = new BodyIndex(bodies, workers);
    }
    return queryIndex;
  }

  void save(Snapshot snapshot) {
    snapshot.bodies.save(bodies);
    tracker.save(snapshot.contacts);
  }

  void restore(Snapshot snapshot) {
    snapshot.bodies.restore(bodies);
    tracker.restore(snapshot.contacts);
    showResults();
    if (history != null) {
      history.clear();
    }
  }

  private void showResults() {
    contacts.show(tracker.contacts());
    begun.show(tracker.begun.pairs, tracker.begun.size);
    ended.show(tracker.ended.pairs, tracker.ended.size);
  }

  private void runStages(int size, int changed) {
    long time = System.nanoTime();
    finder.bin(size, changed);
    time = stats.lap(Stage.BINNING, time);
    finder.sweep();
    if (fastPairs == null && bodies.motion.fastCount() > 0) {
      fastPairs = new FastPairs(bodies, finder.pairs(), workers);
    }
    if (fastPairs != null) {
      fastPairs.find();
    }
    time = stats.lap(Stage.SWEEP, time);
    finder.settle();
    time = stats.lap(Stage.HOUSEKEEPING, time);
    finder.pairs().sort(bodies.handles.bound());
    time = stats.lap(Stage.PAIR_SORT, time);
    bodies.expectPoses(finder.pairs().size());
    tracker.collide();
    time = stats.lap(Stage.NARROWPHASE, time);
    tracker.merge();
    stats.lap(Stage.EVENTS, time);
  }
}
