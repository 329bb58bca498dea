package dev.graze.internal.space;

/** Runs this package's kernels for the warm-up. A small world's ticks give them too little work. */
public final class SpaceDrill {
  private static final int COUNT = 2 * TileTree.WIDTH;

  private final TileGrid grid = new TileGrid();
  private final float[] entries = new float[2 * COUNT * Entry.FLOATS];
  private final int[] cells = new int[entries.length];
  private final float[] nodes = new float[(COUNT + COUNT / TileTree.WIDTH) * TileTree.NODE];

  /** Runs each kernel once. Kernels do not branch, so any numbers will do. */
  public void run() {
    grid.locate(entries, 2 * COUNT, cells);
    TileTree.boundNodes(nodes, 0, COUNT, COUNT * TileTree.NODE);
  }
}
