package dev.graze.bench.suite;

import dev.graze.Query;
import dev.graze.Walker;
import dev.graze.World;
import dev.graze.WorldOptions;
import dev.graze.geometry.Frustum;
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
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3i;

/**
 * Uses every shape and every kind of query, as a real server's JVM will have. The JIT then compiles
 * the shared code for all of them, and not just for the one that a row times.
 */
final class Workout {
  private static final int TICKS = 150;
  private static final int BODIES = 100;

  private final SplittableRandom random = new SplittableRandom(1);
  private final World world =
      new World(WorldOptions.DEFAULT.withManifolds(true).withHistory(4).withFastBodies(true));
  private final Query query = world.newQuery();
  private final List<Shape> shapes = shapes();
  private final Walker walker = Walker.of(new Capsule(0.4f, 0.5f));

  private Workout() {}

  static void run() {
    var workout = new Workout();
    for (int i = 0; i < BODIES; i++) {
      long body = workout.world.add(workout.shapes.get(i % workout.shapes.size()), workout.point());
      workout.world.setFast(body, i % 7 == 0);
      workout.world.setSensor(body, i % 13 == 0);
    }
    for (int tick = 0; tick < TICKS; tick++) {
      workout.tick();
    }
  }

  private static List<Shape> shapes() {
    var hull = new Hull(new float[] {-1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -1, -1});
    return List.of(
        new Sphere(0.5f),
        new Box(0.3f, 0.5f, 0.7f),
        new Capsule(0.3f, 0.5f),
        new Cylinder(0.5f, 0.5f),
        new Cone(0.5f, 0.5f),
        hull,
        new Mesh(hull.vertices(), hull.triangles()),
        new HeightField(new float[] {0, 0.2f, 0, 0.1f, 0, 0.3f}, 3, 0.5f, 1),
        Voxels.copyOf(
            0.5f,
            List.of(Block.AIR, Block.STAIRS),
            (_, _, _) -> 1,
            new Vector3i(),
            new Vector3i(1, 0, 1)),
        new Compound(List.of(new Compound.Child(hull, new Vector3d()))));
  }

  private void tick() {
    for (long body : world.bodies()) {
      if (random.nextInt(4) == 0) {
        world.setPose(body, point(), rotation());
      }
    }
    world.detect();
    for (int i = 0; i < 4 * shapes.size(); i++) {
      ask(
          shapes.get(i % shapes.size()),
          i % 7 == 0 ? query.atClamped(world.tickCount() - 1.5) : query.atPresent());
    }
  }

  private void ask(Shape shape, Query asked) {
    Vector3d from = point();
    Vector3d way = point().sub(from).normalize(3);
    asked.rayClosest(from, way, 10);
    asked.rayAll(from, way, 10);
    asked.rayAny(from, way, 10);
    asked.overlap(shape, from, rotation());
    asked.overlapBox(from, from.add(1, 1, 1, new Vector3d()));
    asked.contacts(shape, from, rotation());
    asked.cast(shape, from, rotation(), way);
    asked.nearest(from, 5, 2);
    asked.inFrustum(new Frustum().setCamera(from, rotation(), 1, 1.5, 0.1, 5));
    asked.inFieldOfView(from, way, 0.5, 5);
    asked.moveAndSlide(walker, from, way.mul(0.1));
  }

  private Vector3d point() {
    return new Vector3d(random.nextDouble(14), random.nextDouble(14), random.nextDouble(14));
  }

  private Quaternionf rotation() {
    return new Quaternionf(random.nextFloat(), random.nextFloat(), random.nextFloat(), 0.5f);
  }
}
