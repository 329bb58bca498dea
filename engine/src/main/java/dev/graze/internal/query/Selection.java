package dev.graze.internal.query;

import dev.graze.internal.store.Bodies;
import dev.graze.internal.store.Filters;
import dev.graze.internal.store.Identity;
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
    if (index == Pair.first(ignored) && bodies.handle(index) == ignored) {
      return false;
    }
    if (bodies.hasHadSensors() && !sensors && bodies.sensors.contains(index)) {
      return false;
    }
    if (filtered && !accepts(bodies.filters.category(index), bodies.filters.mask(index))) {
      return false;
    }
    return predicate == null || ask(predicate, bodies.handle(index));
  }

  /** The same for a body of the past. */
  boolean admits(Identity body) {
    return body.handle != ignored
        && (sensors || !body.isSensor)
        && (!filtered || accepts(body.category, body.mask))
        && (predicate == null || ask(predicate, body.handle));
  }

  private boolean accepts(long otherCategory, long otherMask) {
    return Filters.accept(category, mask, otherCategory, otherMask);
  }

  private boolean ask(LongPredicate test, long handle) {
    asking = true;
    try {
      return test.test(handle);
    } finally {
      asking = false;
    }
  }
}
