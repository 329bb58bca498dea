package dev.graze.internal.broadphase;

/** One thread's pairs on their way to the shared list. */
final class PairBlock {
  private static final int CAPACITY = 2048;

  /** The most that one call to {@link #reserve} may ask for. */
  static final int MAX_RESERVE = CAPACITY / 2;

  final long[] pairs = new long[CAPACITY];
  int size;

  private final PairList list;

  PairBlock(PairList list) {
    this.list = list;
  }

  void reserve(int count) {
    if (size + count > CAPACITY) {
      flush();
    }
  }

  void flush() {
    int count = size;
    size = 0;
    list.add(pairs, count);
  }
}
