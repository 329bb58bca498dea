package dev.graze.internal.grid;

import dev.graze.internal.support.Limits;
import dev.graze.internal.support.Refusals;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Block numbers in a 64-wide tree. A <em>cell</em> of level n is an aligned cube of 4<sup>n</sup>
 * blocks a side. One whose blocks are all the same takes no room. Any other has 64 children: a
 * <em>brick</em> of blocks at level 1, and a node above that.
 *
 * <p>Coordinates here are those of the shape plus {@link #OFFSET}, which makes them positive.
 */
public final class BlockTree {
  /** It puts zero well inside a cell at every level, so that a tree about it stays shallow. */
  public static final int OFFSET = 0x6AAAAAA;

  public static final int LEVELS = 14;
  public static final int AIR = 0;

  /** The content of a cell whose blocks differ. Inside the tree, any negative number is. */
  public static final int MIXED = -1;

  /** {@link #find} returns a block's number below this bit, and a level above it. */
  public static final int LEVEL_SHIFT = 16;

  private static final int CHILDREN = 64;

  /** A brick's notes: the coordinates of one of its blocks, then its pins. */
  private static final int NOTES = 4;

  private static final int PINS = 3;
  private static final int NONE = -1;

  /** Gives the content of a cell, which is named by its lowest block. */
  @FunctionalInterface
  public interface Cells {
    int content(int level, int x, int y, int z);
  }

  /** Contents: a block's number, or the complement of a node's or a brick's. */
  private int[] nodes = new int[0];

  private char[] bricks = new char[0];
  private int[] notes = new int[0];
  private int nodeCount;
  private int brickCount;

  /** Each free node or brick names the next in its first child or note. */
  private int freeNode = NONE;

  private int freeBrick = NONE;
  private int root = AIR;
  private int rootLevel = 1;

  /** Any block in the root's cell. */
  private int rootX;

  private int rootY;
  private int rootZ;

  /**
   * Looks at the cell of a level, from 1 up, that holds a block. If it is mixed the result is
   * negative, and at level 1 the complement of its brick. Otherwise the result has the block's
   * number, and the highest level at which the cell is known to hold no other.
   */
  public int find(int level, int x, int y, int z) {
    if (root == AIR) {
      return LEVELS << LEVEL_SHIFT | AIR;
    }
    int shared = sharedLevel(x, y, z);
    if (shared > rootLevel || level > rootLevel) {
      return level < shared ? (shared - 1) << LEVEL_SHIFT | AIR : MIXED;
    }
    int content = root;
    int at = rootLevel;
    for (; content < 0 && at > level; at--) {
      content = nodes[child(content, at, x, y, z)];
    }
    return content < 0 ? content : at << LEVEL_SHIFT | content;
  }

  /**
   * Returns a number for a block of a brick that {@link #find} gave. It lasts as the brick does.
   */
  public static int place(int brick, int x, int y, int z) {
    return child(brick, 1, x, y, z);
  }

  /** Returns how many blocks a cell of a level has along a side. */
  public static int side(int level) {
    return 1 << (2 * level);
  }

  public int blockAt(int place) {
    return bricks[place];
  }

  /** Returns the block that a cell is made of, or {@link #MIXED}. */
  public int content(int level, int x, int y, int z) {
    int found = find(Math.max(1, level), x, y, z);
    return found >= 0 ? (char) found : level == 0 ? bricks[place(found, x, y, z)] : MIXED;
  }

  /** Sets a block. A brick that has pins is kept even if its blocks are all the same. */
  void set(int x, int y, int z, int block, int addedPins) {
    if (root == AIR) {
      placeRoot(1, x, y, z);
    }
    while (sharedLevel(x, y, z) > rootLevel) {
      int inner = root;
      root = split(AIR, ++rootLevel, x, y, z);
      nodes[child(root, rootLevel, rootX, rootY, rootZ)] = inner;
    }
    root = set(root, rootLevel, x, y, z, block, addedPins);
  }

  /** Takes a pin from the brick that holds a place. */
  void unpin(int place) {
    int at = place / CHILDREN * NOTES;
    int x = notes[at];
    int y = notes[at + 1];
    int z = notes[at + 2];
    set(x, y, z, content(0, x, y, z), -1);
  }

  /** Fills an empty tree. Each mixed cell is followed by its children, x fastest and y slowest. */
  public void build(Cells cells) {
    root = build(cells, LEVELS, 0, 0, 0);
    placeRoot(LEVELS, 0, 0, 0);
    for (int only; rootLevel > 1 && root < 0 && (only = onlyChild(root)) != NONE; ) {
      int shift = 2 * (rootLevel - 1);
      int inner = nodes[~root * CHILDREN + only];
      release(root, rootLevel);
      root = inner;
      placeRoot(
          rootLevel - 1,
          rootX | (only & 3) << shift,
          rootY | (only >> 4) << shift,
          rootZ | (only >> 2 & 3) << shift);
    }
  }

  /** Shows a visitor the cells in the order in which {@link #build} would ask for them. */
  public void visit(IntConsumer contents) {
    visit(contents, LEVELS, 0, 0, 0);
  }

  void copyFrom(BlockTree other) {
    if (nodes.length < other.nodeCount * CHILDREN) {
      nodes = new int[other.nodes.length];
    }
    if (bricks.length < other.brickCount * CHILDREN) {
      bricks = new char[other.bricks.length];
      notes = new int[other.notes.length];
    }
    nodeCount = other.nodeCount;
    brickCount = other.brickCount;
    System.arraycopy(other.nodes, 0, nodes, 0, nodeCount * CHILDREN);
    System.arraycopy(other.bricks, 0, bricks, 0, brickCount * CHILDREN);
    System.arraycopy(other.notes, 0, notes, 0, brickCount * NOTES);
    for (int brick = 0; brick < brickCount; brick++) {
      notes[brick * NOTES + PINS] = 0;
    }
    freeNode = other.freeNode;
    freeBrick = other.freeBrick;
    root = other.root;
    placeRoot(other.rootLevel, other.rootX, other.rootY, other.rootZ);
  }

  private void placeRoot(int level, int x, int y, int z) {
    rootLevel = level;
    rootX = x;
    rootY = y;
    rootZ = z;
  }

  /** Returns the lowest level at which a block is in one cell with the root's. */
  private int sharedLevel(int x, int y, int z) {
    return (33 - Integer.numberOfLeadingZeros((x ^ rootX) | (y ^ rootY) | (z ^ rootZ))) / 2;
  }

  private static int child(int mixed, int level, int x, int y, int z) {
    int shift = 2 * (level - 1);
    return ~mixed * CHILDREN + ((y >> shift & 3) << 4 | (z >> shift & 3) << 2 | (x >> shift & 3));
  }

  private int set(int content, int level, int x, int y, int z, int block, int addedPins) {
    int mixed = content < 0 ? content : split(content, level, x, y, z);
    int at = child(mixed, level, x, y, z);
    if (level == 1) {
      bricks[at] = (char) block;
      notes[~mixed * NOTES + PINS] += addedPins;
      return merge(mixed, level);
    }
    int inner = set(nodes[at], level - 1, x, y, z, block, addedPins);
    nodes[at] = inner;
    return inner < 0 ? mixed : merge(mixed, level);
  }

  private int build(Cells cells, int level, int x, int y, int z) {
    int content = cells.content(level, x, y, z);
    if (content != MIXED) {
      return content;
    }
    int mixed = split(AIR, level, x, y, z);
    int shift = 2 * (level - 1);
    for (int i = 0; i < CHILDREN; i++) {
      int inner =
          build(
              cells,
              level - 1,
              x | (i & 3) << shift,
              y | (i >> 4) << shift,
              z | (i >> 2 & 3) << shift);
      if (level == 1) {
        bricks[~mixed * CHILDREN + i] = (char) inner;
      } else {
        nodes[~mixed * CHILDREN + i] = inner;
      }
    }
    return merge(mixed, level);
  }

  private void visit(IntConsumer contents, int level, int x, int y, int z) {
    int content = content(level, x, y, z);
    contents.accept(content);
    int shift = 2 * (level - 1);
    for (int i = 0; content == MIXED && i < CHILDREN; i++) {
      visit(
          contents,
          level - 1,
          x | (i & 3) << shift,
          y | (i >> 4) << shift,
          z | (i >> 2 & 3) << shift);
    }
  }

  private int onlyChild(int node) {
    int only = NONE;
    for (int i = 0; i < CHILDREN; i++) {
      if (nodes[~node * CHILDREN + i] != AIR) {
        if (only != NONE) {
          return NONE;
        }
        only = i;
      }
    }
    return only;
  }

  /** Returns a new node or brick that is all one block. */
  private int split(int block, int level, int x, int y, int z) {
    if (level > 1) {
      int node = freeNode == NONE ? appendNode() : freeNode;
      freeNode = freeNode == NONE ? NONE : nodes[node * CHILDREN];
      Arrays.fill(nodes, node * CHILDREN, (node + 1) * CHILDREN, block);
      return ~node;
    }
    int brick = freeBrick == NONE ? appendBrick() : freeBrick;
    freeBrick = freeBrick == NONE ? NONE : notes[brick * NOTES];
    Arrays.fill(bricks, brick * CHILDREN, (brick + 1) * CHILDREN, (char) block);
    notes[brick * NOTES] = x;
    notes[brick * NOTES + 1] = y;
    notes[brick * NOTES + 2] = z;
    notes[brick * NOTES + PINS] = 0;
    return ~brick;
  }

  /** Returns the block that a node or brick has come to be made of, or else itself. */
  private int merge(int mixed, int level) {
    int from = ~mixed * CHILDREN;
    int to = from + CHILDREN;
    boolean same =
        level == 1
            ? notes[~mixed * NOTES + PINS] == 0
                && Arrays.equals(bricks, from, to - 1, bricks, from + 1, to)
            : Arrays.equals(nodes, from, to - 1, nodes, from + 1, to);
    if (!same) {
      return mixed;
    }
    int block = level == 1 ? bricks[from] : nodes[from];
    release(mixed, level);
    return block;
  }

  private void release(int mixed, int level) {
    if (level == 1) {
      notes[~mixed * NOTES] = freeBrick;
      freeBrick = ~mixed;
    } else {
      nodes[~mixed * CHILDREN] = freeNode;
      freeNode = ~mixed;
    }
  }

  private int appendNode() {
    if (nodeCount * CHILDREN == nodes.length) {
      nodes = Arrays.copyOf(nodes, grown(nodeCount) * CHILDREN);
    }
    return nodeCount++;
  }

  private int appendBrick() {
    if (brickCount * CHILDREN == bricks.length) {
      bricks = Arrays.copyOf(bricks, grown(brickCount) * CHILDREN);
      notes = Arrays.copyOf(notes, grown(brickCount) * NOTES);
    }
    return brickCount++;
  }

  private static int grown(int count) {
    if (count == Limits.MAX_BRICKS) {
      throw Refusals.tooManyBlocks();
    }
    return Math.min(Limits.MAX_BRICKS, count + count / 3 + 16);
  }
}
