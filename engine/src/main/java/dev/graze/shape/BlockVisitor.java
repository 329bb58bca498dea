package dev.graze.shape;

/** Is shown the blocks of {@link Voxels}. */
@FunctionalInterface
public interface BlockVisitor {
  /** Takes a block's coordinates and its number in the palette. */
  void visit(int x, int y, int z, int block);
}
