package dev.graze.internal.tree;

import dev.graze.internal.space.Entry;
import dev.graze.internal.space.TileGrid;

/**
 * Runs the kernels of tiles and trees for the warm-up. A small world gives them too little work.
 */
public final class TreeDrill {
  private static final int COUNT = 2 * WideTree.WIDTH;

  /** These kernels have hardly a loop, so only many calls make them hot. */
  private static final int NODE_TESTS = 8;

  private final TileGrid grid = new TileGrid();
  private final float[] entries = new float[2 * COUNT * Entry.FLOATS];
  private final int[] cells = new int[entries.length];
  private final float[] nodes = new float[(COUNT + COUNT / WideTree.WIDTH) * WideTree.NODE];
  private final NodeTest test = new NodeTest(new Probe());
  private final TurnedBoxTest turned = new TurnedBoxTest(new Mapping(), new Mapping());

  /** Runs each kernel. Kernels do not branch, so any numbers will do. */
  public void run() {
    grid.locate(entries, 2 * COUNT, cells);
    WideTree.boundNodes(nodes, 0, COUNT, COUNT * WideTree.NODE);
    for (int i = 0; i < NODE_TESTS; i++) {
      cells[1] = test.near(nodes, 0, 0, cells, 0) | test.sweep(nodes, 0, 0, cells, 0);
      test.inFront(nodes, 0, cells, 0);
      cells[2] = turned.near(nodes, 0) | turned.overlapAlong(entries);
      cells[0] = NodeTest.leastRise(cells, 0, 0) | NodeTest.within(cells, 0, 0);
    }
  }
}
