package dev.graze.viewer;

import dev.graze.shape.Block;
import dev.graze.shape.BlockVisitor;
import dev.graze.shape.Voxels;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.MutableLong;
import org.joml.Vector3d;
import org.joml.Vector3i;

/** Finds the faces of voxels that no solid neighbour covers. */
final class VoxelFaces {
  /** Each cube of this side is a surface with its own origin, so that floats stay precise. */
  private static final int CHUNK = 256;

  private static final int[] TRIANGLES_OF_A_FACE = {0, 1, 3, 0, 3, 2};

  private final Voxels voxels;
  private final float[][] boxes;
  private final Vector3i first = new Vector3i();
  private final Vector3i last = new Vector3i();

  /** Whether to read every cell from first to last, rather than every block that there is. */
  private final boolean scansRange;

  /** The bits of the x, y and z of four corners for each face, by the chunk's lowest block. */
  private final Map<Vector3i, IntArrayList> chunks = new LinkedHashMap<>();

  private long faces;

  private VoxelFaces(Voxels voxels, Region region) {
    this.voxels = voxels;
    boxes = voxels.palette().stream().map(Block::boxes).toArray(float[][]::new);
    var min = new Vector3d();
    var max = new Vector3d();
    voxels.localBounds(min, max);
    double size = voxels.blockSize();
    double volume = 1;
    for (int axis = 0; axis < 3; axis++) {
      int lowest = (int) Math.round(min.get(axis) / size);
      int highest = (int) Math.round(max.get(axis) / size);
      first.setComponent(axis, Math.clamp(region.firstCell(axis, size), lowest, highest));
      last.setComponent(axis, Math.clamp(region.lastCell(axis, size), lowest, highest));
      volume *= last.get(axis) - first.get(axis) + 1;
    }
    scansRange = !region.isEverywhere() && volume <= Recording.MAX_BLOCKS;
  }

  /** Backed voxels have none: only their game knows the blocks, and their range may be endless. */
  static List<Surface> of(Voxels voxels, Region region) {
    if (voxels.storage() != null) {
      return List.of();
    }
    var finder = new VoxelFaces(voxels, region);
    // Counting is far quicker than finding faces, so too many blocks are refused first.
    var count = new MutableLong();
    finder.forEachBlock(
        (_, _, _, _) ->
            TooLargeException.check(
                count.incrementAndGet(), Recording.MAX_BLOCKS, "blocks in one body"));
    finder.forEachBlock(finder::addBlock);
    return finder.chunks.entrySet().stream()
        .map(chunk -> finder.surface(chunk.getKey(), chunk.getValue()))
        .toList();
  }

  private boolean isInRange(int x, int y, int z) {
    return x >= first.x
        && x <= last.x
        && y >= first.y
        && y <= last.y
        && z >= first.z
        && z <= last.z;
  }

  private void forEachBlock(BlockVisitor visitor) {
    if (!scansRange) {
      voxels.forEachBlock(visitor);
      return;
    }
    for (int y = first.y; y <= last.y; y++) {
      for (int z = first.z; z <= last.z; z++) {
        for (int x = first.x; x <= last.x; x++) {
          visitor.visit(x, y, z, voxels.block(x, y, z));
        }
      }
    }
  }

  private void addBlock(int x, int y, int z, int block) {
    float[] own = boxes[isInRange(x, y, z) ? block : 0];
    for (int side = 0; side < 6 && own.length > 0; side++) {
      int axis = side % 3;
      int step = side < 3 ? -1 : 1;
      var next = new Vector3i().setComponent(axis, step).add(x, y, z);
      // What is out of range counts as air, so that a cut looks solid.
      boolean isShown = isInRange(next.x, next.y, next.z);
      float[] neighbour = boxes[isShown ? voxels.block(next.x, next.y, next.z) : 0];
      for (int box = 0; box < own.length; box += 6) {
        if (!isCovered(own, box, side, own, 0) && !isCovered(own, box, side, neighbour, step)) {
          addFace(new Vector3i(x, y, z), own, box, side);
        }
      }
    }
  }

  /**
   * Says whether one of the other boxes, which are {@code shift} cells along, lies over all of a
   * face. Sides 0 to 2 are the low x, y and z, and 3 to 5 the high: the order of a box's numbers.
   */
  private static boolean isCovered(float[] own, int box, int side, float[] others, int shift) {
    int axis = side % 3;
    float plane = own[box + side] - shift;
    for (int other = 0; other < others.length; other += 6) {
      float low = others[other + axis];
      float high = others[other + 3 + axis];
      boolean covers = side < 3 ? low < plane && plane <= high : low <= plane && plane < high;
      for (int turn = 1; turn < 3; turn++) {
        int across = (axis + turn) % 3;
        covers &=
            others[other + across] <= own[box + across]
                && others[other + 3 + across] >= own[box + 3 + across];
      }
      if (covers) {
        return true;
      }
    }
    return false;
  }

  private void addFace(Vector3i cell, float[] own, int box, int side) {
    Surface.checkTriangles(2 * ++faces);
    var origin = new Vector3i(cell.x & -CHUNK, cell.y & -CHUNK, cell.z & -CHUNK);
    IntArrayList corners = chunks.computeIfAbsent(origin, _ -> new IntArrayList());
    for (int corner = 0; corner < 4; corner++) {
      for (int axis = 0; axis < 3; axis++) {
        int turn = Math.floorMod(axis - side, 3);
        int bound = turn == 0 ? side : (corner & turn) == 0 ? axis : 3 + axis;
        corners.addInt(Float.floatToIntBits(cell.get(axis) - origin.get(axis) + own[box + bound]));
      }
    }
  }

  private Surface surface(Vector3i origin, IntArrayList corners) {
    float[] vertices = new float[corners.size()];
    for (int at = 0; at < vertices.length; at++) {
      vertices[at] = Float.intBitsToFloat(corners.getInt(at));
    }
    int[] triangles = new int[vertices.length / 2];
    for (int at = 0; at < triangles.length; at++) {
      triangles[at] = 4 * (at / 6) + TRIANGLES_OF_A_FACE[at % 6];
    }
    var scale = new Vector3d(voxels.blockSize());
    return new Surface(Surface.Style.BLOCKS, new Vector3d(origin), scale, vertices, triangles);
  }
}
