package dev.graze;

import dev.graze.reference.Figure;
import dev.graze.shape.Block;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Compound;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.HeightField;
import dev.graze.shape.Hull;
import dev.graze.shape.Mesh;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import dev.graze.shape.Voxels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The world in the fixture {@code version-1.snapshot}, which uses every part of that format. */
final class VersionOne {
  private VersionOne() {}

  /** Must keep making the same calls, since the fixture is never written again. */
  static void build(World world) {
    var mesh = new Mesh(new float[] {-1, 0, -1, 1, 0, -1, 0, 0.5f, 1}, new int[] {0, 1, 2});
    List<Shape> shapes =
        List.of(
            new HeightField(new float[9], 3, 1, 1),
            new Voxels(0.5f, List.of(Block.AIR, Block.FULL, Block.STAIRS)),
            new Sphere(0.75f),
            new Box(0.5f, 0.75f, 1),
            new Capsule(0.5f, 0.25f),
            new Cylinder(0.75f, 0.5f),
            new Cone(0.75f, 1),
            new Hull(new float[] {-1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.1f, 0.1f}),
            mesh,
            new Compound(
                List.of(
                    new Compound.Child(mesh.scaled(1, -2, 1), new Vector3d(0, 0.25, 0)),
                    new Compound.Child(
                        new Sphere(0.75f), new Vector3d(), new Quaternionf(1, 2, 3, 4)))),
            new Sphere(1),
            new Sphere(1),
            new Sphere(1));
    for (int i = 0; i < shapes.size(); i++) {
      world.setUserData(
          world.add(
              shapes.get(i), new Vector3d(0.6 * i, 0.1, 0), new Quaternionf(0, 0.1f * i, 0, 1)),
          100 + i);
    }
    long[] bodies = world.bodies();
    world.setHeight(bodies[0], 1, 1, 2);
    world.setHeight(bodies[0], 1, 1, 0.25f);
    world.setHole(bodies[0], 0, 1, true);
    world.setBlock(bodies[1], 0, 0, 0, 1);
    world.setBlock(bodies[1], -1, 0, 5, 2);
    world.setStatic(bodies[0], true);
    world.setFast(bodies[2], true);
    world.setSensor(bodies[4], true);
    world.setFilter(bodies[5], new Filter(3, 5));
    world.setExcluded(bodies[6], bodies[7], true);
    world.detect();
    world.remove(bodies[10]);
    world.detect();
    world.remove(bodies[11]);
    world.add(new Sphere(0.25f), new Vector3d(2, 0, 0));
    world.remove(world.add(new Sphere(0.25f), new Vector3d()));
    world.setPosition(bodies[2], new Vector3d(9, 0, 0));
  }

  static List<Object> describe(World world) {
    List<Object> facts = new ArrayList<>();
    for (long body : world.bodies()) {
      Vector3d position = world.position(body, new Vector3d());
      Quaternionf rotation = world.rotation(body, new Quaternionf());
      facts.addAll(List.of(position, rotation, world.userData(body), world.filter(body)));
      facts.addAll(List.of(world.isStatic(body), world.isSensor(body), world.isFast(body)));
      facts.add(Figure.of(world.shape(body), position, rotation).toString());
      Arrays.stream(world.bodies()).forEach(other -> facts.add(world.isExcluded(body, other)));
    }
    return facts;
  }
}
