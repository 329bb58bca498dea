package dev.graze.testing;

import dev.graze.shape.Block;
import dev.graze.shape.BlockSource;
import dev.graze.shape.Voxels;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3i;

/** Generated voxels. */
public final class Blocks {
  public static final int FULL = 1;
  public static final int SLAB = 2;
  public static final int STAIRS = 3;
  public static final int TOP_SLAB = 4;

  public static final List<Block> PALETTE =
      List.of(
          Block.AIR,
          Block.FULL,
          Block.SLAB,
          Block.STAIRS,
          Block.box(new Vector3f(0, 0.5f, 0), new Vector3f(1, 1, 1)),
          Block.STAIRS.turned());

  private Blocks() {}

  /** Unit blocks from a source, within a cube about zero. */
  public static Voxels of(int reach, BlockSource source) {
    return Voxels.copyOf(1, PALETTE, source, new Vector3i(-reach), new Vector3i(reach));
  }

  /** A source in which one block in so many is solid, and of any kind. */
  public static BlockSource scattered(long seed, int odds) {
    return (x, y, z) -> {
      var draw = new Draw(seed + 1_000_003L * x + 1_009L * y + z);
      return draw.oneIn(odds) ? 1 + draw.below(PALETTE.size() - 1) : 0;
    };
  }

  /** A few blocks about zero, of which there is at least one. */
  public static Voxels clump(Draw draw, float blockSize) {
    BlockSource others = scattered(draw.below(1 << 30), 3);
    return Voxels.copyOf(
        blockSize,
        PALETTE,
        (x, y, z) -> (x | y | z) == 0 ? FULL : others.block(x, y, z),
        new Vector3i(-1),
        new Vector3i(draw.below(2), 0, 1));
  }
}
