package dev.graze.files;

/**
 * A body, ordered by its id. The prefix settles most comparisons without the cache misses of
 * fetching two ids.
 *
 * @param line where the body came from, which does not count
 */
record IdOrder(long prefix, long line, Body body) implements Comparable<IdOrder> {
  private static final int PREFIX_CHARS = 9;
  private static final int ASCII_BITS = 7;
  private static final int LAST_ASCII = (1 << ASCII_BITS) - 1;

  IdOrder(long line, Body body) {
    this(prefixOf(body.id()), line, body);
  }

  @Override
  public int compareTo(IdOrder other) {
    return prefix != other.prefix
        ? Long.compare(prefix, other.prefix)
        : body.id().compareTo(other.body.id());
  }

  /** Packs the id's leading ASCII, so that a smaller prefix means an id that sorts earlier. */
  private static long prefixOf(String id) {
    long prefix = 0;
    int digit = 0;
    for (int i = 0; i < PREFIX_CHARS; i++) {
      // All characters past ASCII look alike here, so those after one must not count.
      if (digit < LAST_ASCII) {
        digit = i < id.length() ? Math.min(id.charAt(i), LAST_ASCII) : 0;
      }
      prefix = (prefix << ASCII_BITS) | digit;
    }
    return prefix;
  }
}
