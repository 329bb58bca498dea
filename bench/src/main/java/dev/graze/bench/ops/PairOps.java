package dev.graze.bench.ops;

import dev.graze.ShapePair;
import dev.graze.bench.trial.Surfaces;
import dev.graze.shape.Box;
import dev.graze.shape.Capsule;
import dev.graze.shape.Compound;
import dev.graze.shape.Cone;
import dev.graze.shape.Cylinder;
import dev.graze.shape.Hull;
import dev.graze.shape.Shape;
import dev.graze.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The calls of a {@link ShapePair}, for shapes about 10 across that touch or come close. */
public record PairOps(List<Integer> sizes) {
  private static final int POSES = 32;
  private static final float RADIUS = Surfaces.MODEL_SIZE / 2;

  /** Overlap, distance, penetration and cast. A cast is given a motion toward the other shape. */
  private static final List<BiConsumer<ShapePair, Vector3d>> CALLS =
      List.of(
          (pair, _) -> pair.overlaps(),
          (pair, _) -> pair.distance(),
          (pair, _) -> pair.penetration(),
          ShapePair::cast);

  private record Kind(String name, IntFunction<Shape> shapes) {}

  private static final Kind CAPSULE = new Kind("capsule", _ -> new Capsule(2, 3));
  private static final List<Kind> SIMPLE =
      List.of(
          new Kind("sphere", _ -> new Sphere(4)),
          new Kind("box", _ -> new Box(2, 3, 4)),
          CAPSULE,
          new Kind("cylinder", _ -> new Cylinder(3, 4)),
          new Kind("cone", _ -> new Cone(3, 4)));
  private static final List<Kind> SIZED =
      List.of(
          new Kind("hull", size -> new Hull(Samples.shell(size, RADIUS))),
          new Kind("mesh", Samples::mesh),
          new Kind("field", size -> Samples.field(size, 2 * RADIUS)),
          new Kind(
              "voxels",
              size -> Samples.voxels(Samples.cubeSide(size), 2 * RADIUS / Samples.cubeSide(size))),
          new Kind("compound", size -> new Compound(Samples.children(size, RADIUS))));

  /** Returns the four calls for each pair of kinds, at the smallest size. */
  public List<Op> kinds() {
    List<Kind> kinds = Stream.concat(SIMPLE.stream(), SIZED.stream()).toList();
    int size = sizes.getFirst();
    List<Op> ops = new ArrayList<>();
    for (Kind a : kinds) {
      for (Kind b : kinds.subList(kinds.indexOf(a), kinds.size())) {
        List<Supplier<Job>> jobs =
            CALLS.stream().<Supplier<Job>>map(call -> () -> job(a, b, size, call)).toList();
        ops.add(new Op(a.name() + "-" + b.name(), jobs, List.of()));
      }
    }
    return ops;
  }

  /** Returns a capsule's distance from each kind that has a size. */
  public List<Op> growth() {
    return SIZED.stream()
        .map(
            b ->
                Op.sized("capsule-" + b.name(), sizes, size -> job(CAPSULE, b, size, CALLS.get(1))))
        .toList();
  }

  private static Job job(Kind kindA, Kind kindB, int size, BiConsumer<ShapePair, Vector3d> call) {
    Shape a = kindA.shapes().apply(size);
    Shape b = kindB.shapes().apply(size);
    var random = new SplittableRandom(Op.SEED);
    var positions = new Vector3d[POSES];
    var motions = new Vector3d[POSES];
    var rotations = new Quaternionf[POSES];
    for (int i = 0; i < POSES; i++) {
      rotations[i] =
          new Quaternionf()
              .rotateXYZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7));
      motions[i] =
          new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
              .normalize(random.nextDouble(RADIUS, 2 * RADIUS));
      positions[i] = centre(b).sub(motions[i]).sub(centre(a).rotate(new Quaterniond(rotations[i])));
    }
    ShapePair pair = new ShapePair().setB(b, new Vector3d());
    return Job.each(
        POSES, () -> {}, i -> call.accept(pair.setA(a, positions[i], rotations[i]), motions[i]));
  }

  private static Vector3d centre(Shape shape) {
    var min = new Vector3d();
    var max = new Vector3d();
    shape.localBounds(min, max);
    return min.lerp(max, 0.5);
  }
}
