package dev.graze.arena.game;

import java.util.Arrays;

/** A running total for each constant of an enum. */
public final class Tally<K extends Enum<K>> {
  private final long[] totals;

  Tally(Class<K> keys) {
    totals = new long[keys.getEnumConstants().length];
  }

  /** Returns a total. */
  @SuppressWarnings("EnumOrdinal") // An EnumMap would box every total.
  public long get(K key) {
    return totals[key.ordinal()];
  }

  /** Sets every total to zero. */
  public void clear() {
    Arrays.fill(totals, 0);
  }

  void count(K key) {
    add(key, 1);
  }

  @SuppressWarnings("EnumOrdinal")
  void add(K key, long amount) {
    totals[key.ordinal()] += amount;
  }
}
