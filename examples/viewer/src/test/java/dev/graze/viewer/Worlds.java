package dev.graze.viewer;

import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.shape.Block;
import dev.graze.shape.BlockSource;
import dev.graze.shape.Voxels;
import java.util.List;
import org.joml.Vector3i;

final class Worlds {
  static final List<Block> PALETTE = List.of(Block.AIR, Block.FULL, Block.SLAB, Block.STAIRS);

  private Worlds() {}

  static World empty() {
    return new World(WorldOptions.DEFAULT.withWarmUp(false));
  }

  /** Returns a cube of blocks whose lowest has the same x, y and z. */
  static Voxels voxels(int lowest, int side, BlockSource source) {
    return Voxels.copyOf(1, PALETTE, source, new Vector3i(lowest), new Vector3i(lowest + side - 1));
  }
}
