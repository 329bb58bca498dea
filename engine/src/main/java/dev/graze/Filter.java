package dev.graze;

import dev.graze.internal.store.Filters;

/**
 * Says which bodies a body may pair with. Two pair only if each one's category shares a bit with
 * the other's mask.
 *
 * @param category the groups that the body belongs to, a bit each
 * @param mask the groups that it pairs with
 */
public record Filter(long category, long mask) {
  /** Belongs to group 0, and pairs with every group. */
  public static final Filter DEFAULT = new Filter(Filters.DEFAULT_CATEGORY, Filters.DEFAULT_MASK);

  /** Says whether bodies with this filter and another may pair. */
  public boolean accepts(Filter other) {
    return Filters.accept(category, mask, other.category, other.mask);
  }
}
