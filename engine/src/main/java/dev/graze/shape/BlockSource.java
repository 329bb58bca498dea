package dev.graze.shape;

/**
 * A game's own blocks, for {@link Voxels} to copy or to be backed by. Ticks and queries call a
 * backing source from their own threads, several at once, and it must not change while they run.
 */
@FunctionalInterface
public interface BlockSource {
  /** Returns a block's number in the palette, which is 0 for air. */
  int block(int x, int y, int z);
}
