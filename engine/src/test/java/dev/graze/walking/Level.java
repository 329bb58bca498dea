package dev.graze.walking;

import dev.graze.World;
import dev.graze.reference.Vec;
import dev.graze.shape.BlockSource;
import dev.graze.shape.Box;
import dev.graze.shape.HeightField;
import dev.graze.shape.Shape;
import dev.graze.shape.Voxels;
import dev.graze.testing.Blocks;
import dev.graze.testing.Draw;
import dev.graze.testing.Placed;
import dev.graze.testing.ShapeKind;
import dev.graze.testing.Surfaces;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Generated levels, each about {@link #REACH} each way from the origin and walled in. */
enum Level {
  FLUSH_BOXES,
  TRIANGLES,
  VOXEL_FLOOR,
  HILLS,
  ROOMS,
  VOXEL_HILLS;

  static final int REACH = 12;

  /** Whether the floor is level at height 0, with nothing on it. */
  boolean isFlat() {
    return this == FLUSH_BOXES || this == TRIANGLES || this == VOXEL_FLOOR;
  }

  World build(Draw draw, Vec site) {
    var world = new World();
    Vector3d at = site.toJoml();
    switch (this) {
      case FLUSH_BOXES -> addBoxes(world, site);
      case TRIANGLES -> world.addStatic(Surfaces.soup(walledFloor()), at);
      case VOXEL_FLOOR ->
          world.addStatic(voxels((x, y, z) -> y == -1 ? 1 + 3 * ((x ^ z) & 1) : 0), at);
      case HILLS -> {
        world.addStatic(hills(draw), site.minus(new Vec(REACH + 1, 0, REACH + 1)).toJoml());
        world.addStatic(Surfaces.soup(walls()), at);
      }
      case ROOMS -> addClutter(world, draw, site);
      case VOXEL_HILLS -> world.addStatic(voxels(terraces(draw.below(1000))), at);
    }
    return world;
  }

  private static void addBoxes(World world, Vec site) {
    for (int x = -REACH - 1; x <= REACH; x++) {
      for (int z = -REACH - 1; z <= REACH; z++) {
        for (int y = -1; y < (isWall(x, z) ? 6 : 0); y++) {
          world.addStatic(
              new Box(0.5f, 0.5f, 0.5f), site.plus(new Vec(x + 0.5, y + 0.5, z + 0.5)).toJoml());
        }
      }
    }
  }

  private static boolean isWall(int x, int z) {
    return Math.min(x, z) < -REACH || Math.max(x, z) >= REACH;
  }

  private static Voxels voxels(BlockSource inside) {
    return Blocks.of(REACH + 1, (x, y, z) -> isWall(x, z) ? Blocks.FULL : inside.block(x, y, z));
  }

  private static BlockSource terraces(long seed) {
    BlockSource tops = Blocks.scattered(seed, 3);
    return (x, y, z) -> {
      long height = Math.round(1.5 * Math.sin(x / 4.0) + Math.cos(z / 3.0));
      return y < height ? Blocks.FULL : y == height ? tops.block(x, 0, z) : 0;
    };
  }

  private static List<Vec> walls() {
    List<Vec> corners = new ArrayList<>();
    for (Vec along : List.of(Vec.X, Vec.Z)) {
      for (int side = -1; side <= 1; side += 2) {
        Vec corner =
            along.cross(Vec.Y).times(side * REACH).minus(along.times(REACH)).minus(Vec.Y.times(12));
        corners.addAll(Surfaces.tiles(corner, along.times(2 * REACH), Vec.Y.times(48), 24));
      }
    }
    return corners;
  }

  private static List<Vec> walledFloor() {
    List<Vec> corners = walls();
    corners.addAll(
        Surfaces.tiles(
            new Vec(-REACH, 0, -REACH), Vec.X.times(2 * REACH), Vec.Z.times(2 * REACH), 37));
    return corners;
  }

  /** Some of it is too steep to walk. */
  private static HeightField hills(Draw draw) {
    int columns = 4 * (REACH + 1) + 1;
    float[] heights = new float[columns * columns];
    for (int i = 0; i < heights.length; i++) {
      int row = i / columns;
      heights[i] =
          (float) (2 * Math.sin(i % columns / 4.0) * Math.cos(row / 5.0) + draw.between(0, 0.15));
    }
    return new HeightField(heights, columns, 0.5f, 0.5f);
  }

  private static void addClutter(World world, Draw draw, Vec site) {
    world.addStatic(Surfaces.soup(walledFloor()), site.toJoml());
    for (int i = 0; i < 50; i++) {
      Shape shape = draw.oneOf(ShapeKind.CONVEX).draw(draw, draw.between(0.5, 3));
      Placed placed = draw.place(shape, site.plus(draw.inBox(REACH, 1, REACH)));
      world.addStatic(shape, placed.position().toJoml(), placed.rotation());
    }
  }
}
