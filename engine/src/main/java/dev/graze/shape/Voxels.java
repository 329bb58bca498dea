package dev.graze.shape;

import dev.graze.internal.grid.BlockGrid;
import dev.graze.internal.grid.BlockTree;
import dev.graze.internal.support.Argument;
import dev.graze.internal.support.Checks;
import dev.graze.internal.support.Refusals;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/**
 * Solid blocks on a grid. Block (x, y, z) fills the cell from that corner to (x + 1, y + 1, z + 1),
 * times the block size. Each is a number in a palette whose first entry is {@link Block#AIR}. Hits
 * and contacts give that number as their part. Faces between solid neighbours give no contacts.
 *
 * <p>To edit voxels, call {@link dev.graze.World#setBlock}. The body gets a copy of its own at the
 * first edit, so no other body or world is affected.
 */
public final class Voxels implements Shape {
  /** How far from zero a block's coordinates may be, if that is within {@link Shape#MAX_SIZE}. */
  public static final int MAX_COORDINATE = 100_000_000;

  /** The most entries that a palette has. */
  public static final int MAX_PALETTE = 65_535;

  /** The most blocks that {@link #copyOf} reads. */
  public static final long MAX_COPIED = 10_000_000_000L;

  /**
   * A game's own blocks.
   *
   * @param name what a snapshot stores in their place, and asks for when it is read
   * @param source the blocks
   */
  public record Storage(String name, BlockSource source) {
    /** Creates a storage. */
    public Storage {
      Checks.present(Argument.NAME, name);
      Checks.present(Argument.SOURCE, source);
    }
  }

  private final float blockSize;
  private final List<Block> palette;
  private final float[][] boxes;
  private final BlockGrid grid;
  private final @Nullable Storage storage;

  /**
   * Creates voxels that are all air.
   *
   * @param blockSize the length of a cell's side, from 1e-6 to 1e6
   * @throws IllegalArgumentException if the size is out of range, or the palette is too long or
   *     does not begin with {@link Block#AIR}
   */
  public Voxels(float blockSize, List<Block> palette) {
    this(blockSize, palette, null);
  }

  private Voxels(float blockSize, List<Block> palette, @Nullable Storage storage) {
    Checks.between(Argument.BLOCK_SIZE, blockSize, 1e-6f, 1e6f);
    this.blockSize = blockSize;
    this.palette = checked(List.copyOf(Checks.present(Argument.PALETTE, palette)));
    this.storage = storage;
    boxes = this.palette.stream().map(Block::boxes).toArray(float[][]::new);
    grid = new BlockGrid((int) Math.min(MAX_COORDINATE, (double) MAX_SIZE / blockSize - 1));
  }

  private Voxels(Voxels original) {
    blockSize = original.blockSize;
    palette = original.palette;
    boxes = original.boxes;
    storage = original.storage;
    grid = original.grid.copy();
  }

  private static List<Block> checked(List<Block> palette) {
    Checks.between(Argument.PALETTE_SIZE, palette.size(), 1, MAX_PALETTE);
    if (!palette.getFirst().equals(Block.AIR)) {
      throw Refusals.paletteWithoutAir();
    }
    return palette;
  }

  /**
   * Creates voxels from the blocks between two corners, both included. The source is not kept.
   *
   * @throws IllegalArgumentException as the constructor does, or if the range is inside out, too
   *     large or too far out
   * @throws IllegalStateException if the source gives a number that the palette lacks
   */
  public static Voxels copyOf(
      float blockSize, List<Block> palette, BlockSource source, Vector3ic min, Vector3ic max) {
    var voxels = new Voxels(blockSize, palette);
    Checks.present(Argument.SOURCE, source);
    voxels.setRange(min, max);
    double volume = (max.x() - min.x() + 1.0) * (max.y() - min.y() + 1.0) * (max.z() - min.z() + 1);
    Checks.between(Argument.BLOCK_COUNT, volume, 1, MAX_COPIED);
    voxels.grid.tree.build(
        (level, x, y, z) ->
            voxels.sample(
                source, level, x - BlockTree.OFFSET, y - BlockTree.OFFSET, z - BlockTree.OFFSET));
    return voxels;
  }

  /**
   * Creates voxels that read a game's own blocks whenever they need one. All is air outside the
   * range between two corners, both included. Report each change to {@link
   * dev.graze.World#blocksChanged}, which also widens that range.
   *
   * @throws IllegalArgumentException as the constructor does, or if the range is inside out or too
   *     far out
   */
  public static Voxels backedBy(
      float blockSize, List<Block> palette, Storage storage, Vector3ic min, Vector3ic max) {
    var voxels = new Voxels(blockSize, palette, Checks.present(Argument.STORAGE, storage));
    voxels.setRange(min, max);
    return voxels;
  }

  private void setRange(Vector3ic min, Vector3ic max) {
    grid.checkRange(min, max);
    grid.include(min, max);
  }

  private int sample(BlockSource source, int level, int x, int y, int z) {
    int last = BlockTree.side(level) - 1;
    boolean inRange =
        x <= grid.max[0]
            && y <= grid.max[1]
            && z <= grid.max[2]
            && x + last >= grid.min[0]
            && y + last >= grid.min[1]
            && z + last >= grid.min[2];
    return !inRange ? BlockTree.AIR : level > 0 ? BlockTree.MIXED : read(source, x, y, z);
  }

  private int read(BlockSource source, int x, int y, int z) {
    int block = source.block(x, y, z);
    if (block < 0 || block >= boxes.length) {
      throw Refusals.unknownBlock(block, x, y, z, boxes.length);
    }
    return block;
  }

  /** Returns the length of a cell's side. */
  public float blockSize() {
    return blockSize;
  }

  /** Returns the palette, which cannot be changed. */
  public List<Block> palette() {
    return palette;
  }

  /** Returns the storage that backs these voxels, or null if they hold their own blocks. */
  public @Nullable Storage storage() {
    return storage;
  }

  /** Returns a block's number in the palette. */
  public int block(int x, int y, int z) {
    if (!grid.isInRange(x, y, z)) {
      return BlockTree.AIR;
    }
    return storage != null
        ? read(storage.source(), x, y, z)
        : grid.tree.content(0, x + BlockTree.OFFSET, y + BlockTree.OFFSET, z + BlockTree.OFFSET);
  }

  /**
   * Shows a visitor every block that is not air, in a fixed order. Empty space costs nothing,
   * unless the voxels are backed, whose whole range is read.
   */
  public void forEachBlock(BlockVisitor visitor) {
    visit(
        Checks.present(Argument.VISITOR, visitor),
        BlockTree.LEVELS,
        -BlockTree.OFFSET,
        -BlockTree.OFFSET,
        -BlockTree.OFFSET);
  }

  private void visit(BlockVisitor visitor, int level, int x, int y, int z) {
    int content =
        storage != null
            ? sample(storage.source(), level, x, y, z)
            : grid.tree.content(
                level, x + BlockTree.OFFSET, y + BlockTree.OFFSET, z + BlockTree.OFFSET);
    if (content != BlockTree.AIR && level == 0) {
      visitor.visit(x, y, z, content);
    } else if (content != BlockTree.AIR) {
      int side = BlockTree.side(level - 1);
      for (int i = 0; i < 64; i++) {
        visit(visitor, level - 1, x + (i & 3) * side, y + (i >> 4) * side, z + (i >> 2 & 3) * side);
      }
    }
  }

  /**
   * Does {@link dev.graze.World#findBlock} for a point in the shape's own frame.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag")
  public boolean findBlock(double localX, double localY, double localZ, Vector3i dest) {
    double x = localX / blockSize;
    double y = localY / blockSize;
    double z = localZ / blockSize;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < 27; i++) {
      int cellX = (int) Math.floor(x) + i % 3 - 1;
      int cellY = (int) Math.floor(y) + i / 9 - 1;
      int cellZ = (int) Math.floor(z) + i / 3 % 3 - 1;
      double squared =
          palette.get(block(cellX, cellY, cellZ)).squaredDistance(x - cellX, y - cellY, z - cellZ);
      if (squared < least) {
        least = squared;
        dest.set(cellX, cellY, cellZ);
      }
    }
    return least < Double.POSITIVE_INFINITY;
  }

  /** Returns a copy, which later edits of these voxels leave alone. A storage is shared. */
  public Voxels copy() {
    return new Voxels(this);
  }

  @Override
  public double boundingRadius() {
    return Sizes.farthestCorner(this);
  }

  /** The box holds every block that there has been: it does not shrink when one is removed. */
  @Override
  public void localBounds(Vector3d min, Vector3d max) {
    for (int axis = 0; axis < 3; axis++) {
      min.setComponent(axis, grid.hasRange() ? (double) blockSize * grid.min[axis] : 0);
      max.setComponent(axis, grid.hasRange() ? blockSize * (grid.max[axis] + 1.0) : 0);
    }
  }

  /**
   * Returns the engine's own view.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public BlockGrid grid() {
    return grid;
  }

  /**
   * Returns the engine's own view of {@link Block#boxes}, which nobody may write to.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag")
  public float[] boxesOf(int block) {
    return boxes[block];
  }

  @Override
  public String toString() {
    return "Voxels[" + palette.size() + " kinds of block]";
  }
}
