package dev.graze.internal.pieces;

import dev.graze.internal.convex.ConvexPair;
import dev.graze.internal.convex.Solid;
import dev.graze.internal.grid.BlockTree;
import dev.graze.internal.store.Kind;
import dev.graze.internal.support.Vec3;
import dev.graze.internal.tree.Probe;
import dev.graze.shape.Voxels;
import org.jspecify.annotations.Nullable;

/** Lists the boxes of a voxel shape's blocks. */
final class VoxelPieces {
  private final LocalProbe probe;
  private final CellWalk walk = new CellWalk();
  private final BlockRanges ranges;
  private final BlockReader reader = new BlockReader();
  private final ConvexPair pair = new ConvexPair(ConvexPair.COARSE);
  private final Solid box = new Solid();
  private final Vec3 corner = new Vec3();
  private final Vec3 centre = new Vec3();
  private final Vec3 half = new Vec3();
  private final Vec3 nearest = new Vec3();
  private final Vec3 outside = new Vec3();

  /** The block in hand, and where its next box is. */
  private int block;

  private int nextBox;

  /** A level at which every cell of the range in hand has so far been air. */
  private int airLevel;

  VoxelPieces(LocalProbe probe) {
    this.probe = probe;
    ranges = new BlockRanges(probe.region, walk);
  }

  void begin(Solid whole, Solid other, Search search) {
    probe.aim(whole, other, search);
    ranges.begin(((Voxels) whole.shape()).grid(), search);
    reader.open();
    box.basis.set(whole.basis);
    block = BlockTree.AIR;
    airLevel = 0;
  }

  @Nullable Solid next(Solid whole, Solid other, Search search) {
    var voxels = (Voxels) whole.shape();
    probe.follow(search);
    while (nextBox >= voxels.boxesOf(block).length) {
      block = findBlock(whole, other, search);
      nextBox = 0;
      if (block == BlockTree.AIR) {
        return null;
      }
    }
    float[] boxes = voxels.boxesOf(block);
    centre.load(boxes, nextBox);
    half.load(boxes, nextBox + 3);
    nextBox += 6;
    centre.setMidpoint(centre, half);
    half.setDifference(half, centre);
    placeBox(whole, voxels.blockSize());
    box.part = block;
    if (search.marksSeams) {
      box.hiddenFaces = findHiddenFaces(whole);
    }
    return box;
  }

  private int findBlock(Solid whole, Solid other, Search search) {
    var voxels = (Voxels) whole.shape();
    int[] cell = walk.cell;
    while (true) {
      if (!walk.next()) {
        if (!ranges.next(voxels.grid(), airLevel)) {
          return BlockTree.AIR;
        }
        airLevel = BlockTree.LEVELS;
        if (!walk.next()) {
          airLevel = 0;
          continue;
        }
      }
      int content = reader.content(whole, walk.level, cell[0], cell[1], cell[2]);
      airLevel = content == BlockTree.AIR ? Math.min(airLevel, reader.sameLevel) : 0;
      if (content != BlockTree.AIR && mayTouchCell(whole, other, search)) {
        if (walk.level == 0) {
          return content;
        }
        walk.open();
      }
    }
  }

  private boolean mayTouchCell(Solid whole, Solid other, Search search) {
    int[] cell = walk.cell;
    corner.set(cell[0] - BlockTree.OFFSET, cell[1] - BlockTree.OFFSET, cell[2] - BlockTree.OFFSET);
    double reach = BlockTree.side(walk.level) / 2.0;
    half.set(reach, reach, reach);
    centre.setAlong(corner, half, 1);
    if (probe.region.misses(centre, half)) {
      return false;
    }
    if (walk.level == 0 || search.swept || !Kind.isConvex(other.kind)) {
      return true;
    }
    // A box about a large shape may hold far more blocks than the shape does.
    float blockSize = ((Voxels) whole.shape()).blockSize();
    centre.set(half);
    placeBox(whole, blockSize);
    box.rounding = Math.min(search.bound, ranges.reach * blockSize);
    return pair.overlap(box, other);
  }

  /** Makes the box that of {@link #centre} and {@link #half}, in blocks from the corner. */
  private void placeBox(Solid whole, double size) {
    box.setBox(size * half.x, size * half.y, size * half.z);
    whole.place(
        size * (corner.x + centre.x),
        size * (corner.y + centre.y),
        size * (corner.z + centre.z),
        box.position);
  }

  /**
   * A neighbour may cover only part of a face. What counts is the middle of the part that the
   * search reaches.
   */
  private int findHiddenFaces(Solid whole) {
    Probe region = probe.region;
    nearest.set(centre);
    for (int axis = 0; region.mode == Probe.NEAR && axis < 3; axis++) {
      double offset = region.centre.get(axis) - corner.get(axis) - centre.get(axis);
      double reach = region.half.get(axis) + region.bound;
      double room = Math.max(0, half.get(axis) - BlockReader.HAIR);
      double middle =
          (Math.clamp(offset - reach, -room, room) + Math.clamp(offset + reach, -room, room)) / 2;
      nearest.setComponent(axis, centre.get(axis) + middle);
    }
    int hidden = 0;
    for (int face = 0; face < 6; face++) {
      int axis = face / 2;
      outside.set(nearest);
      outside.setComponent(
          axis, centre.get(axis) + Seams.signOf(face) * (half.get(axis) + BlockReader.HAIR));
      hidden |= reader.isSolid(whole, walk.cell, outside) ? 1 << face : 0;
    }
    return hidden;
  }
}
