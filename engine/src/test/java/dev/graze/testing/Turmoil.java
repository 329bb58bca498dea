package dev.graze.testing;

import dev.graze.Filter;
import dev.graze.World;
import dev.graze.shape.Shape;
import dev.graze.shape.Voxels;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Random calls of every kind that changes a world. They depend only on the draw and on what the
 * world says of itself, so two equal worlds get the same calls.
 */
public final class Turmoil {
  /** Half the width of the cube that the bodies stay in. */
  public static final double REACH = 5;

  private Turmoil() {}

  public static void fill(World world, Draw draw, int count) {
    world.addStatic(Surfaces.level(10, 10), new Vector3d(-5, -3, -5));
    world.addStatic(Blocks.of(4, (_, y, _) -> y == -4 ? Blocks.FULL : 0), new Vector3d());
    for (int i = 0; i < count; i++) {
      add(world, draw);
    }
  }

  /** Makes a few changes, and in some calls moves every body as well. */
  public static void stir(World world, Draw draw) {
    if (draw.oneIn(2)) {
      for (long body : world.bodies()) {
        if (!world.isStatic(body) || draw.oneIn(2)) {
          nudge(world, draw, body);
        }
      }
    }
    for (int left = draw.below(12); left > 0; left--) {
      long[] bodies = world.bodies();
      change(world, draw, bodies[draw.below(bodies.length)], bodies[draw.below(bodies.length)]);
      edit(world, draw, bodies[draw.below(2)]);
    }
  }

  private static void change(World world, Draw draw, long body, long other) {
    boolean isGround = body <= world.bodies()[1];
    switch (draw.below(isGround ? 1 : 11)) {
      case 0 -> world.setUserData(body, draw.below(1000));
      case 1 -> add(world, draw);
      case 2 -> world.remove(body);
      case 3 -> world.setShape(body, shape(draw));
      case 4 -> world.setSensor(body, draw.oneIn(3));
      case 5 -> world.setStatic(body, draw.oneIn(3));
      case 6 -> world.setFilter(body, new Filter(1 + draw.below(3), 1 + draw.below(3)));
      case 7 -> world.setFast(body, draw.oneIn(2));
      case 8 -> world.teleport(body, draw.inCube(REACH).toJoml());
      case 9 -> nudge(world, draw, body);
      default -> {
        if (body != other) {
          world.setExcluded(body, other, !draw.oneIn(4));
        }
      }
    }
  }

  private static void edit(World world, Draw draw, long ground) {
    if (world.shape(ground) instanceof Voxels) {
      int block = draw.oneIn(2) ? 0 : draw.below(Blocks.PALETTE.size());
      world.setBlock(ground, draw.below(5) - 2, draw.below(3) * 4 - 4, draw.below(5) - 2, block);
    } else if (draw.oneIn(3)) {
      world.setHole(ground, draw.below(10), draw.below(10), draw.oneIn(2));
    } else {
      world.setHeight(ground, draw.below(11), draw.below(11), (float) draw.between(-1, 2));
    }
  }

  private static void nudge(World world, Draw draw, long body) {
    Vector3d position = world.position(body, new Vector3d()).add(draw.inCube(0.3).toJoml());
    world.setPose(body, position, world.rotation(body, new Quaternionf()).mul(draw.tilt(0.1)));
  }

  private static void add(World world, Draw draw) {
    world.add(shape(draw), draw.inCube(REACH).toJoml(), draw.rotation());
  }

  private static Shape shape(Draw draw) {
    return draw.oneIn(20) ? Blocks.clump(draw, 0.4f) : draw.oneOf(ShapeKind.ALL).draw(draw, 1.2);
  }
}
