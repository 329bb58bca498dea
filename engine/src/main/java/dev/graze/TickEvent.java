package dev.graze;

import dev.graze.TickStats.Stage;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** A tick's {@link TickStats}, for Flight Recorder. A world reuses one, so it makes no garbage. */
@Name("dev.graze.Tick")
@Label("Collision Tick")
@Category("Graze")
@StackTrace(false)
final class TickEvent extends Event {
  @Label("Bodies")
  int bodies;

  @Label("Changed Bodies")
  int changedBodies;

  @Label("Swept Bodies")
  int sweptBodies;

  @Label("Candidate Pairs")
  int candidatePairs;

  @Label("Contacts")
  int contacts;

  @Label("Binning")
  @Timespan
  long binning;

  @Label("Sweep")
  @Timespan
  long sweep;

  @Label("Housekeeping")
  @Timespan
  long housekeeping;

  @Label("Pair Sort")
  @Timespan
  long pairSort;

  @Label("Narrowphase")
  @Timespan
  long narrowphase;

  @Label("Events")
  @Timespan
  long events;

  @Label("History")
  @Timespan
  long history;

  /** Ends the event that {@link #begin} began, if a recording wants it. */
  void record(TickStats stats) {
    if (!isEnabled()) {
      return;
    }
    end();
    bodies = stats.bodies();
    changedBodies = stats.changedBodies();
    sweptBodies = stats.sweptBodies();
    candidatePairs = stats.candidatePairs();
    contacts = stats.contacts();
    binning = stats.nanos(Stage.BINNING);
    sweep = stats.nanos(Stage.SWEEP);
    housekeeping = stats.nanos(Stage.HOUSEKEEPING);
    pairSort = stats.nanos(Stage.PAIR_SORT);
    narrowphase = stats.nanos(Stage.NARROWPHASE);
    events = stats.nanos(Stage.EVENTS);
    history = stats.nanos(Stage.HISTORY);
    commit();
  }
}
