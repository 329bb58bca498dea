package dev.graze;

import dev.graze.TickStats.Stage;
import dev.graze.internal.broadphase.BodyBounds;
import dev.graze.internal.broadphase.PairFinder;
import dev.graze.internal.contact.ContactTracker;
import dev.graze.internal.store.Bodies;
import dev.graze.internal.support.PairLimitException;
import dev.graze.internal.support.Workers;

/** Runs the stages of a tick in order, and holds the views of their results. */
final class Tick {
  final Contacts contacts;
  final BodyPairs begun;
  final BodyPairs ended;
  final TickStats stats = new TickStats();

  private final Bodies bodies;
  private final PairFinder finder;
  private final ContactTracker tracker;
  private final TickEvent event = new TickEvent();

  Tick(Bodies bodies, Workers workers, boolean manifolds) {
    this.bodies = bodies;
    finder = new PairFinder(new BodyBounds(bodies), bodies.handles.live(), bodies.changed, workers);
    tracker = new ContactTracker(bodies, finder.pairs(), workers, manifolds);
    contacts = new Contacts(bodies, tracker.contacts());
    begun = new BodyPairs(bodies);
    ended = new BodyPairs(bodies);
  }

  void run() {
    event.begin();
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
      contacts.show(tracker.contacts());
      stats.setCounts(size, changed, finder.awakeCount(), finder.pairs().size(), contacts.size());
    }
    begun.show(tracker.begun.pairs, tracker.begun.size);
    ended.show(tracker.ended.pairs, tracker.ended.size);
    bodies.tickFinished();
    event.record(stats);
  }

  private void runStages(int size, int changed) {
    long time = System.nanoTime();
    finder.bin(size, changed);
    time = stats.lap(Stage.BINNING, time);
    finder.sweep();
    time = stats.lap(Stage.SWEEP, time);
    finder.settle();
    time = stats.lap(Stage.HOUSEKEEPING, time);
    finder.pairs().sort(bodies.handles.bound());
    time = stats.lap(Stage.PAIR_SORT, time);
    tracker.collide();
    time = stats.lap(Stage.NARROWPHASE, time);
    tracker.merge();
    stats.lap(Stage.EVENTS, time);
  }
}
