package dev.graze.internal.tree;

import static dev.graze.internal.tree.WideTree.WIDTH;

import dev.graze.internal.support.Vec3;
import java.util.stream.IntStream;

/** The entries of one branch that a probe may touch, to be taken in the order of their keys. */
public final class Shortlist {
  /** The highest level at which a branch may start. */
  static final int TOP_LEVEL = 2;

  /** The lowest bits of a key here are its entry's place in the list. */
  private static final int PLACE_MASK = (WIDTH << (4 * TOP_LEVEL)) - 1;

  /** Prefetching more of a list would mostly fetch what is never wanted. */
  public static final int MOST_NEWS = WIDTH;

  private static final int[] PADDING =
      IntStream.generate(() -> Integer.MAX_VALUE).limit(WIDTH).toArray();

  private final TreeGather gather;
  private final int[] keys = new int[PLACE_MASK + 1 + WIDTH];
  private int size;
  private int left;
  private int floor;
  private int news;

  /** The places of the entries to prefetch, if the list is too long for all to be. */
  private final int[] nearest = new int[MOST_NEWS / 2];

  Shortlist(NodeTest test) {
    gather = new TreeGather(test);
  }

  /**
   * Returns how many entries are worth prefetching, which is none until the list is next filled.
   */
  public int takeNews() {
    int count = news;
    news = 0;
    if (count > 0 && size > MOST_NEWS) {
      findNearest();
    }
    return count;
  }

  /** Returns the slot of one of those. */
  public int newSlot(int i) {
    return gather.slot(size > MOST_NEWS ? nearest[i] : i);
  }

  /** Lists all that the probe may touch, for a caller who wants no order, and returns how many. */
  public int listAll(WideTree tree, Vec3 origin) {
    clear();
    return gather.gather(tree, origin);
  }

  /** Returns the slot at a place in the list. */
  public int slot(int i) {
    return gather.slot(i);
  }

  void clear() {
    left = 0;
    news = 0;
  }

  void fill(WideTree tree, int level, int node, int keyBound) {
    size = gather.gather(tree, level, node, keyBound);
    System.arraycopy(PADDING, 0, keys, size, WIDTH);
    gather.writeKeys(size, PLACE_MASK, keys);

    left = size;
    floor = 0;
    news = size > MOST_NEWS ? MOST_NEWS / 2 : size;
  }

  /** Returns the nearest slot that is left and within a bound, or {@link TreeWalk#DONE}. */
  int take(int keyBound) {
    if (left == 0) {
      return TreeWalk.DONE;
    }
    int rise = leastRise(floor);
    if (rise > (keyBound | PLACE_MASK) - floor) {
      left = 0;
      return TreeWalk.DONE;
    }
    left--;
    floor += rise + 1;
    return gather.slot((floor - 1) & PLACE_MASK);
  }

  private void findNearest() {
    for (int i = 0, from = 0; i < MOST_NEWS / 2; i++) {
      from += leastRise(from) + 1;
      nearest[i] = (from - 1) & PLACE_MASK;
    }
  }

  private int leastRise(int from) {
    int rise = NodeTest.leastRise(keys, 0, from);
    for (int first = WIDTH; first < size; first += WIDTH) {
      rise = Math.min(rise, NodeTest.leastRise(keys, first, from));
    }
    return rise;
  }
}
