package dev.graze.bench.ops;

import dev.graze.bench.trial.Surfaces;
import dev.graze.shape.Block;
import dev.graze.shape.BlockSource;
import dev.graze.shape.Box;
import dev.graze.shape.Compound;
import dev.graze.shape.HeightField;
import dev.graze.shape.Mesh;
import dev.graze.shape.Voxels;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;

/** Shapes and points with about a given number of elements. */
final class Samples {
  static final List<Block> PALETTE = List.of(Block.AIR, Block.FULL, Block.SLAB);

  private Samples() {}

  /** Returns the coordinates of points in a bell-shaped cloud, few of which are on its hull. */
  static float[] cloud(int points) {
    var random = new SplittableRandom(Op.SEED);
    var cloud = new float[3 * points];
    for (int i = 0; i < cloud.length; i++) {
      cloud[i] = (float) random.nextGaussian(0, 1 + i % 3);
    }
    return cloud;
  }

  /** Returns points on a sphere, all of which are on their hull. */
  static float[] shell(int points, float radius) {
    float[] shell = cloud(points);
    var point = new Vector3f();
    for (int i = 0; i < shell.length; i += 3) {
      point.set(shell[i], shell[i + 1] / 2, shell[i + 2] / 3).normalize(radius);
      shell[i] = point.x;
      shell[i + 1] = point.y;
      shell[i + 2] = point.z;
    }
    return shell;
  }

  static Mesh mesh(int triangles) {
    return Surfaces.model((int) Math.round(Math.sqrt(triangles / 14.0)));
  }

  static float[] heights(int side) {
    var heights = new float[side * side];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = (float) hill((double) (i % side) / side, (double) i / side / side);
    }
    return heights;
  }

  static HeightField field(int samples, float width) {
    int side = (int) Math.sqrt(samples);
    return new HeightField(heights(side), side, width / side, width / side);
  }

  /** Returns a cube of blocks, about half of which is under hills that are topped with slabs. */
  static Voxels voxels(int side, float blockSize) {
    float[] heights = heights(side);
    BlockSource hills =
        (x, y, z) -> {
          double depth = side * (0.5 + 0.2 * heights[z * side + x]) - y;
          return depth >= 1 ? 1 : depth >= 0.5 ? 2 : 0;
        };
    return Voxels.copyOf(blockSize, PALETTE, hills, new Vector3i(), new Vector3i(side - 1));
  }

  static int cubeSide(int blocks) {
    return (int) Math.round(Math.cbrt(blocks));
  }

  /** Returns boxes that cover about half of a sphere. */
  static List<Compound.Child> children(int count, float radius) {
    float[] at = shell(count, radius);
    float half = radius / (float) Math.sqrt(count);
    var box = new Box(half, half, half);
    return IntStream.range(0, count)
        .mapToObj(
            i -> new Compound.Child(box, new Vector3d(at[3 * i], at[3 * i + 1], at[3 * i + 2])))
        .toList();
  }

  private static double hill(double u, double v) {
    return StrictMath.sin(9 * u) * StrictMath.cos(7 * v);
  }
}
