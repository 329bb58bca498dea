package dev.graze.internal.support;

import java.util.Arrays;

/**
 * A set of body indices. Unlike {@link java.util.BitSet}, it never allocates unasked, and threads
 * may write to different words at once.
 */
public final class Bits {
  private long[] words = new long[0];

  /** Makes room for indices below the capacity, keeping the members. */
  public void reserve(int capacity) {
    int needed = (capacity + 63) >>> 6;
    if (needed > words.length) {
      words = Arrays.copyOf(words, needed);
    }
  }

  public long[] words() {
    return words;
  }

  public int capacity() {
    return words.length << 6;
  }

  public boolean contains(int index) {
    return bit(index) != 0;
  }

  /** Returns 1 for a member and 0 otherwise. */
  public int bit(int index) {
    return (int) (words[index >>> 6] >>> index) & 1;
  }

  /** Says whether the words that hold a range, both ends included, are full. */
  public boolean containsAll(int first, int last) {
    return wordsAre(-1, first, last);
  }

  /** Says whether those words are empty. */
  public boolean containsNone(int first, int last) {
    return wordsAre(0, first, last);
  }

  private boolean wordsAre(long word, int first, int last) {
    int at = first >>> 6;
    while (at <= last >>> 6 && words[at] == word) {
      at++;
    }
    return at > last >>> 6;
  }

  public void add(int index) {
    words[index >>> 6] |= 1L << index;
  }

  /** Adds the index if the condition is 1. */
  public void addIf(int index, int condition) {
    words[index >>> 6] |= (long) condition << index;
  }

  /** Adds {@code first + n} for each bit n of a word. */
  public void addWord(int first, long members) {
    words[first >>> 6] |= members << first;
    long rest = members >>> 1 >>> ~first;
    if (rest != 0) {
      words[(first >>> 6) + 1] |= rest;
    }
  }

  public void remove(int index) {
    words[index >>> 6] &= ~(1L << index);
  }

  public void set(int index, boolean member) {
    remove(index);
    addIf(index, member ? 1 : 0);
  }

  /** Takes the members of another set, for which there must be room. */
  public void copyFrom(Bits other) {
    int shared = Math.min(words.length, other.words.length);
    System.arraycopy(other.words, 0, words, 0, shared);
    Arrays.fill(words, shared, words.length, 0);
  }

  public void clear() {
    Arrays.fill(words, 0);
  }

  /** Removes every member below a bound, and perhaps a few above it. */
  public void clearBelow(int bound) {
    Arrays.fill(words, 0, (bound + 63) >>> 6, 0);
  }

  /** Makes the members 0 to count - 1. */
  public void setFirst(int count) {
    clear();
    Arrays.fill(words, 0, count >>> 6, -1);
    if ((count & 63) != 0) {
      words[count >>> 6] = (1L << count) - 1;
    }
  }

  public void addAll(Bits other) {
    long[] others = other.words;
    for (int i = 0; i < others.length; i++) {
      words[i] |= others[i];
    }
  }

  /** Becomes the members of one set that are not in another. Either may be this set. */
  public void setDifference(Bits all, Bits except) {
    long[] kept = all.words;
    long[] dropped = except.words;
    for (int i = 0; i < kept.length; i++) {
      words[i] = kept[i] & ~dropped[i];
    }
  }

  public int size() {
    int size = 0;
    for (long word : words) {
      size += Long.bitCount(word);
    }
    return size;
  }

  /** Returns the lowest member that is at least {@code from}, or -1 if there is none. */
  public int next(int from) {
    long wanted = -1L << from;
    for (int at = from >>> 6; at < words.length; at++, wanted = -1) {
      if ((words[at] & wanted) != 0) {
        return (at << 6) + Long.numberOfTrailingZeros(words[at] & wanted);
      }
    }
    return -1;
  }

  /** Appends the members in one word to a list, and returns the list's new size. */
  public int appendWord(int at, int[] list, int size) {
    int first = at << 6;
    long word = words[at];
    if (word == -1) {
      for (int i = 0; i < 64; i++) {
        list[size + i] = first + i;
      }
      return size + 64;
    }
    for (; word != 0; word &= word - 1) {
      list[size++] = first + Long.numberOfTrailingZeros(word);
    }
    return size;
  }
}
