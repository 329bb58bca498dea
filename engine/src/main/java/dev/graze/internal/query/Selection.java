package dev.graze.internal.query;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.Filters;
import dev.graze.internal.support.Pair;
import dev.graze.internal.support.Refusals;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Which bodies a query may find. */
public final class Selection {
  /** Stands for no handle. */
  public static final long NOBODY = 0;

  public boolean filtered;
  public long category;
  public long mask;
  public long ignored = NOBODY;
  public boolean sensors;
  public @Nullable LongPredicate predicate;

  private final Bodies bodies;
  private boolean asking;

  Selection(Bodies bodies) {
    this.bodies = bodies;
  }

  /** Refuses a query that the predicate starts, since it would wreck the one that is running. */
  public void checkIdle() {
    if (asking) {
      throw Refusals.reentered();
    }
  }

  boolean admits(int index) {
    if (index == Pair.first(ignored) && bodies.handles.handle(index) == ignored) {
      return false;
    }
    if (bodies.hasHadSensors() && !sensors && bodies.sensors.contains(index)) {
      return false;
    }
    if (filtered
        && !Filters.accept(
            category, mask, bodies.filters.category(index), bodies.filters.mask(index))) {
      return false;
    }
    return predicate == null || ask(predicate, index);
  }

  private boolean ask(LongPredicate test, int index) {
    asking = true;
    try {
      return test.test(bodies.handles.handle(index));
    } finally {
      asking = false;
    }
  }
}
