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

  /** Prefetching a longer list would mostly fetch what is never wanted. */
  public static final int MOST_NEWS = 32;

  private static final int[] PADDING =
      IntStream.generate(() -> Integer.MAX_VALUE).limit(WIDTH).toArray();

  private final TreeGather gather;
  private final int[] keys = new int[PLACE_MASK + 1 + WIDTH];
  private int size;
  private int left;
  private int floor;
  private int news;

  Shortlist(NodeTest test) {
    gather = new TreeGather(test);
  }

  /**
   * Returns how many entries are worth prefetching, which is none until the list is next filled.
   */
  public int takeNews() {
    int count = news;
    news = 0;
    return count;
  }

  /** Lists all that the probe may touch, for a caller who wants no order, and returns how many. */
  public int listAll(WideTree tree, Vec3 origin) {
    clear();
    return gather.gather(tree, origin);
  }

  /** Returns the slot of one of those. */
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
    news = size > MOST_NEWS ? 0 : size;
  }

  /** Returns the nearest slot that is left and within a bound, or {@link TreeWalk#DONE}. */
  int take(int keyBound) {
    if (left == 0) {
      return TreeWalk.DONE;
    }
    int rise = NodeTest.leastRise(keys, 0, floor);
    for (int first = WIDTH; first < size; first += WIDTH) {
      rise = Math.min(rise, NodeTest.leastRise(keys, first, floor));
    }
    if (rise > (keyBound | PLACE_MASK) - floor) {
      left = 0;
      return TreeWalk.DONE;
    }
    left--;
    floor += rise + 1;
    return gather.slot((floor - 1) & PLACE_MASK);
  }
}
