package dev.graze.internal.query;

import dev.graze.internal.history.Moment;
import dev.graze.internal.index.BodyIndex;
import dev.graze.internal.index.IndexWalk;
import dev.graze.internal.store.Identity;
import dev.graze.internal.tree.Probe;
import org.jspecify.annotations.Nullable;

/**
 * Finds the selected bodies whose bounds a probe may touch, now or at a past moment: all at once,
 * or nearer ones first. A body is an index into the world's table, or into the moment's.
 */
final class BodyWalk {
  static final int DONE = IndexWalk.DONE;

  private final IndexWalk walk = new IndexWalk();

  final Probe probe = walk.probe;

  /** Null for the present. */
  @Nullable Moment past;

  private final BodyIndex present;
  private final Selection selection;
  private int layer;

  BodyWalk(BodyIndex present, Selection selection) {
    this.present = present;
    this.selection = selection;
  }

  /** Returns the list that {@link #gather} made. */
  int[] found() {
    return walk.found;
  }

  /** Lists the bodies for a probe whose bound stays as it is, and returns how many there are. */
  int gather() {
    return gather(0);
  }

  /** The same, after some that are listed already. The past's do not outlast the next search. */
  int gather(int kept) {
    if (past != null) {
      return gather(past);
    }
    int listed = walk.gather(present, kept);
    int[] found = walk.found;
    int count = kept;
    for (int i = kept; i < listed; i++) {
      found[count] = found[i];
      count += selection.admits(found[i]) ? 1 : 0;
    }
    return count;
  }

  /** Starts a walk during which the probe's bound may shrink. */
  void begin(boolean wantsHandles) {
    walk.wantsHandles = wantsHandles;
    if (past == null) {
      walk.begin(present);
    } else {
      past.clear();
      enter(past, 0);
    }
  }

  int next() {
    if (past != null) {
      return next(past);
    }
    int index;
    do {
      index = walk.next(present);
    } while (index != DONE && !selection.admits(index));
    return index;
  }

  private int gather(Moment moment) {
    moment.clear();
    int count = 0;
    for (layer = 0; layer < Moment.LAYERS; layer++) {
      if (moment.layer(layer).size() > 0) {
        int listed = walk.gather(moment.layer(layer).index(), count);
        for (int i = count; i < listed; i++) {
          walk.found[count] = admit(moment, walk.found[i]);
          count += walk.found[count] == DONE ? 0 : 1;
        }
      }
    }
    return count;
  }

  private void enter(Moment moment, int first) {
    for (layer = first; layer < Moment.LAYERS; layer++) {
      if (moment.layer(layer).size() > 0) {
        walk.begin(moment.layer(layer).index());
        return;
      }
    }
  }

  private int next(Moment moment) {
    int index = DONE;
    while (index == DONE && layer < Moment.LAYERS) {
      int slot = walk.next(moment.layer(layer).index());
      if (slot == DONE) {
        enter(moment, layer + 1);
      } else {
        index = admit(moment, slot);
      }
    }
    return index;
  }

  private int admit(Moment moment, int slot) {
    Identity identity = moment.identity(layer, slot);
    return identity != null && selection.admits(identity)
        ? moment.add(layer, slot, identity, probe)
        : DONE;
  }
}
